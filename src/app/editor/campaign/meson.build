app_sources += files(
  'balance-dialog.c',
  'balance.c',
  'blueprint.c',
  'campaign-editor.c',
  'map-page.c',
  'region-map-drawing.c',
  'region-map-input.c',
  'region-map.c',
  'spots.c',
  'try-out.c',
  'world-view.c',
)
