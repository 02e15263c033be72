help_pages = [
  'attacks.page',
  'day.page',
  'debriefing.page',
  'display.page',
  'dogfights.page',
  'enemy-fire.page',
  'first-mission.page',
  'index.page',
  'kamikaze-attacks.page',
  'key-terms.page',
  'rulings.page',
  'set-up.page',
  'special-sites.page',
  'spirit.page',
]

gnome.yelp(meson.project_name(), sources: help_pages)

help_files = []
foreach page : help_pages
  help_files += files('C' / page)
endforeach

yelp_check = find_program('yelp-check', required: false, disabler: true)
test('help-links', yelp_check, args: ['links', help_files], suite: 'data')
test('help-valid', yelp_check, args: ['validate', '--strict', help_files], suite: 'data')
