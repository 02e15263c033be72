app_sources += files(
  'change-chart.c',
  'fight-page.c',
  'fight-view.c',
  'impulse-chart.c',
  'radio-panel.c',
  'record-card.c',
  'record-sheet.c',
  'unit-tags.c',
)

subdir('muster')
