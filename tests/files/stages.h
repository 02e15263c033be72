/* The games and phases that the fixtures of a format must cover. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name; /* with which the files of its fixtures begin */
  const char *scenario;
  const char *passed; /* the ids of the phases in which this game never waits for the player */
} Stage;

/* Ends with one that has no name. */
extern const Stage stages[];

/* The ids of the phases in which a save of @stage can stand. */
GPtrArray *stage_list_phases (const Stage *stage);

/* One of those. */
const char *get_phase (const SortieGame *game);

G_END_DECLS
