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

/* Rows and columns are both in the order of SortieArea. An approach touches its neighbors, the
 * pre-approach behind it and the diagonal one to either side. */
static const guint8 distances[SORTIE_N_AREAS][SORTIE_N_AREAS] = {
  { 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3 }, /* center */
  { 1, 0, 1, 2, 1, 1, 1, 2, 2, 3, 2, 2, 1, 2, 2, 3, 3, 3, 3, 2, 2 }, /* north approach */
  { 1, 1, 0, 1, 2, 2, 1, 1, 1, 2, 2, 3, 2, 2, 2, 2, 2, 3, 3, 3, 3 }, /* east approach */
  { 1, 2, 1, 0, 1, 3, 2, 2, 1, 1, 1, 2, 2, 3, 3, 2, 2, 2, 2, 3, 3 }, /* south approach */
  { 1, 1, 2, 1, 0, 2, 2, 3, 2, 2, 1, 1, 1, 3, 3, 3, 3, 2, 2, 2, 2 }, /* west approach */
  { 2, 1, 2, 3, 2, 0, 1, 2, 3, 4, 3, 2, 1, 1, 2, 3, 4, 4, 3, 2, 1 }, /* N */
  { 2, 1, 1, 2, 2, 1, 0, 1, 2, 3, 3, 3, 2, 1, 1, 2, 3, 4, 4, 3, 2 }, /* NE */
  { 2, 2, 1, 2, 3, 2, 1, 0, 1, 2, 3, 4, 3, 2, 1, 1, 2, 3, 4, 4, 3 }, /* E */
  { 2, 2, 1, 1, 2, 3, 2, 1, 0, 1, 2, 3, 3, 3, 2, 1, 1, 2, 3, 4, 4 }, /* SE */
  { 2, 3, 2, 1, 2, 4, 3, 2, 1, 0, 1, 2, 3, 4, 3, 2, 1, 1, 2, 3, 4 }, /* S */
  { 2, 2, 2, 1, 1, 3, 3, 3, 2, 1, 0, 1, 2, 4, 4, 3, 2, 1, 1, 2, 3 }, /* SW */
  { 2, 2, 3, 2, 1, 2, 3, 4, 3, 2, 1, 0, 1, 3, 4, 4, 3, 2, 1, 1, 2 }, /* W */
  { 2, 1, 2, 2, 1, 1, 2, 3, 3, 3, 2, 1, 0, 2, 3, 4, 4, 3, 2, 1, 1 }, /* NW */
  { 3, 2, 2, 3, 3, 1, 1, 2, 3, 4, 4, 3, 2, 0, 1, 2, 3, 4, 3, 2, 1 }, /* NNE */
  { 3, 2, 2, 3, 3, 2, 1, 1, 2, 3, 4, 4, 3, 1, 0, 1, 2, 3, 4, 3, 2 }, /* ENE */
  { 3, 3, 2, 2, 3, 3, 2, 1, 1, 2, 3, 4, 4, 2, 1, 0, 1, 2, 3, 4, 3 }, /* ESE */
  { 3, 3, 2, 2, 3, 4, 3, 2, 1, 1, 2, 3, 4, 3, 2, 1, 0, 1, 2, 3, 4 }, /* SSE */
  { 3, 3, 3, 2, 2, 4, 4, 3, 2, 1, 1, 2, 3, 4, 3, 2, 1, 0, 1, 2, 3 }, /* SSW */
  { 3, 3, 3, 2, 2, 3, 4, 4, 3, 2, 1, 1, 2, 3, 4, 3, 2, 1, 0, 1, 2 }, /* WSW */
  { 3, 2, 3, 3, 2, 2, 3, 4, 4, 3, 2, 1, 1, 2, 3, 4, 3, 2, 1, 0, 1 }, /* WNW */
  { 3, 2, 3, 3, 2, 1, 2, 3, 4, 4, 3, 2, 1, 1, 2, 3, 4, 3, 2, 1, 0 }, /* NNW */
};

int
sortie_area_distance (SortieArea from, SortieArea to)
{
  return distances[from][to];
}
