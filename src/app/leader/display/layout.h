/* Places things on the board so that none covers another. Sizes go in and places come out; nothing
 * here knows a widget. */
#pragma once

#include "app/leader/display/shape.h"

G_BEGIN_DECLS

/* One counter at scale 1. */
#define SORTIE_COUNTER_WIDTH 68.0F
#define SORTIE_COUNTER_HEIGHT 62.0F
#define SORTIE_TARGET_WIDTH 108.0F
#define SORTIE_TARGET_HEIGHT 88.0F

#define SORTIE_MAX_SPOTS 128

typedef struct
{
  int area;             /* a SortieArea, or SORTIE_TRAY */
  graphene_size_t size; /* at scale 1; only the first of an area may be taller than a counter */

  graphene_rect_t rect; /* the result */
} SortieFootprint;

/* The scale of counters that have room, on a board of @size. */
float sortie_layout_get_scale (graphene_size_t size);

/* Fills in each rect. A crowded area grows at the cost of emptier ones, and then its counters
 * shrink by steps. */
SortieShape
sortie_layout_arrange (graphene_size_t size, int n_areas, SortieFootprint *spots, int n_spots);

typedef struct
{
  graphene_rect_t rect;
  float weight; /* how bad it is to cover; 1 for an ordinary counter */
} SortieObstacle;

/* A place for @size within @bounds, as close to @anchor as it can be while covering little. */
graphene_rect_t sortie_layout_find_room (graphene_size_t size,
                                         const graphene_rect_t *bounds,
                                         const graphene_rect_t *anchor,
                                         const SortieObstacle *obstacles,
                                         int n_obstacles);

/* The same within @area, near its middle. */
graphene_rect_t sortie_layout_find_room_in (graphene_size_t size,
                                            const SortieShape *shape,
                                            SortieArea area,
                                            const SortieObstacle *obstacles,
                                            int n_obstacles);

G_END_DECLS
