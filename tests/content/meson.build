test(
  'content/zero-pack',
  executable('test-zero-pack', 'test-zero-pack.c', dependencies: files_dep),
  env: test_env,
  protocol: 'tap',
)
