app_sources += files(
  'careers-page.c',
  'result-page.c',
  'set-up-page.c',
)
