foreach name : [
  'autopilot',
  'fulcrum-campaigns',
  'mustangs',
  'players',
  'secrets',
  'simulation',
  'zero-campaigns',
  'zero-choices',
]
  test(
    'players/' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'games.c', dependencies: [players_dep, files_dep]),
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

test(
  'players/fulcrum-choices',
  executable('test-fulcrum-choices', 'test-fulcrum-choices.c', dependencies: [players_dep, rule_test_dep]),
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)

# It counts through glibc's allocator, which a sanitizer replaces. GLib's slices would pass it by.
if cc.has_function('__libc_malloc') and get_option('b_sanitize') == 'none'
  allocation_env = test_env
  allocation_env.set('G_SLICE', 'always-malloc')
  test(
    'players/allocation',
    executable('test-allocation', 'test-allocation.c', 'games.c', dependencies: [players_dep, files_dep]),
    env: allocation_env,
    protocol: 'tap',
    timeout: 120,
  )
endif

test(
  'players/advisor',
  executable('test-advisor', 'test-advisor.c', 'games.c', dependencies: [players_dep, report_dep, files_dep]),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

test(
  'players/review',
  executable('test-review', 'test-review.c', dependencies: [players_dep, rule_test_dep]),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)
