/* The map of the tactical display. */

#include "support/rule-test.h"

static SortieArea
turn_right (SortieArea area)
{
  if (area >= SORTIE_AREA_NORTH_NORTHEAST)
    return SORTIE_AREA_NORTH_NORTHEAST + (area - SORTIE_AREA_NORTH_NORTHEAST + 2) % 8;
  if (area >= SORTIE_AREA_NORTH)
    return SORTIE_AREA_NORTH + (area - SORTIE_AREA_NORTH + 2) % 8;

  return area == SORTIE_AREA_CENTER ? area : SORTIE_AREA_NORTH_APPROACH + area % 4;
}

/* One round of the Floyd-Warshall algorithm. */
static void
shorten (int steps[SORTIE_N_AREAS][SORTIE_N_AREAS], int via)
{
  for (int from = 0; from < SORTIE_N_AREAS; from++)
    for (int to = 0; to < SORTIE_N_AREAS; to++)
      steps[from][to] = MIN (steps[from][to], steps[from][via] + steps[via][to]);
}

/* The borders of the northern quarter; the other three are the same, turned. */
static gboolean
touch (SortieArea inner, SortieArea outer)
{
  static const SortieArea borders[][2] = {
    { SORTIE_AREA_CENTER, SORTIE_AREA_NORTH_APPROACH },
    { SORTIE_AREA_NORTH_APPROACH, SORTIE_AREA_EAST_APPROACH },
    { SORTIE_AREA_NORTH_APPROACH, SORTIE_AREA_NORTHWEST },
    { SORTIE_AREA_NORTH_APPROACH, SORTIE_AREA_NORTH },
    { SORTIE_AREA_NORTH_APPROACH, SORTIE_AREA_NORTHEAST },
    { SORTIE_AREA_NORTHWEST, SORTIE_AREA_NORTH },
    { SORTIE_AREA_NORTH, SORTIE_AREA_NORTHEAST },
    { SORTIE_AREA_NORTHWEST, SORTIE_AREA_NORTH_NORTHWEST },
    { SORTIE_AREA_NORTH, SORTIE_AREA_NORTH_NORTHWEST },
    { SORTIE_AREA_NORTH, SORTIE_AREA_NORTH_NORTHEAST },
    { SORTIE_AREA_NORTHEAST, SORTIE_AREA_NORTH_NORTHEAST },
    { SORTIE_AREA_NORTH_NORTHWEST, SORTIE_AREA_NORTH_NORTHEAST },
    { SORTIE_AREA_NORTH_NORTHEAST, SORTIE_AREA_EAST_NORTHEAST },
  };

  for (int quarter = 0; quarter < 4; quarter++)
    {
      EACH_ROW (border, borders)
        if ((*border)[0] == inner && (*border)[1] == outer)
          return TRUE;

      inner = turn_right (inner);
      outer = turn_right (outer);
    }

  return FALSE;
}

RULE_TEST ("/leader/area/range-is-the-shortest-path")
{
  int steps[SORTIE_N_AREAS][SORTIE_N_AREAS];

  for (int from = 0; from < SORTIE_N_AREAS; from++)
    for (int to = 0; to < SORTIE_N_AREAS; to++)
      steps[from][to] = touch (from, to) || touch (to, from) ? 1 : SORTIE_N_AREAS * (from != to);

  for (int via = 0; via < SORTIE_N_AREAS; via++)
    shorten (steps, via);

  for (int from = 0; from < SORTIE_N_AREAS; from++)
    for (int to = 0; to < SORTIE_N_AREAS; to++)
      g_assert_cmpint (sortie_area_distance (from, to), ==, steps[from][to]);
}

RULE_TEST ("/leader/area/has-four-rings")
{
  int counts[4] = { 0 };

  for (int area = 0; area < SORTIE_N_AREAS; area++)
    counts[sortie_area_get_ring (area)]++;

  g_assert_cmpint (counts[SORTIE_RING_CENTER], ==, 1);
  g_assert_cmpint (counts[SORTIE_RING_APPROACH], ==, 4);
  g_assert_cmpint (counts[SORTIE_RING_PRE_APPROACH], ==, 8);
  g_assert_cmpint (counts[SORTIE_RING_STAND_OFF], ==, 8);
}
