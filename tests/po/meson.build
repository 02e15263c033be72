test(
  'extraction',
  executable('test-extraction', 'test-extraction.c', dependencies: gio_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'po',
)
