app_sources += files(
  'fight-card.c',
  'save-row.c',
  'scenario-card.c',
  'start-page.c',
)
