fulcrum_lib = static_library(
  'sortie-fulcrum',
  'charts.c',
  'content-check.c',
  'day.c',
  'debriefing.c',
  'deeds.c',
  'events.c',
  'flight.c',
  'fulcrum.c',
  'invariants.c',
  'losses.c',
  'mission.c',
  'officers.c',
  'reach.c',
  'rescue.c',
  'rolls.c',
  'setup.c',
  'steps.c',
  'summary.c',
  dependencies: leader_dep,
)

fulcrum_dep = declare_dependency(link_with: fulcrum_lib, dependencies: leader_dep)
