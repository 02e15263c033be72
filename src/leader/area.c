#include "leader/area.h"

#include <glib/gi18n.h>

SORTIE_DEFINE_VOCABULARY (
    sortie_areas,
    "area",
    [SORTIE_AREA_CENTER] = { &sortie_areas, "center", NC_ ("area", "Center") },
    [SORTIE_AREA_NORTH_APPROACH] = { &sortie_areas, "north-approach",
                                     NC_ ("area", "North approach") },
    [SORTIE_AREA_EAST_APPROACH] = { &sortie_areas, "east-approach", NC_ ("area", "East approach") },
    [SORTIE_AREA_SOUTH_APPROACH] = { &sortie_areas, "south-approach",
                                     NC_ ("area", "South approach") },
    [SORTIE_AREA_WEST_APPROACH] = { &sortie_areas, "west-approach", NC_ ("area", "West approach") },
    [SORTIE_AREA_NORTH] = { &sortie_areas, "north", NC_ ("area", "North pre-approach") },
    [SORTIE_AREA_NORTHEAST] = { &sortie_areas, "northeast",
                                NC_ ("area", "Northeast pre-approach") },
    [SORTIE_AREA_EAST] = { &sortie_areas, "east", NC_ ("area", "East pre-approach") },
    [SORTIE_AREA_SOUTHEAST] = { &sortie_areas, "southeast",
                                NC_ ("area", "Southeast pre-approach") },
    [SORTIE_AREA_SOUTH] = { &sortie_areas, "south", NC_ ("area", "South pre-approach") },
    [SORTIE_AREA_SOUTHWEST] = { &sortie_areas, "southwest",
                                NC_ ("area", "Southwest pre-approach") },
    [SORTIE_AREA_WEST] = { &sortie_areas, "west", NC_ ("area", "West pre-approach") },
    [SORTIE_AREA_NORTHWEST] = { &sortie_areas, "northwest",
                                NC_ ("area", "Northwest pre-approach") },
    [SORTIE_AREA_NORTH_NORTHEAST] = { &sortie_areas, "north-northeast",
                                      NC_ ("area", "North-northeast stand-off"),
                                      SORTIE_FULCRUM_ONLY },
    [SORTIE_AREA_EAST_NORTHEAST] = { &sortie_areas, "east-northeast",
                                     NC_ ("area", "East-northeast stand-off"),
                                     SORTIE_FULCRUM_ONLY },
    [SORTIE_AREA_EAST_SOUTHEAST] = { &sortie_areas, "east-southeast",
                                     NC_ ("area", "East-southeast stand-off"),
                                     SORTIE_FULCRUM_ONLY },
    [SORTIE_AREA_SOUTH_SOUTHEAST] = { &sortie_areas, "south-southeast",
                                      NC_ ("area", "South-southeast stand-off"),
                                      SORTIE_FULCRUM_ONLY },
    [SORTIE_AREA_SOUTH_SOUTHWEST] = { &sortie_areas, "south-southwest",
                                      NC_ ("area", "South-southwest stand-off"),
                                      SORTIE_FULCRUM_ONLY },
    [SORTIE_AREA_WEST_SOUTHWEST] = { &sortie_areas, "west-southwest",
                                     NC_ ("area", "West-southwest stand-off"),
                                     SORTIE_FULCRUM_ONLY },
    [SORTIE_AREA_WEST_NORTHWEST] = { &sortie_areas, "west-northwest",
                                     NC_ ("area", "West-northwest stand-off"),
                                     SORTIE_FULCRUM_ONLY },
    [SORTIE_AREA_NORTH_NORTHWEST] = { &sortie_areas, "north-northwest",
                                      NC_ ("area", "North-northwest stand-off"),
                                      SORTIE_FULCRUM_ONLY }, );

SortieRing
sortie_area_get_ring (SortieArea area)
{
  if (area == SORTIE_AREA_CENTER)
    return SORTIE_RING_CENTER;

  if (area >= SORTIE_N_INNER_AREAS)
    return SORTIE_RING_STAND_OFF;

  return area < SORTIE_AREA_NORTH ? SORTIE_RING_APPROACH : SORTIE_RING_PRE_APPROACH;
}

int
sortie_area_get_bearing (SortieArea area)
{
  if (area >= SORTIE_AREA_NORTH)
    return ((int)area - SORTIE_AREA_NORTH) % SORTIE_RING_SIZE;

  return area == SORTIE_AREA_CENTER ? 0 : 2 * ((int)area - SORTIE_AREA_NORTH_APPROACH);
}

int
sortie_area_get_side (SortieArea area)
{
  return (sortie_area_get_bearing (area) + 1) / 2 * 2 % SORTIE_RING_SIZE;
}

static int
measure_inside (SortieArea from, SortieArea to)
{
  SortieArea inner = MIN (from, to);
  SortieArea outer = MAX (from, to);
  int turn = ABS (sortie_area_get_bearing (inner) - sortie_area_get_bearing (outer));
  int eighths = MIN (turn, 8 - turn);

  if (inner == SORTIE_AREA_CENTER)
    return (int)sortie_area_get_ring (outer);
  if (sortie_area_get_ring (outer) == SORTIE_RING_APPROACH)
    return eighths / 2;

  /* An approach touches the pre-approach behind it and the diagonal one to either side. */
  if (sortie_area_get_ring (inner) == SORTIE_RING_APPROACH)
    return 1 + eighths / 2;

  /* Opposite diagonals each touch one of two neighboring approaches, which saves a step. */
  return eighths == 4 && sortie_area_get_bearing (inner) % 2 == 1 ? 3 : eighths;
}

/* A stand-off area is left by one of the two pre-approaches that it touches. */
static int
measure_inward (SortieArea from, SortieArea inner)
{
  if (from < SORTIE_N_INNER_AREAS)
    return measure_inside (from, inner);

  int bearing = sortie_area_get_bearing (from);
  int left = measure_inside (SORTIE_AREA_NORTH + bearing, inner);
  int right = measure_inside (SORTIE_AREA_NORTH + (bearing + 1) % SORTIE_RING_SIZE, inner);

  return 1 + MIN (left, right);
}

int
sortie_area_distance (SortieArea from, SortieArea to)
{
  SortieArea inner = MIN (from, to);
  SortieArea outer = MAX (from, to);

  if (inner < SORTIE_N_INNER_AREAS)
    return measure_inward (outer, inner);

  /* No way through the inner rings is shorter than the way around. */
  int turn = (int)outer - (int)inner;

  return MIN (turn, SORTIE_RING_SIZE - turn);
}
