foreach name, source : {
  'cli': 'test-cli',
  'cli/csv': 'test-csv',
  'cli/mustangs': 'test-mustangs',
  'cli/recovery': 'test-recovery',
  'cli/squadron': 'test-new-squadron',
  'cli/two-players': 'test-two-players',
  'cli/versions': 'test-versions',
}
  test(
    name,
    executable(
      source,
      'program.c',
      source + '.c',
      c_args: '-DSORTIE_CLI="@0@"'.format(sortie_cli.full_path()),
      dependencies: [json_dep, scratch_dep],
    ),
    depends: sortie_cli,
    env: test_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 240,
  )
endforeach
