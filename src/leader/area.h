/* The tactical display: a center, four approaches around it, and eight pre-approaches. */
#pragma once

#include "core/term.h"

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
} SortieArea;

#define SORTIE_N_AREAS (SORTIE_AREA_NORTHWEST + 1)

typedef enum
{
  SORTIE_RING_CENTER,
  SORTIE_RING_APPROACH,
  SORTIE_RING_PRE_APPROACH,
} SortieRing;

extern const SortieKind sortie_areas;

static inline SortieRef
sortie_area_ref (SortieArea area)
{
  return sortie_ref_word (&sortie_areas, (int)area);
}

SortieRing sortie_area_get_ring (SortieArea area);

/* The direction of the area's middle, in eighths of a turn clockwise from the north. */
int sortie_area_get_bearing (SortieArea area);

/* The length of the shortest path; adjacent areas are 1 apart. */
int sortie_area_distance (SortieArea from, SortieArea to);

G_END_DECLS
