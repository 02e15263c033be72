app_sources += files(
  'card-grid.c',
  'card-table.c',
  'cell-editor.c',
  'cell-text.c',
  'import-dialog.c',
)
