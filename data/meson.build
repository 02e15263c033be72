datadir = get_option('datadir')
id_config = {'APPLICATION_ID': application_id}

desktop_file = i18n.merge_file(
  input: configure_file(input: 'sortie.desktop.in', output: '@PLAINNAME@', configuration: id_config),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'sortie.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: id_config,
  ),
  output: application_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: configure_file(input: 'sortie.mime.xml.in', output: '@PLAINNAME@', configuration: id_config),
  output: application_id + '.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

gnome.post_install(update_mime_database: true)

schema_file = configure_file(
  input: 'sortie.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: id_config + {'SETTINGS_PATH': '/' + application_id.replace('.', '/') + '/'},
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For the uninstalled game and the tests.
schema_dir = meson.current_build_dir()
compiled_schemas = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': schema_dir})

subdir('icons')
subdir('art')
subdir('packs')
subdir('schemas')
