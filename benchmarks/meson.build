executable(
  'measure-worth',
  'measure-worth.c',
  link_args: whole_program_args,
  link_with: cli_lib,
  dependencies: cli_deps,
)

executable('clicks', 'clicks.c', dependencies: app_dep, build_by_default: false)
