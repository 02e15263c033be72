mustangs_drill_lib = static_library(
  'sortie-mustangs-drill',
  'drill.c',
  '../support/fields.c',
  '../support/registry.c',
  include_directories: '..',
  dependencies: files_dep,
)

foreach name : ['calls', 'campaign', 'damage', 'fire', 'flight', 'refusals', 'scenarios', 'seats', 'spotting']
  test(
    'mustangs-' + name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: mustangs_drill_lib,
      include_directories: '..',
      dependencies: [files_dep, players_dep],
    ),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach
