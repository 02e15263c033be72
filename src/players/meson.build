players_lib = static_library(
  'sortie-players',
  'arming.c',
  'attack.c',
  'autopilot.c',
  'defense.c',
  'dogfight.c',
  'forecast.c',
  'movement.c',
  'night.c',
  'players.c',
  'set-up.c',
  'simulation.c',
  'targets.c',
  'worth.c',
  dependencies: [zero_dep, math_dep],
)

players_dep = declare_dependency(link_with: players_lib, dependencies: [zero_dep, math_dep])
