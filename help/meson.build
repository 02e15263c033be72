help_pages = [
  'campaigns.page',
  'campaign-editor.page',
  'card-forms.page',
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
  'keyboard.page',
  'mustangs-altitude.page',
  'mustangs-campaign.page',
  'mustangs-damage.page',
  'mustangs-display.page',
  'mustangs-firing.page',
  'mustangs-first-fight.page',
  'mustangs-friends.page',
  'mustangs-maneuvers.page',
  'mustangs-options.page',
  'mustangs-rulings.page',
  'mustangs-scenarios.page',
  'mustangs-spotting.page',
  'mustangs-turns.page',
  'mustangs.page',
  'packs.page',
  'sight-and-sound.page',
  'single-mission.page',
  'spreadsheets.page',
  'records.page',
  'squadrons.page',
  'table.page',
  'tutorials.page',
  'zero-attacks.page',
  'zero-day.page',
  'zero-debriefing.page',
  'zero-display.page',
  'zero-dogfights.page',
  'zero-enemy-fire.page',
  'zero-first-mission.page',
  'zero-kamikaze-attacks.page',
  'zero-key-terms.page',
  'zero-rulings.page',
  'zero-set-up.page',
  'zero-special-sites.page',
  'zero-spirit.page',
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
