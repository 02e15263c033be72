/* The best way across the display, given what each place costs and what it pays. */
#pragma once

#include "leader/mission.h"

G_BEGIN_DECLS

#define SORTIE_N_ALTITUDES (SORTIE_ALTITUDE_LOW + 1)

typedef struct
{
  SortieArea area;
  SortieAltitude altitude;
} SortieSpot;

#define SORTIE_EACH_SPOT(spot)                                                                     \
  for (SortieSpot (spot) = { 0 }; (spot).area < SORTIE_N_AREAS;                                    \
       (spot).area += (spot).altitude, (spot).altitude = !(spot).altitude)

/* A figure for each spot. */
typedef struct
{
  double at[SORTIE_N_AREAS][SORTIE_N_ALTITUDES];
} SortieMap;

#define SORTIE_MAP_AT(map, spot) ((map)->at[(spot).area][(spot).altitude])

typedef struct
{
  const SortieMap *payoff;
  int n_turns;
  SortieMap worths[SORTIE_MAX_TURNS]; /* of being at a spot in each of the turns to come */
} SortieRoutes;

/* Each turn at a spot costs @share of its @fire. A route ends where it takes its @payoff, and the
 * later that comes, the less it counts. */
void sortie_routes_plan (SortieRoutes *routes,
                         const SortieMap *fire,
                         double share,
                         const SortieMap *payoff,
                         int n_turns);

/* Fills @route with the best way on from @from, up to its payoff. Returns how many turns it takes.
 */
int sortie_routes_follow (const SortieRoutes *routes,
                          SortieArea from,
                          SortieSpot route[SORTIE_MAX_TURNS]);

G_END_DECLS
