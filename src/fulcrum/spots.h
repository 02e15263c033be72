/* Places in the sky, and sets of them, so that a rule of reach can speak of all at once. */
#pragma once

#include "leader/pilot.h"

G_BEGIN_DECLS

#define SORTIE_N_ALTITUDES (SORTIE_ALTITUDE_LOW + 1)

/* The number of areas, rounded up. */
#define SORTIE_LAYER_SIZE 24

/* A spot is an area at an altitude, and has a number. */
static inline int
sortie_spot_at (SortieArea area, SortieAltitude altitude)
{
  return SORTIE_LAYER_SIZE * altitude + area;
}

static inline SortieArea
sortie_spot_get_area (int spot)
{
  return spot < SORTIE_LAYER_SIZE ? spot : spot - SORTIE_LAYER_SIZE;
}

static inline int
sortie_pilot_get_spot (const SortiePilot *pilot)
{
  return sortie_spot_at (pilot->flight.area, pilot->flight.altitude);
}

/* A flag for each spot. */
typedef guint64 SortieSpots;

#define SORTIE_HIGH_SPOTS ((G_GUINT64_CONSTANT (1) << SORTIE_N_AREAS) - 1)
#define SORTIE_LOW_SPOTS (SORTIE_HIGH_SPOTS << SORTIE_LAYER_SIZE)
#define SORTIE_ALL_SPOTS (SORTIE_HIGH_SPOTS | SORTIE_LOW_SPOTS)

/* The numbers of the flags that are set, from the lowest. */
#define SORTIE_EACH_FLAG(flag, flags)                                                              \
  for (guint64 flag##_rest = (flags); flag##_rest != 0; flag##_rest = 0)                           \
    for (int (flag); flag##_rest != 0 && ((flag) = __builtin_ctzll (flag##_rest), TRUE);           \
         flag##_rest &= flag##_rest - 1)

static inline gboolean
sortie_spots_have (SortieSpots spots, int spot)
{
  return (spots >> spot & 1) != 0;
}

/* @areas and @altitudes are flags. */
static inline SortieSpots
sortie_spots_in (guint areas)
{
  return (SortieSpots)areas << SORTIE_LAYER_SIZE | areas;
}

static inline SortieSpots
sortie_spots_at (guint altitudes)
{
  return (sortie_flags_have (altitudes, SORTIE_ALTITUDE_HIGH) ? SORTIE_HIGH_SPOTS : 0)
         | (sortie_flags_have (altitudes, SORTIE_ALTITUDE_LOW) ? SORTIE_LOW_SPOTS : 0);
}

static inline SortieSpots
sortie_spots_in_ring (SortieRing ring)
{
  static const SortieArea firsts[] = { SORTIE_AREA_CENTER, SORTIE_AREA_NORTH_APPROACH,
                                       SORTIE_AREA_NORTH, SORTIE_N_INNER_AREAS, SORTIE_N_AREAS };

  return sortie_spots_in ((1U << firsts[ring + 1]) - (1U << firsts[ring]));
}

/* Those that are at most @range from @area; none if that is negative. */
SortieSpots sortie_spots_within (SortieArea area, int range);

G_END_DECLS
