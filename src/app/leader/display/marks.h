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
} SortieMarks;

G_END_DECLS
