foreach name, sources : {'match': ['test-match.c', 'toy-game.c'], 'roll': ['test-roll.c']}
  test(
    name,
    executable('test-' + name, sources, dependencies: core_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
