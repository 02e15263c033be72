install_data('pack.rng', 'save.rng', 'squadron.rng', install_dir: datadir / meson.project_name() / 'schemas')
