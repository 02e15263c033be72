app_sources += files(
  'card-list-view.c',
  'editor.c',
  'fault-list.c',
  'pack-row.c',
  'packs-page.c',
)
