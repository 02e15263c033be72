#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How a counter or area stands out at the moment. */
typedef enum
{
  SORTIE_MARKS_NONE = 0,
  SORTIE_MARKS_SELECTED = 1 << 0,
  SORTIE_MARKS_READY = 1 << 1,    /* a pilot who can act, or an area that can be flown to */
  SORTIE_MARKS_AIMED = 1 << 2,    /* a legal victim */
  SORTIE_MARKS_DANGER = 1 << 3,   /* a threat to the area pointed at, or the reverse */
  SORTIE_MARKS_ATTACKER = 1 << 4, /* of the roll being shown */
  SORTIE_MARKS_VICTIM = 1 << 5,

  /* Of areas */
  SORTIE_MARKS_MASKED = 1 << 6, /* outside the angle of attack of the site pointed at */
  SORTIE_MARKS_JAMMED = 1 << 7,
  SORTIE_MARKS_DOOMED = 1 << 8, /* a nuclear bomb is on its way down */
  SORTIE_MARKS_BLASTED = 1 << 9,
  SORTIE_MARKS_BLACKED_OUT = 1 << 10,
} SortieMarks;

G_END_DECLS
