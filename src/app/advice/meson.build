app_sources += files(
  'advice-panel.c',
  'advice-row.c',
  'counsel.c',
  'dock.c',
  'forecast-bar.c',
  'inquiry.c',
  'relief-bar.c',
  'relief.c',
  'review-section.c',
  'session-relief.c',
  'tutor-bar.c',
  'tutor.c',
)
