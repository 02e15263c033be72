app_sources += files('hex-sky.c')
