app_sources += files(
  'fight-card.c',
  'home.c',
  'save-row.c',
  'scenario-card.c',
  'start-page.c',
)
