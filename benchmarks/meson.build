executable(
  'measure-worth',
  'measure-worth.c',
  link_with: cli_lib,
  dependencies: cli_deps,
)
