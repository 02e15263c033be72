foreach name : [
  'area',
  'deeds',
  'modifiers',
]
  test(
    'leader-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: rule_test_dep),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach
