#pragma once

#include "core/game.h"

G_BEGIN_DECLS

/* A word or a count on a pill. Any member but the text may be left out. */
typedef struct
{
  const char *icon;
  const char *text;
  const char *style;   /* accent, success, warning, error or load */
  const char *tooltip; /* without one, the term's rule */
  SortieRef term;
} SortieChipFace;

G_END_DECLS
