test(
  'count-tests',
  executable('test-count-tests', 'test-count-tests.c', dependencies: gio_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'build-aux',
)

test('gettext', find_program('test_gettext.py'), protocol: 'tap', suite: 'build-aux', timeout: 120)
