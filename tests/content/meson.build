pack_test_lib = static_library('sortie-pack-test', 'pack-test.c', dependencies: files_dep)

foreach name : ['fulcrum-campaigns', 'fulcrum-cards', 'mustangs-pack', 'zero-allies', 'zero-pack']
  test(
    'content/' + name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: pack_test_lib,
      dependencies: [files_dep, math_dep],
    ),
    env: test_env,
    protocol: 'tap',
  )
endforeach
