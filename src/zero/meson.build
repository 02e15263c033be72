zero_lib = static_library(
  'sortie-zero',
  'charts.c',
  'reach.c',
  'rolls.c',
  dependencies: leader_dep,
)

zero_dep = declare_dependency(link_with: zero_lib, dependencies: leader_dep)
