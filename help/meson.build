help_pages = [
  'index.page',
]

gnome.yelp(meson.project_name(), sources: help_pages)

help_files = []
foreach page : help_pages
  help_files += files('C' / page)
endforeach

yelp_check = find_program('yelp-check', required: false, disabler: true)
test('help-links', yelp_check, args: ['links', help_files], suite: 'data')
