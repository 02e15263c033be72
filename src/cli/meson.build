cli_deps = [files_dep, report_dep, players_dep, json_dep]

cli_lib = static_library(
  'sortie-commands',
  'advise.c',
  'arguments.c',
  'campaign-text.c',
  'check.c',
  'cli.c',
  'fight-text.c',
  'json.c',
  'lines.c',
  'list.c',
  'log.c',
  'mission-text.c',
  'play.c',
  'print.c',
  'resolve.c',
  'review.c',
  'show.c',
  'sides.c',
  'simulate.c',
  'spreadsheet.c',
  'text.c',
  'view.c',
  dependencies: cli_deps,
)

sortie_cli = executable(
  'sortie-cli',
  'main.c',
  link_args: whole_program_args,
  link_with: cli_lib,
  dependencies: cli_deps,
  install: true,
)
