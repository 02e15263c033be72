#pragma once

#include "core/seating.h"
#include "files/library.h"
#include "leader/lineup.h"

G_BEGIN_DECLS

/* How a campaign is to be played. */
typedef struct
{
  const SortieScenario *scenario;
  int length;
  guint options;              /* as for sortie_game_new() */
  const SortieLineup *lineup; /* a saved squadron that is legal for them, or NULL */
  SortieSeating seating;      /* of a campaign for two */
} SortieTerms;

G_END_DECLS
