/* The best way across the display, given what each place costs and what it pays. */
#pragma once

#include "fulcrum/spots.h"
#include "leader/mission.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

G_BEGIN_DECLS

/* Four figures, on which arithmetic works at once. */
typedef float SortieQuad __attribute__ ((vector_size (4 * sizeof (float))));
typedef int SortieQuadMask __attribute__ ((vector_size (sizeof (SortieQuad))));

#define SORTIE_LAYER_QUADS (SORTIE_LAYER_SIZE / 4)
#define SORTIE_MAP_QUADS (SORTIE_N_ALTITUDES * SORTIE_LAYER_QUADS)

/* A figure for each area. */
typedef union
{
  float at[SORTIE_LAYER_SIZE];
  SortieQuad quads[SORTIE_LAYER_QUADS];
} SortieLayer;

/* A figure for each spot. */
typedef union
{
  float at[SORTIE_N_ALTITUDES * SORTIE_LAYER_SIZE];
  SortieQuad quads[SORTIE_MAP_QUADS];
} SortieMap;

static inline SortieQuad
sortie_quad_choose (SortieQuadMask mask, SortieQuad if_set, SortieQuad otherwise)
{
  return (SortieQuad)((mask & (SortieQuadMask)if_set) | (~mask & (SortieQuadMask)otherwise));
}

/* GCC does not find the one instruction that does each of these. */
static inline SortieQuad
sortie_quad_max (SortieQuad a, SortieQuad b)
{
#ifdef __SSE__
  return _mm_max_ps (a, b);
#else
  return sortie_quad_choose (a > b, a, b);
#endif
}

static inline SortieQuad
sortie_quad_min (SortieQuad a, SortieQuad b)
{
#ifdef __SSE__
  return _mm_min_ps (a, b);
#else
  return sortie_quad_choose (a < b, a, b);
#endif
}

static inline void
sortie_map_add (SortieMap *map, SortieSpots spots, float amount)
{
  SORTIE_EACH_FLAG (spot, spots)
    map->at[spot] += amount;
}

/* Each turn at a spot costs @share of its @fire. A route ends where it takes its @payoff, and the
 * later that comes, the less it counts. */
typedef struct
{
  const SortieMap *fire;
  float share;
  SortieMap payoff;
  int n_turns;

  /* Of going on from an area, by the turns that are left. The first is all 0, and
   * @n_known, from 1, are worked out. */
  SortieLayer onward[SORTIE_MAX_TURNS];
  int n_known;
} SortieRoutes;

/* Works out as much more as @n_turns need. */
void sortie_routes_plan (SortieRoutes *routes, int n_turns);

static inline float
sortie_routes_weigh_onward (const SortieRoutes *routes, int turn, SortieArea area)
{
  return routes->onward[routes->n_turns - 1 - turn].at[area];
}

/* Of being there in @turn, apart from that turn's fire. */
static inline float
sortie_routes_weigh (const SortieRoutes *routes, int turn, SortieArea area, SortieAltitude altitude)
{
  float here = routes->payoff.at[sortie_spot_at (area, altitude)];
  float onward = sortie_routes_weigh_onward (routes, turn, area);

  return here > 0 ? MAX (here, onward) : onward;
}

/* The same for every spot, in the first turn. */
static inline void
sortie_routes_weigh_first_turn (const SortieRoutes *routes, SortieMap *worths)
{
  const SortieLayer *layer = &routes->onward[routes->n_turns - 1];

#pragma GCC unroll 12
  for (int i = 0; i < SORTIE_MAP_QUADS; i++)
    {
      SortieQuad here = routes->payoff.quads[i];
      SortieQuad onward = layer->quads[i % SORTIE_LAYER_QUADS];

      worths->quads[i] = sortie_quad_choose (here > 0, sortie_quad_max (here, onward), onward);
    }
}

/* Fills @route with the spots of the best way on from @from, up to its payoff. Returns how many
 * turns it takes. */
int sortie_routes_follow (const SortieRoutes *routes, SortieArea from, int route[SORTIE_MAX_TURNS]);

G_END_DECLS
