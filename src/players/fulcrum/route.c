#include "players/fulcrum/route.h"

/* A turn's delay keeps the whole flight under fire, and leaves one try fewer. */
#define PATIENCE 0.82F

/* A ring of eight areas: every other one from its first, and those between. */
typedef struct
{
  SortieQuad even;
  SortieQuad odd;
} Ring;

static inline SortieQuad
read_quad (const float *at)
{
  SortieQuad quad;

  memcpy (&quad, at, sizeof quad);

  return quad;
}

static inline void
write_quad (float *at, SortieQuad quad)
{
  memcpy (at, &quad, sizeof quad);
}

static inline Ring
read_ring (const float *at)
{
  SortieQuad first = read_quad (at);
  SortieQuad second = read_quad (at + 4);

  return (Ring){ __builtin_shufflevector (first, second, 0, 2, 4, 6),
                 __builtin_shufflevector (first, second, 1, 3, 5, 7) };
}

static inline void
write_ring (float *at, Ring ring)
{
  write_quad (at, __builtin_shufflevector (ring.even, ring.odd, 0, 4, 1, 5));
  write_quad (at + 4, __builtin_shufflevector (ring.even, ring.odd, 2, 6, 3, 7));
}

/* What each has a quarter turn ahead, or behind. */
static inline SortieQuad
look_ahead (SortieQuad quad)
{
  return __builtin_shufflevector (quad, quad, 1, 2, 3, 0);
}

static inline SortieQuad
look_behind (SortieQuad quad)
{
  return __builtin_shufflevector (quad, quad, 3, 0, 1, 2);
}

/* The better of each area and the next. */
static inline Ring
pair_up (Ring ring)
{
  return (Ring){ sortie_quad_max (ring.even, ring.odd),
                 sortie_quad_max (ring.odd, look_ahead (ring.even)) };
}

static inline SortieQuad
best_of (SortieQuad a, SortieQuad b, SortieQuad c)
{
  return sortie_quad_max (a, sortie_quad_max (b, c));
}

/* Sets each area of @next to the best of @worths in it and the areas that it touches. Going round
 * the rings, two neighbors are compared once for all the areas that touch both. */
static inline void
look_around (const SortieLayer *worths, SortieLayer *next)
{
  float center = worths->at[SORTIE_AREA_CENTER];
  SortieQuad approach = read_quad (&worths->at[SORTIE_AREA_NORTH_APPROACH]);
  SortieQuad approaches = sortie_quad_max (approach, look_ahead (approach));
  Ring inners = pair_up (read_ring (&worths->at[SORTIE_AREA_NORTH]));
  Ring outers = pair_up (read_ring (&worths->at[SORTIE_N_INNER_AREAS]));
  Ring abreast = { sortie_quad_max (look_behind (inners.odd), inners.even),
                   sortie_quad_max (inners.even, inners.odd) };

  next->at[SORTIE_AREA_CENTER] = MAX (center, MAX (approaches[0], approaches[2]));
  write_quad (&next->at[SORTIE_AREA_NORTH_APPROACH],
              sortie_quad_max ((SortieQuad){ center, center, center, center },
                               best_of (abreast.even, look_behind (approaches), approaches)));
  write_ring (&next->at[SORTIE_AREA_NORTH],
              (Ring){ best_of (abreast.even, approach, look_behind (outers.odd)),
                      best_of (abreast.odd, approaches, outers.even) });
  write_ring (&next->at[SORTIE_N_INNER_AREAS],
              (Ring){ best_of (inners.even, look_behind (outers.odd), outers.even),
                      best_of (inners.odd, outers.even, outers.odd) });
}

/* Any move can change altitude, so only the better one of an area matters. */
void
sortie_routes_plan (SortieRoutes *routes, int n_turns)
{
  const SortieQuad never = (SortieQuad){ 0 } - G_MAXFLOAT;
  const SortieMap *payoff = &routes->payoff;
  const SortieMap *fire = routes->fire;
  float share = routes->share;
  SortieLayer ending;
  SortieLayer passing;
  SortieLayer worths;

  routes->n_turns = n_turns;

  if (n_turns <= routes->n_known)
    return;

#pragma GCC unroll 6
  for (int i = 0; i < SORTIE_LAYER_QUADS; i++)
    {
      SortieQuad high = payoff->quads[i];
      SortieQuad low = payoff->quads[SORTIE_LAYER_QUADS + i];
      SortieQuad high_cost = share * fire->quads[i];
      SortieQuad low_cost = share * fire->quads[SORTIE_LAYER_QUADS + i];

      passing.quads[i] = sortie_quad_min (high_cost, low_cost);
      ending.quads[i] = sortie_quad_max (sortie_quad_choose (high > 0, high - high_cost, never),
                                         sortie_quad_choose (low > 0, low - low_cost, never));
    }

  for (; routes->n_known < n_turns; routes->n_known++)
    {
      SortieLayer *onward = &routes->onward[routes->n_known - 1];

      for (int i = 0; i < SORTIE_LAYER_QUADS; i++)
        {
          SortieQuad worth = sortie_quad_max (ending.quads[i], onward->quads[i] - passing.quads[i]);

          worths.quads[i] = sortie_quad_min (worth, PATIENCE * worth);
        }

      look_around (&worths, onward + 1);
    }
}

typedef struct
{
  int spot;
  float worth;
} Step;

static inline void
consider_area (Step *best, const SortieRoutes *routes, int turn, SortieArea area)
{
  for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
    {
      int spot = sortie_spot_at (area, altitude);
      float worth = sortie_routes_weigh (routes, turn, area, altitude)
                    - routes->share * routes->fire->at[spot];

      if (worth > best->worth)
        *best = (Step){ spot, worth };
    }
}

/* Of equal steps, staying comes first, then the area nearest to the center, and High. */
static int
choose_step (const SortieRoutes *routes, int turn, SortieArea from)
{
  Step best = { from, -G_MAXFLOAT };

  consider_area (&best, routes, turn, from);

  SORTIE_EACH_FLAG (area, sortie_spots_within (from, 1) & SORTIE_HIGH_SPOTS & ~(1U << from))
    consider_area (&best, routes, turn, area);

  return best.spot;
}

int
sortie_routes_follow (const SortieRoutes *routes, SortieArea from, int route[SORTIE_MAX_TURNS])
{
  for (int turn = 0; turn < routes->n_turns; turn++)
    {
      route[turn] = choose_step (routes, turn, from);
      from = sortie_spot_get_area (route[turn]);

      float here = routes->payoff.at[route[turn]];

      if (here > 0 && here >= sortie_routes_weigh_onward (routes, turn, from))
        return turn + 1;
    }

  return routes->n_turns;
}
