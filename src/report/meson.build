# The catalogs are found from the program's own folder, so that an installation can be moved.
bindir = get_option('prefix') / get_option('bindir')
localedir_from_bindir = run_command(
  'realpath',
  '--canonicalize-missing',
  '--no-symlinks',
  '--relative-to=' + bindir,
  get_option('prefix') / get_option('localedir'),
  check: true,
).stdout().strip()

report_lib = static_library(
  'sortie-report',
  'actions.c',
  'buttons.c',
  'cards.c',
  'effects.c',
  'events.c',
  'explanations.c',
  'figures.c',
  'locale.c',
  'names.c',
  'phrases.c',
  'questions.c',
  'refusals.c',
  'rolls.c',
  'tones.c',
  c_args: [
    '-DBINDIR="@0@"'.format(bindir),
    '-DLOCALEDIR_FROM_BINDIR="@0@"'.format(localedir_from_bindir),
  ],
  dependencies: zero_dep,
)

report_dep = declare_dependency(link_with: report_lib, dependencies: zero_dep)
