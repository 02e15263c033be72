app_sources += files(
  'by-hand.c',
  'call-bar.c',
  'draw-list.c',
)
