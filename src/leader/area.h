/* The tactical display: a center, four approaches around it, eight pre-approaches, and in some
 * games eight stand-off areas, two on each side. */
#pragma once

#include "core/term.h"
#include "leader/marks.h"

G_BEGIN_DECLS

/* Each ring runs clockwise from the north. */
typedef enum
{
  SORTIE_AREA_CENTER,
  SORTIE_AREA_NORTH_APPROACH,
  SORTIE_AREA_EAST_APPROACH,
  SORTIE_AREA_SOUTH_APPROACH,
  SORTIE_AREA_WEST_APPROACH,
  SORTIE_AREA_NORTH,
  SORTIE_AREA_NORTHEAST,
  SORTIE_AREA_EAST,
  SORTIE_AREA_SOUTHEAST,
  SORTIE_AREA_SOUTH,
  SORTIE_AREA_SOUTHWEST,
  SORTIE_AREA_WEST,
  SORTIE_AREA_NORTHWEST,
  SORTIE_AREA_NORTH_NORTHEAST,
  SORTIE_AREA_EAST_NORTHEAST,
  SORTIE_AREA_EAST_SOUTHEAST,
  SORTIE_AREA_SOUTH_SOUTHEAST,
  SORTIE_AREA_SOUTH_SOUTHWEST,
  SORTIE_AREA_WEST_SOUTHWEST,
  SORTIE_AREA_WEST_NORTHWEST,
  SORTIE_AREA_NORTH_NORTHWEST,
} SortieArea;

#define SORTIE_N_INNER_AREAS (SORTIE_AREA_NORTHWEST + 1)
#define SORTIE_N_AREAS (SORTIE_AREA_NORTH_NORTHWEST + 1)

/* Of each of the two outer rings. */
#define SORTIE_RING_SIZE 8

typedef enum
{
  SORTIE_RING_CENTER,
  SORTIE_RING_APPROACH,
  SORTIE_RING_PRE_APPROACH,
  SORTIE_RING_STAND_OFF,
} SortieRing;

extern const SortieKind sortie_areas;

static inline SortieRef
sortie_area_ref (SortieArea area)
{
  return sortie_ref_word (&sortie_areas, (int)area);
}

SortieRing sortie_area_get_ring (SortieArea area);

/* The direction of the area's middle, in eighths of a turn clockwise from the north. A stand-off
 * area has its middle half an eighth further on, and touches the pre-approach to either side. */
int sortie_area_get_bearing (SortieArea area);

/* The bearing of the side that a stand-off area is on: 0, 2, 4 or 6. */
int sortie_area_get_side (SortieArea area);

/* The length of the shortest path; adjacent areas are 1 apart. */
int sortie_area_distance (SortieArea from, SortieArea to);

G_END_DECLS
