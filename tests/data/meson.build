desktop_validator = find_program('desktop-file-validate', required: false, disabler: true)
test('desktop-file', desktop_validator, args: desktop_file, suite: 'data')

metainfo_validator = find_program('appstreamcli', required: false, disabler: true)
metainfo_options = ['--no-net', '--explain']
# The project has no home page. Older validators do not ask for one, and refuse this option.
if metainfo_validator.version().version_compare('>= 1.0')
  metainfo_options += '--override=url-homepage-missing=info'
endif
test(
  'metainfo',
  metainfo_validator,
  args: ['validate', metainfo_options, metainfo_file],
  suite: 'data',
)

test(
  'desktop',
  find_program('test_desktop.py'),
  args: [
    meson.project_version(),
    files(meson.project_source_root() / 'flatpak' / application_id + '.json'),
    desktop_file,
    metainfo_file,
    mime_file,
  ],
  env: test_env,
  protocol: 'tap',
  suite: 'data',
)
