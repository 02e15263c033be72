# Copied rather than installed under a new name, so that a game started by build-aux/run finds them.
foreach size, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  configure_file(
    input: 'sortie' + suffix,
    output: application_id + suffix,
    copy: true,
    install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach
