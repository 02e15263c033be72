foreach name : [
  'attacks',
  'bombers',
  'content-check',
  'day',
  'debriefing',
  'dogfights',
  'enemy-fire',
  'expansions',
  'invariants',
  'kamikaze',
  'night',
  'options',
  'outbound',
  'pilots',
  'set-up',
  'turns',
  'two-players',
]
  test(
    'zero-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: rule_test_dep),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach
