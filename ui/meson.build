ui_resources = gnome.compile_resources(
  'ui-resources',
  configure_file(
    input: 'ui.gresource.xml.in',
    output: 'ui.gresource.xml',
    configuration: {'RESOURCE_PREFIX': '/' + application_id.replace('.', '/')},
  ),
  c_name: 'sortie_ui',
)
