x_deps = [
  dependency('x11', required: false, disabler: true),
  dependency('xtst', required: false, disabler: true),
]

foreach name : ['leaks', 'monkey']
  test(
    name,
    find_program('test_trials.py'),
    args: [
      executable(
        name,
        name == 'leaks' ? ['census.c', 'leaks.c'] : ['aim.c', 'hands.c', 'monkey.c', 'pen.c'],
        include_directories: '../../../benchmarks',
        dependencies: [app_dep, x_deps],
      ),
      sortie_cli,
    ],
    depends: compiled_schemas,
    env: {
      'LC_ALL': 'C.UTF-8',
      'PYTHONDONTWRITEBYTECODE': '1',
      'PYTHONPATH': '@0@/trials:@0@/benchmarks'.format(meson.project_source_root()),
    },
    suite: 'window',
    timeout: 300,
  )
endforeach
