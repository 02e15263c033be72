app_sources = files(
  'follow.c',
  'meter.c',
  'odds-view.c',
  'rack.c',
  'widgets.c',
)

subdir('leader')

app_deps = [zero_dep, adwaita_dep, gtk_dep, math_dep]

app_lib = static_library('sortie-app', app_sources, dependencies: app_deps)

# Nothing refers to the resources, so a linker would drop them from a plain static library.
app_resources_lib = static_library(
  'sortie-app-resources',
  art_resources,
  ui_resources,
  dependencies: gio_dep,
)

app_dep = declare_dependency(
  link_with: app_lib,
  link_whole: app_resources_lib,
  dependencies: app_deps,
)
