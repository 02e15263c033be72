foreach name : ['autopilot', 'choices', 'players', 'simulation']
  test(
    'players/' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'games.c', dependencies: [players_dep, files_dep]),
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
