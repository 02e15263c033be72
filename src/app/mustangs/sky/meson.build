app_sources += files(
  'backdrop.c',
  'captions.c',
  'geometry.c',
  'hex-sky.c',
  'lens.c',
  'outlook.c',
  'placing.c',
  'scene.c',
  'sprites.c',
  'token.c',
  'tracks.c',
)
