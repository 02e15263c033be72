# Not test_env: the driver makes warnings fatal for the game alone.
test(
  'window',
  find_program('test_window.py'),
  args: meson.project_build_root(),
  depends: [sortie, sortie_cli, compiled_schemas, catalogs[0]],
  env: {'LC_ALL': 'C.UTF-8', 'LANGUAGE': '', 'PYTHONDONTWRITEBYTECODE': '1'},
  protocol: 'tap',
  priority: 1, # The longest starts first.
  suite: 'window',
  timeout: 900,
)

first_frame = shared_module(
  'first-frame',
  'first-frame.c',
  dependencies: gtk_dep,
  build_by_default: false,
)

benchmark(
  'start-up',
  find_program('benchmark.py'),
  args: [
    meson.project_build_root(),
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep, build_by_default: false),
    first_frame,
  ],
  depends: [sortie, compiled_schemas],
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 300,
  verbose: true,
)

forms_env = test_env
forms_env.set('GDK_BACKEND', 'x11')
forms_env.set('GDK_DEBUG', 'gl-disable')
forms_env.set('GSK_RENDERER', 'cairo')
forms_env.set('GTK_A11Y', 'none')
forms_env.set('ADW_DISABLE_PORTAL', '1')

foreach name : ['face', 'forms', 'widgets']
  test(
    name,
    find_program('xvfb-run', required: false, disabler: true),
    args: [
      '--auto-servernum',
      executable(
        f'test-@name@',
        f'test-@name@.c',
        dependencies: app_dep,
        include_directories: '../../benchmarks',
      ),
    ],
    env: forms_env,
    is_parallel: name == 'forms', # Two runs of xvfb-run could pick the same display.
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach

benchmark(
  'manager',
  find_program('benchmark_manager.py'),
  args: [
    meson.project_build_root(),
    first_frame,
    shared_module('open-manager', 'open-manager.c', dependencies: adwaita_dep, build_by_default: false),
  ],
  depends: [sortie, sortie_cli, compiled_schemas, catalogs[0]],
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 300,
  verbose: true,
)

test(
  'kills',
  find_program('python3'),
  args: [files('../../trials/kills.py'), meson.project_build_root(), '12'],
  depends: [victim, sortie_cli, compiled_schemas],
  env: {'PYTHONPATH': meson.project_source_root() / 'benchmarks', 'PYTHONDONTWRITEBYTECODE': '1'},
  suite: 'window',
  timeout: 300,
)

subdir('hosted')
