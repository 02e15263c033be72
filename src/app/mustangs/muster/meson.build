app_sources += files(
  'campaign-log.c',
  'careers-page.c',
  'fighter-card.c',
  'force-picker.c',
  'force.c',
  'naming.c',
  'plan-page.c',
  'plan.c',
  'result-page.c',
  'rule-list.c',
  'set-up-page.c',
)
