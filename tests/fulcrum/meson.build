foreach name : [
  'content-check',
  'day',
  'debriefing',
  'flight',
  'invariants',
  'outbound',
  'set-up',
  'summary',
]
  test(
    'fulcrum-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: rule_test_dep),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach
