test(
  'count-tests',
  executable('test-count-tests', 'test-count-tests.c', dependencies: gio_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'build-aux',
)
