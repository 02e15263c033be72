/* The enemies on the display, and where their fire falls. */
#pragma once

#include "players/fulcrum/route.h"

G_BEGIN_DECLS

typedef struct
{
  const SortieEnemy *enemy;
  SortieArea area;
  gboolean airborne;
  gboolean fighter;
  gboolean bogey;
  int range;    /* if it is airborne */
  float threat; /* the harm of one attack */
  SortieSpots reach;
  SortieSpots next_reach; /* a bandit closes in first, unless it has something in range */
} SortieFoe;

typedef struct
{
  SortieFoe foes[SORTIE_MAX_ENEMIES];
  int n_foes;
  guint8 places[SORTIE_MAX_ENEMIES]; /* of the mission's enemies among the foes */
  gboolean at_war;
  double odds;    /* that one bogey is an objective */
  SortieMap fire; /* the harm of one turn's fire from the sites */
} SortieBattlefield;

#define SORTIE_EACH_FOE(foe, field)                                                                \
  for (const SortieFoe *(foe) = (field)->foes; (foe) < (field)->foes + (field)->n_foes; (foe)++)

/* Jammers keep with the flight, so their @cover counts everywhere. */
void sortie_battlefield_read (SortieBattlefield *field, const SortieMission *mission, guint cover);

G_END_DECLS
