app_sources += files(
  'by-hand.c',
  'call-bar.c',
  'card-entry.c',
  'draw-list.c',
)
