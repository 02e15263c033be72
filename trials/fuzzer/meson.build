fuzzer_deps = [files_dep, players_dep, report_dep]

fuzzer_lib = static_library(
  'sortie-fuzzer',
  'mutate-csv.c',
  'mutate-value.c',
  'mutate-xml.c',
  'play-on.c',
  'readers.c',
  'seeds.c',
  include_directories: '../../tests',
  dependencies: fuzzer_deps,
  build_by_default: false,
)

# trials/run builds it, with clang.
executable(
  'fuzzer',
  'fuzzer.c',
  link_with: fuzzer_lib,
  link_args: '-fsanitize=fuzzer',
  dependencies: fuzzer_deps,
  build_by_default: false,
)

if get_option('tests')
  test(
    'fuzz',
    executable('test-fuzz', 'test-fuzz.c', link_with: fuzzer_lib, dependencies: fuzzer_deps),
    env: test_env,
    protocol: 'tap',
    suite: 'property',
    timeout: 300,
  )
endif
