scratch_dep = declare_dependency(
  link_with: static_library('scratch', 'scratch.c', dependencies: gio_dep),
  include_directories: include_directories('.'),
)

foreach name : ['draft', 'impossible', 'library', 'save', 'spreadsheet', 'store']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      dependencies: [files_dep, players_dep, scratch_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'files',
    timeout: 120,
  )
endforeach

test(
  'translation',
  executable('test-translation', 'test-translation.c', dependencies: [files_dep, report_dep]),
  args: meson.project_build_root() / 'po',
  depends: catalogs[0],
  env: test_env,
  protocol: 'tap',
  suite: 'files',
)

samples_dep = declare_dependency(
  link_with: static_library(
    'samples',
    'samples.c',
    'stages.c',
    '../players/games.c',
    '../report/played.c',
    dependencies: [files_dep, players_dep, report_dep],
  ),
  dependencies: [files_dep, players_dep, report_dep, scratch_dep],
)

executable('make-fixtures', 'make-fixtures.c', dependencies: samples_dep)

fixtures = []
foreach format : ['format-1']
  fixtures += custom_target(
    input: format + '.tar.xz',
    output: format,
    command: ['tar', '--extract', '--touch', '--no-same-owner', '--file=@INPUT@', '--directory=@OUTDIR@'],
  )
endforeach

locales = []
foreach locale : ['de_DE', 'ja_JP', 'tr_TR']
  locales += custom_target(
    output: locale + '.UTF-8',
    command: ['localedef', '--inputfile=' + locale, '--charmap=UTF-8', '@OUTPUT@'],
  )
endforeach

locales_env = test_env
locales_env.set('LOCPATH', meson.current_build_dir())
locales_env.set('SORTIE_LOCALEDIR', meson.project_build_root() / 'po')

foreach name, needs : {
  'corrected-rules': {},
  'editors': {},
  'fixtures': {'args': fixtures},
  'limits': {},
  'locales': {'env': locales_env, 'depends': locales + catalogs[0]},
}
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: samples_dep),
    kwargs: {'env': test_env} + needs,
    protocol: 'tap',
    suite: 'files',
    timeout: 240,
  )
endforeach
