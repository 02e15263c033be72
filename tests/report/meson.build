foreach name : ['figures', 'sentences', 'coverage', 'labels']
  test(
    'report-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [report_dep, files_dep, players_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'report',
    timeout: 120,
  )
endforeach

foreach name : ['chronicle', 'luck', 'printouts']
  test(
    'report-' + name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      'played.c',
      '../players/games.c',
      dependencies: [report_dep, files_dep, players_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'report',
    timeout: 120,
  )
endforeach
