if not get_option('tests')
  subdir_done()
endif

# Every test runs with this environment and speaks TAP. Tests in the suite `property` are built
# and run under the sanitizers by build-aux/test.
test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'fatal-warnings',
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

subdir('build-aux')
subdir('po')
subdir('data')
subdir('report')
subdir('core')
subdir('property')
subdir('support')
subdir('leader')
subdir('zero')
subdir('fulcrum')
subdir('mustangs')
subdir('players')
subdir('content')
subdir('files')
subdir('cli')
subdir('app')
subdir('window')
