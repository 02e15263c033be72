cli_deps = [files_dep, report_dep, players_dep, json_dep]

cli_lib = static_library(
  'sortie-commands',
  'arguments.c',
  'campaign-text.c',
  'check.c',
  'cli.c',
  'json.c',
  'lines.c',
  'list.c',
  'log.c',
  'mission-text.c',
  'play.c',
  'resolve.c',
  'show.c',
  'simulate.c',
  'text.c',
  dependencies: cli_deps,
)

sortie_cli = executable(
  'sortie-cli',
  'main.c',
  link_with: cli_lib,
  dependencies: cli_deps,
  install: true,
)
