config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('RESOURCE_PREFIX', '/' + application_id.replace('.', '/'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

subdir('core')
subdir('leader')
subdir('zero')
subdir('report')
subdir('players')
subdir('app')
