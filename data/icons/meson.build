# Copied rather than installed under a new name, so that a game started by build-aux/run finds them.
foreach size, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  import('fs').copyfile(
    'sortie' + suffix,
    application_id + suffix,
    install: true,
    install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach
