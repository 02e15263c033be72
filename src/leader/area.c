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
                                NC_ ("area", "Northwest pre-approach") }, );

SortieRing
sortie_area_get_ring (SortieArea area)
{
  if (area == SORTIE_AREA_CENTER)
    return SORTIE_RING_CENTER;

  return area < SORTIE_AREA_NORTH ? SORTIE_RING_APPROACH : SORTIE_RING_PRE_APPROACH;
}

int
sortie_area_get_bearing (SortieArea area)
{
  if (area >= SORTIE_AREA_NORTH)
    return (int)area - SORTIE_AREA_NORTH;

  return area == SORTIE_AREA_CENTER ? 0 : 2 * ((int)area - SORTIE_AREA_NORTH_APPROACH);
}

int
sortie_area_distance (SortieArea from, SortieArea to)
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
