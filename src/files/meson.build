files_lib = static_library(
  'sortie-files',
  'card-reader.c',
  'check.c',
  'document.c',
  'faults.c',
  'form.c',
  'games.c',
  'library.c',
  'lineup-file.c',
  'reader.c',
  'save-parts.c',
  'save-reader.c',
  'save-writer.c',
  'schema.c',
  'value.c',
  'writer.c',
  pack_resources,
  dependencies: [zero_dep, fulcrum_dep, mustangs_dep, xml_dep],
)

files_dep = declare_dependency(link_with: files_lib, dependencies: [zero_dep, fulcrum_dep, mustangs_dep, xml_dep])
