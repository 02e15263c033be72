# The campaign and roster pages, and the cards
app_sources += files(
  'coastline.c',
)

# The mission page
app_sources += files(
)

# Around the pages
app_sources += files(
)
