# data/its tells xgettext where a pack's text is.
catalogs = i18n.gettext(meson.project_name(), preset: 'glib', data_dirs: '../data')

# The compiled catalogs are laid out here as they are when installed.
meson.add_devenv({'SORTIE_LOCALEDIR': meson.current_build_dir()})
