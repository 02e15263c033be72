app_sources += files(
  'amend-dialog.c',
  'campaign-list.c',
  'fill-up.c',
  'form-window.c',
  'lineup-view.c',
  'member-dialog.c',
  'persona-box.c',
  'squadron-choice.c',
  'squadrons-page.c',
)
