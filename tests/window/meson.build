# Not test_env: the driver makes warnings fatal for the game alone.
test(
  'window',
  find_program('test_window.py'),
  args: meson.project_build_root(),
  depends: [sortie, sortie_cli, compiled_schemas],
  env: {'LC_ALL': 'C.UTF-8', 'LANGUAGE': '', 'PYTHONDONTWRITEBYTECODE': '1'},
  protocol: 'tap',
  priority: 1, # The longest starts first.
  suite: 'window',
  timeout: 900,
)

benchmark(
  'start-up',
  find_program('benchmark.py'),
  args: [
    meson.project_build_root(),
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep, build_by_default: false),
    shared_module('first-frame', 'first-frame.c', dependencies: gtk_dep, build_by_default: false),
  ],
  depends: [sortie, compiled_schemas],
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 300,
  verbose: true,
)
