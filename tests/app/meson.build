# None of these needs a display.
app_test_env = test_env
app_test_env.set('GSETTINGS_SCHEMA_DIR', schema_dir)

foreach name : [
  'advice',
  'amends',
  'campaign-editor',
  'coastline',
  'layout',
  'library',
  'plan',
  'seats',
  'session',
  'single-mission',
  'squadron',
  'tutorial',
]
  test(
    'app/' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: app_dep),
    depends: compiled_schemas,
    env: app_test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

foreach name : ['autosave', 'user-packs']
  test(
    'app/' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [app_dep, scratch_dep]),
    depends: compiled_schemas,
    env: app_test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach

test(
  'app/sky',
  executable(
    'test-sky',
    'test-sky.c',
    link_with: mustangs_drill_lib,
    include_directories: '..',
    dependencies: app_dep,
  ),
  env: app_test_env,
  protocol: 'tap',
)

victim = executable(
  'victim',
  'victim.c',
  link_args: '-Wl,--wrap=sortie_autosave_request',
  dependencies: app_dep,
)
