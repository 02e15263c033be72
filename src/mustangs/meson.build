mustangs_lib = static_library(
  'sortie-mustangs',
  'campaign.c',
  'cards.c',
  'fight.c',
  'play-words.c',
  'refs.c',
  'words.c',
  dependencies: core_dep,
)

mustangs_dep = declare_dependency(link_with: mustangs_lib, dependencies: core_dep)
