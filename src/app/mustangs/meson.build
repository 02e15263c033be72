app_sources += files(
  'fight-offers.c',
  'fight-orders.c',
  'fight-page.c',
  'fight-view.c',
)

subdir('muster')
