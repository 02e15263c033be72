fulcrum_lib = static_library(
  'sortie-fulcrum',
  'charts.c',
  'reach.c',
  'rolls.c',
  dependencies: leader_dep,
)

fulcrum_dep = declare_dependency(link_with: fulcrum_lib, dependencies: leader_dep)
