subdir('muster')
