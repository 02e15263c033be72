install_data('pack.rng', 'save.rng', install_dir: datadir / meson.project_name() / 'schemas')
