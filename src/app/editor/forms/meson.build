app_sources += files(
  'card-form.c',
  'card-picture.c',
  'choices.c',
  'controls.c',
  'effect-editor.c',
  'grids.c',
  'items.c',
  'number-entry.c',
  'picker.c',
  'rows.c',
  'sections.c',
  'spot.c',
)
