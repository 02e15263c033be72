desktop_validator = find_program('desktop-file-validate', required: false, disabler: true)
test('desktop-file', desktop_validator, args: desktop_file, suite: 'data')

metainfo_validator = find_program('appstreamcli', required: false, disabler: true)
test(
  'metainfo',
  metainfo_validator,
  args: ['validate', '--no-net', '--explain', metainfo_file],
  suite: 'data',
)

# Flatpak reads its manifest before meson runs, so the manifest has to repeat the id.
test(
  'flatpak-id',
  find_program('grep'),
  args: [
    '-F',
    '"id": "@0@"'.format(application_id),
    files(meson.project_source_root() / 'flatpak' / application_id + '.json'),
  ],
  suite: 'data',
)
