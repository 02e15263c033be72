scratch_dep = declare_dependency(
  link_with: static_library('scratch', 'scratch.c', dependencies: gio_dep),
  include_directories: include_directories('.'),
)

foreach name : ['draft', 'library', 'save', 'spreadsheet', 'store']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      dependencies: [files_dep, players_dep, scratch_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'files',
    timeout: 120,
  )
endforeach

test(
  'translation',
  executable('test-translation', 'test-translation.c', dependencies: [files_dep, report_dep]),
  args: meson.project_build_root() / 'po',
  depends: catalogs[0],
  env: test_env,
  protocol: 'tap',
  suite: 'files',
)
