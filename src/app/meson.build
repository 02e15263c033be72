app_sources = files(
  'action-list.c',
  'announce.c',
  'application.c',
  'autosave.c',
  'card-icon.c',
  'chart.c',
  'column.c',
  'computer.c',
  'curtain.c',
  'dangling.c',
  'fight-offers.c',
  'fight-orders.c',
  'follow.c',
  'galley.c',
  'help.c',
  'language.c',
  'lists.c',
  'load-outs.c',
  'log-row.c',
  'log-view.c',
  'main-menu.c',
  'meter.c',
  'names.c',
  'news.c',
  'odds-view.c',
  'offers.c',
  'orders-button.c',
  'orders.c',
  'pace.c',
  'paint.c',
  'panel-parts.c',
  'paragraph-layout.c',
  'period.c',
  'picture-row.c',
  'play-frame.c',
  'portrait.c',
  'post-bar.c',
  'post.c',
  'preferences.c',
  'question-bar.c',
  'rack.c',
  'rehearsal.c',
  'rule-popover.c',
  'rules-window.c',
  'save-chooser.c',
  'saves.c',
  'seats-button.c',
  'session-amends.c',
  'session-frames.c',
  'session-leader.c',
  'session-replay.c',
  'session-saving.c',
  'session-seats.c',
  'session-table.c',
  'session.c',
  'settings.c',
  'shelf.c',
  'sides.c',
  'sitters.c',
  'sound.c',
  'stakes.c',
  'scrolling.c',
  'style-variants.c',
  'summary-page.c',
  'undo-toast.c',
  'unsaved.c',
  'update.c',
  'user-pack.c',
  'user-packs.c',
  'widgets.c',
  'window.c',
  'wrap-layout.c',
)

subdir('advice')
subdir('editor')
subdir('editor/table')
subdir('editor/forms')
subdir('editor/campaign')
subdir('face')
subdir('leader')
subdir('library')
subdir('mustangs')
subdir('mustangs/sky')
subdir('squadron')
subdir('records')
subdir('table')
subdir('tutorial')

app_deps = [report_dep, files_dep, players_dep, adwaita_dep, gtk_dep, math_dep]

app_lib = static_library('sortie-app', app_sources, c_pch: 'pch/toolkit.h', dependencies: app_deps)

# Nothing refers to the resources, so a linker would drop them from a plain static library.
app_resources_lib = static_library(
  'sortie-app-resources',
  art_resources,
  ui_resources,
  dependencies: gio_dep,
)

app_dep = declare_dependency(
  link_with: app_lib,
  link_whole: app_resources_lib,
  dependencies: app_deps,
)

sortie = executable(
  'sortie',
  'main.c',
  link_args: whole_program_args,
  dependencies: app_dep,
  install: true,
)
