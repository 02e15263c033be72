core_lib = static_library(
  'sortie-core',
  'bag.c',
  'content.c',
  'event.c',
  'game.c',
  'history.c',
  'layout.c',
  'match.c',
  'odds.c',
  'piece.c',
  'question.c',
  'random.c',
  'roll.c',
  'rules.c',
  'runner.c',
  'seating.c',
  'table.c',
  'term.c',
  'view.c',
  include_directories: src_include,
  dependencies: gio_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: gio_dep,
)
