leader_lib = static_library(
  'sortie-leader',
  'area.c',
  'campaign.c',
  'card-check.c',
  'cards.c',
  'effect-words.c',
  'effects.c',
  'events.c',
  'ledger.c',
  'mission.c',
  'pilot.c',
  'questions.c',
  'sheet.c',
  'squadron.c',
  'target.c',
  'words.c',
  dependencies: core_dep,
)

leader_dep = declare_dependency(link_with: leader_lib, dependencies: core_dep)
