# For prefix.c, so that an installation can be moved.
bindir = get_option('prefix') / get_option('bindir')
prefix_args = ['-DBINDIR="@0@"'.format(bindir)]
foreach folder : ['datadir', 'localedir']
  from_bindir = run_command(
    'realpath',
    '--canonicalize-missing',
    '--no-symlinks',
    '--relative-to=' + bindir,
    get_option('prefix') / get_option(folder),
    check: true,
  ).stdout().strip()
  prefix_args += '-D@0@_FROM_BINDIR="@1@"'.format(folder.to_upper(), from_bindir)
endforeach

report_deps = [zero_dep, fulcrum_dep, mustangs_dep, pango_dep, cairo_pdf_dep, math_dep]

report_lib = static_library(
  'sortie-report',
  'actions.c',
  'buttons.c',
  'calls.c',
  'cards.c',
  'chronicle-leader.c',
  'chronicle-mustangs.c',
  'chronicle.c',
  'dossier-stints.c',
  'dossier.c',
  'effects.c',
  'enemy-effects.c',
  'events.c',
  'explanations.c',
  'facts.c',
  'field-labels.c',
  'figures.c',
  'fulcrum-actions.c',
  'fulcrum-buttons.c',
  'fulcrum-cards.c',
  'fulcrum-events.c',
  'fulcrum-explanations.c',
  'fulcrum-questions.c',
  'fulcrum-refusals.c',
  'fulcrum-rolls.c',
  'help.c',
  'hints.c',
  'honors.c',
  'luck.c',
  'labels.c',
  'leader-help.c',
  'leader-topics.c',
  'mustangs-actions.c',
  'mustangs-buttons.c',
  'mustangs-cards.c',
  'mustangs-events.c',
  'mustangs-explanations.c',
  'mustangs-help.c',
  'mustangs-names.c',
  'mustangs-questions.c',
  'mustangs-rolls.c',
  'mustangs-tones.c',
  'muster.c',
  'names.c',
  'paper.c',
  'phrases.c',
  'pictures.c',
  'prefix.c',
  'printouts.c',
  'questions.c',
  'refusals.c',
  'rolls.c',
  'succession.c',
  'summaries.c',
  'tones.c',
  'zero-cards.c',
  c_args: prefix_args,
  dependencies: report_deps,
)

report_dep = declare_dependency(link_with: report_lib, dependencies: report_deps)
