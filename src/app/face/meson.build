app_sources += files(
  'face.c',
  'face-drawing.c',
  'face-layout.c',
  'typeset.c',
)
