# The campaign and roster pages, and the cards
app_sources += files(
  'card-dialog.c',
  'card-icon.c',
  'card-text.c',
  'choice.c',
  'coastline.c',
  'pilot-view.c',
  'target-view.c',
)

# The mission page
app_sources += files(
)

# Around the pages
app_sources += files(
)
