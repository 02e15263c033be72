foreach name : [
  'attacks',
  'content-check',
  'day',
  'debriefing',
  'enemy-fire',
  'flight',
  'interception',
  'invariants',
  'outbound',
  'set-up',
  'summary',
  'turns',
]
  test(
    'fulcrum-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: rule_test_dep),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach
