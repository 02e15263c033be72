test(
  'play',
  executable(
    'test-play',
    'leader-effects.c',
    'test-play.c',
    dependencies: [files_dep, players_dep],
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'property',
  timeout: 600,
)

test(
  'by-hand',
  executable('test-by-hand', 'test-by-hand.c', dependencies: [files_dep, players_dep, report_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'property',
  timeout: 300,
)

test(
  'odds',
  executable('test-odds', 'test-odds.c', dependencies: [files_dep, players_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'property',
  timeout: 300,
)
