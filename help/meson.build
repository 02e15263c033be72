help_pages = [
  'attacks.page',
  'day.page',
  'debriefing.page',
  'display.page',
  'dogfights.page',
  'enemy-fire.page',
  'first-mission.page',
  'fulcrum-attacks.page',
  'fulcrum-command.page',
  'fulcrum-day.page',
  'fulcrum-debriefing.page',
  'fulcrum-display.page',
  'fulcrum-enemy-fire.page',
  'fulcrum-first-mission.page',
  'fulcrum-interception.page',
  'fulcrum-key-terms.page',
  'fulcrum-options.page',
  'fulcrum-rulings.page',
  'fulcrum-set-up.page',
  'fulcrum-support.page',
  'fulcrum-tracks.page',
  'fulcrum.page',
  'index.page',
  'kamikaze-attacks.page',
  'key-terms.page',
  'rulings.page',
  'set-up.page',
  'special-sites.page',
  'spirit.page',
  'zero.page',
]

gnome.yelp(meson.project_name(), sources: help_pages)

help_files = []
foreach page : help_pages
  help_files += files('C' / page)
endforeach

yelp_check = find_program('yelp-check', required: false, disabler: true)
test('help-links', yelp_check, args: ['links', help_files], suite: 'data')
test('help-valid', yelp_check, args: ['validate', '--strict', help_files], suite: 'data')
