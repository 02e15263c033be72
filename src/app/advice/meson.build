app_sources += files(
  'relief-bar.c',
  'relief.c',
  'session-relief.c',
)
