pack_resources = gnome.compile_resources(
  'pack-resources',
  configure_file(
    input: 'packs.gresource.xml.in',
    output: 'packs.gresource.xml',
    configuration: {'RESOURCE_PREFIX': '/' + application_id.replace('.', '/')},
  ),
  c_name: 'sortie_packs',
)
