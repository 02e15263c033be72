survey_dep = declare_dependency(
  link_with: static_library(
    'sortie-survey',
    'leader-effects.c',
    'survey.c',
    dependencies: [files_dep, players_dep],
  ),
  dependencies: [files_dep, players_dep],
)

test(
  'play',
  executable('test-play', 'test-play.c', dependencies: survey_dep),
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

test(
  'soak',
  executable('soak', 'soak.c', link_args: whole_program_args, dependencies: survey_dep),
  args: ['1', '200'],
  env: test_env,
  suite: 'property',
  timeout: 300,
)
