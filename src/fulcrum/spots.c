#include "fulcrum/spots.h"

/* No two areas are further apart. */
#define MAX_DISTANCE 4

/* For the ranges that leave some out. */
static SortieSpots within[SORTIE_N_AREAS][MAX_DISTANCE];

__attribute__ ((constructor)) static void
measure_display (void)
{
  for (SortieArea from = 0; from < SORTIE_N_AREAS; from++)
    for (SortieArea to = 0; to < SORTIE_N_AREAS; to++)
      for (int range = sortie_area_distance (from, to); range < MAX_DISTANCE; range++)
        within[from][range] |= sortie_spots_in (1U << to);
}

SortieSpots
sortie_spots_within (SortieArea area, int range)
{
  if (G_LIKELY (range >= 0 && range < MAX_DISTANCE))
    return within[area][(guint)range];

  return range >= 0 ? SORTIE_ALL_SPOTS : 0;
}
