# The campaign and roster pages, and the cards
app_sources += files(
  'armory.c',
  'assets-view.c',
  'briefing.c',
  'bulletin.c',
  'campaign-page.c',
  'card-dialog.c',
  'card-drag.c',
  'card-text.c',
  'choice.c',
  'coastline.c',
  'hangar.c',
  'map-backdrop.c',
  'map-pin.c',
  'piles.c',
  'pilot-desk.c',
  'pilot-place.c',
  'pilot-view.c',
  'recruit-panel.c',
  'roster-page.c',
  'scoreboard.c',
  'sides-bar.c',
  'stores.c',
  'target-view.c',
  'theater-map.c',
  'tile.c',
  'track-text.c',
  'tracks-view.c',
)

# The mission page
app_sources += files(
  'display/backdrop.c',
  'display/board.c',
  'display/callouts.c',
  'display/commands.c',
  'display/counter.c',
  'display/highlights.c',
  'display/layout.c',
  'display/look.c',
  'display/news-panels.c',
  'display/note.c',
  'display/panels.c',
  'display/phase-strip.c',
  'display/ploy-panel.c',
  'display/salvo-panel.c',
  'display/scope.c',
  'display/sector.c',
  'display/shape.c',
  'display/situation.c',
  'display/tactical-display.c',
  'display/threats.c',
  'display/tokens.c',
  'mission-page.c',
)

# Around the pages
app_sources += files(
  'debriefing.c',
  'evaluation.c',
  'incident.c',
  'play-view.c',
  'summary-pilot.c',
)

# A mission outside a campaign
app_sources += files(
  'single/flight-list.c',
  'single/single-dialog.c',
  'single/single-mission.c',
  'target-list.c',
)
