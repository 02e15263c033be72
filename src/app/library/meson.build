app_sources += files(
  'save-row.c',
  'scenario-card.c',
  'start-page.c',
)
