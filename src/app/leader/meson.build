# The campaign and roster pages, and the cards
app_sources += files(
  'briefing.c',
  'campaign-page.c',
  'card-dialog.c',
  'card-drag.c',
  'card-icon.c',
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
  'stores.c',
  'target-view.c',
  'theater-map.c',
  'tile.c',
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
  'display/paint.c',
  'display/panels.c',
  'display/phase-strip.c',
  'display/sector.c',
  'display/shape.c',
  'display/tactical-display.c',
  'display/tokens.c',
  'mission-page.c',
)

# Around the pages
app_sources += files(
  'debriefing.c',
  'evaluation.c',
  'play-view.c',
  'summary-page.c',
)
