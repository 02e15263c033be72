rule_test_lib = static_library(
  'sortie-rule-test',
  'cards.c',
  'fields.c',
  'mistakes.c',
  'play.c',
  'position.c',
  'registry.c',
  'rule-test.c',
  include_directories: '..',
  dependencies: files_dep,
)

# It brings main().
rule_test_dep = declare_dependency(
  link_with: rule_test_lib,
  include_directories: '..',
  dependencies: files_dep,
)
