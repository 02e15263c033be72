#include "players/fulcrum/route.h"

/* A turn's delay keeps the whole flight under fire, and leaves one try fewer. */
#define PATIENCE 0.82F

#define N_APPROACHES 4

/* Sets each area of @next to the best of @worths in it and the areas that it touches. Going round
 * the rings, two neighbors are compared once for all the areas that touch both. */
static inline void
look_around (const SortieLayer *worths, SortieLayer *next)
{
  const float *approach = &worths->at[SORTIE_AREA_NORTH_APPROACH];
  const float *inner = &worths->at[SORTIE_AREA_NORTH];
  const float *outer = &worths->at[SORTIE_N_INNER_AREAS];
  float center = worths->at[SORTIE_AREA_CENTER];
  float approaches[N_APPROACHES];
  float inners[SORTIE_RING_SIZE];
  float outers[SORTIE_RING_SIZE];

#pragma GCC unroll 8
  for (int i = 0; i < SORTIE_RING_SIZE; i++)
    {
      approaches[i / 2] = MAX (approach[i / 2], approach[(i / 2 + 1) % N_APPROACHES]);
      inners[i] = MAX (inner[i], inner[(i + 1) % SORTIE_RING_SIZE]);
      outers[i] = MAX (outer[i], outer[(i + 1) % SORTIE_RING_SIZE]);
    }

  next->at[SORTIE_AREA_CENTER] = MAX (center, MAX (approaches[0], approaches[2]));

#pragma GCC unroll 8
  for (int i = 0; i < SORTIE_RING_SIZE; i++)
    {
      int before = (i + SORTIE_RING_SIZE - 1) % SORTIE_RING_SIZE;
      float abreast = MAX (inners[before], inners[i]);
      float inward = i % 2 == 0 ? approach[i / 2] : approaches[i / 2];

      next->at[SORTIE_N_INNER_AREAS + i] = MAX (inners[i], MAX (outers[before], outers[i]));
      next->at[SORTIE_AREA_NORTH + i] = MAX (abreast, MAX (inward, outers[before]));

      if (i % 2 == 0)
        next->at[SORTIE_AREA_NORTH_APPROACH + i / 2] =
            MAX (MAX (center, abreast), MAX (approaches[before / 2], approaches[i / 2]));
    }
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

/* Of equal steps, staying comes first, then the area nearest to the center, and High. */
static int
choose_step (const SortieRoutes *routes, int turn, SortieArea from)
{
  const float *fire = routes->fire->at;
  float best_worth = -G_MAXFLOAT;
  int best = from;

  SORTIE_EACH_FLAG (area, sortie_spots_within (from, 1) & SORTIE_HIGH_SPOTS)
    for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
      {
        int spot = sortie_spot_at (area, altitude);
        float worth = sortie_routes_weigh (routes, turn, spot) - routes->share * fire[spot];

        if (worth > best_worth
            || (worth == best_worth && area == (int)from && sortie_spot_get_area (best) != from))
          {
            best_worth = worth;
            best = spot;
          }
      }

  return best;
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
