#include "fulcrum/spots.h"

/* No two areas are further apart. */
#define MAX_DISTANCE 4

static SortieSpots within[SORTIE_N_AREAS][MAX_DISTANCE + 1];

__attribute__ ((constructor)) static void
measure_display (void)
{
  for (SortieArea from = 0; from < SORTIE_N_AREAS; from++)
    for (SortieArea to = 0; to < SORTIE_N_AREAS; to++)
      for (int range = sortie_area_distance (from, to); range <= MAX_DISTANCE; range++)
        within[from][range] |= sortie_spots_in (1U << to);
}

SortieSpots
sortie_spots_within (SortieArea area, int range)
{
  return range >= 0 ? within[area][MIN (range, MAX_DISTANCE)] : 0;
}
