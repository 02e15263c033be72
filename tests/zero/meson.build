foreach name : [
  'enemy-fire',
]
  test(
    'zero-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: rule_test_dep),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach
