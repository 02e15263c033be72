app_sources += files(
  'charts-page.c',
  'dice-page.c',
  'digests.c',
  'leaf.c',
  'missions-page.c',
  'pilots-page.c',
  'printing.c',
  'record-window.c',
  'records-page.c',
)
