app_sources += files(
  'coach.c',
  'fight-lessons.c',
  'guide.c',
  'invitation.c',
  'leader-lessons.c',
  'lessons.c',
  'spotlight.c',
  'spots.c',
  'tutorial.c',
)
