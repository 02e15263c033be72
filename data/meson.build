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

subdir('icons')
subdir('art')
subdir('packs')
