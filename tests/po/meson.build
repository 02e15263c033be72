test(
  'extraction',
  executable('test-extraction', 'test-extraction.c', dependencies: gio_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'po',
)

test(
  'languages',
  find_program('test_languages.py'),
  args: [sortie_cli, meson.project_build_root() / 'po'],
  depends: catalogs[0],
  env: test_env,
  protocol: 'tap',
  suite: 'po',
  timeout: 240,
)
