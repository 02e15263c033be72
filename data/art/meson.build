art_resources = gnome.compile_resources(
  'art-resources',
  configure_file(
    input: 'art.gresource.xml.in',
    output: 'art.gresource.xml',
    configuration: {'RESOURCE_PREFIX': '/' + application_id.replace('.', '/')},
  ),
  c_name: 'sortie_art',
)
