#include "players/fulcrum/route.h"

/* A turn's delay keeps the whole flight under fire, and leaves one try fewer. */
#define PATIENCE 0.82

/* An area itself, and those that it touches. */
typedef struct
{
  SortieArea areas[SORTIE_N_AREAS];
  int n_areas;
} Steps;

static const Steps *
get_steps (SortieArea from)
{
  static Steps steps[SORTIE_N_AREAS];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (SortieArea a = 0; a < SORTIE_N_AREAS; a++)
        for (int distance = 0; distance <= 1; distance++)
          for (SortieArea b = 0; b < SORTIE_N_AREAS; b++)
            if (sortie_area_distance (a, b) == distance)
              steps[a].areas[steps[a].n_areas++] = b;

      g_once_init_leave (&ready, TRUE);
    }

  return &steps[from];
}

static SortieSpot
choose_step (const SortieMap *worths, SortieArea from)
{
  const Steps *steps = get_steps (from);
  SortieSpot best = { from };

  for (int i = 0; i < steps->n_areas; i++)
    for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
      if (worths->at[steps->areas[i]][altitude] > SORTIE_MAP_AT (worths, best))
        best = (SortieSpot){ steps->areas[i], altitude };

  return best;
}

/* Of going on from @area after @turn. */
static double
weigh_going_on (const SortieRoutes *routes, int turn, SortieArea area)
{
  if (turn + 1 >= routes->n_turns)
    return 0;

  SortieSpot step = choose_step (&routes->worths[turn + 1], area);
  double worth = SORTIE_MAP_AT (&routes->worths[turn + 1], step);

  return worth > 0 ? PATIENCE * worth : worth;
}

void
sortie_routes_plan (
    SortieRoutes *routes, const SortieMap *fire, double share, const SortieMap *payoff, int n_turns)
{
  routes->payoff = payoff;
  routes->n_turns = n_turns;

  for (int turn = n_turns - 1; turn >= 0; turn--)
    for (SortieArea area = 0; area < SORTIE_N_AREAS; area++)
      {
        double going_on = weigh_going_on (routes, turn, area);

        for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
          {
            double here = payoff->at[area][altitude];

            routes->worths[turn].at[area][altitude] =
                (here > 0 ? MAX (here, going_on) : going_on) - share * fire->at[area][altitude];
          }
      }
}

int
sortie_routes_follow (const SortieRoutes *routes,
                      SortieArea from,
                      SortieSpot route[SORTIE_MAX_TURNS])
{
  for (int turn = 0; turn < routes->n_turns; turn++)
    {
      route[turn] = choose_step (&routes->worths[turn], from);
      from = route[turn].area;

      double here = SORTIE_MAP_AT (routes->payoff, route[turn]);

      if (here > 0 && here >= weigh_going_on (routes, turn, from))
        return turn + 1;
    }

  return routes->n_turns;
}
