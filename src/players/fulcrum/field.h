/* The enemies on the display, and where their fire falls. */
#pragma once

#include "players/fulcrum/route.h"
#include "players/fulcrum/stamp.h"

G_BEGIN_DECLS

typedef struct
{
  SortieMemoStamp stamp;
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

  /* Flags for the foes that are neither objectives nor bogeys */
  guint64 sites;
  guint64 bandits;

  gboolean at_war;
  double odds;    /* that one bogey is an objective */
  SortieMap fire; /* the harm of one turn's fire from the sites */
  SortieMemoStamp fire_stamp;
  SortieMemoStamp aims_stamp; /* of the fire and the objectives */
} SortieBattlefield;

#define SORTIE_EACH_FOE(foe, field)                                                                \
  for (const SortieFoe *(foe) = (field)->foes; (foe) < (field)->foes + (field)->n_foes; (foe)++)

/* Jammers keep with the flight, so their @cover counts everywhere. @conditions stands for
 * that and for all else but the enemies themselves, so that only those that differ are read. */
void sortie_battlefield_read (SortieBattlefield *field,
                              const SortieMission *mission,
                              guint cover,
                              SortieMemoStamp conditions);

G_END_DECLS
