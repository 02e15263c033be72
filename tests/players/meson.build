foreach name : [
  'autopilot',
  'fulcrum-campaigns',
  'mustangs',
  'players',
  'secrets',
  'simulation',
  'zero-campaigns',
  'zero-choices',
]
  test(
    'players/' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'games.c', dependencies: [players_dep, files_dep]),
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

test(
  'players/fulcrum-choices',
  executable('test-fulcrum-choices', 'test-fulcrum-choices.c', dependencies: [players_dep, rule_test_dep]),
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)
