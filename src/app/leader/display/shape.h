/* Where the areas lie on a board of some size. */
#pragma once

#include <cairo.h>
#include <graphene.h>

#include "leader/area.h"

G_BEGIN_DECLS

/* Off the rings: the tray below them, for aircraft on their way to or from the target. */
#define SORTIE_TRAY SORTIE_N_AREAS

typedef struct
{
  graphene_point_t middle;
  graphene_size_t radius; /* of the pre-approaches' rim, which is an ellipse */
  float center;           /* the center's rim, as a part of @radius */
  float approach;         /* the approaches' rim, likewise */
  float spread;           /* half the angle of the north, east, south and west pre-approaches */
  float gape;             /* half the angle of the north and south approaches */

  /* Stand-off areas fill a rectangle around the ellipse. */
  graphene_size_t frame; /* half its size; 0 in a game without them */
  float corner;          /* the angle of the two northern and of the two southern ones */
} SortieShape;

static inline int
sortie_shape_count_areas (const SortieShape *shape)
{
  return shape->frame.width > 0 ? SORTIE_N_AREAS : SORTIE_N_INNER_AREAS;
}

typedef struct
{
  float left;
  float right;
} SortieChord;

/* The point at @distance (1 is the ellipse) and at @angle, clockwise from the north. */
graphene_point_t sortie_shape_project (const SortieShape *shape, float angle, float distance);
graphene_point_t sortie_shape_get_middle (const SortieShape *shape, SortieArea area);
graphene_rect_t sortie_shape_get_bounds (const SortieShape *shape, SortieArea area);

gboolean sortie_shape_contains (const SortieShape *shape, SortieArea area, float x, float y);

/* Where a row from @top to @bottom lies wholly in @area. An inner ring may cut it in two. */
int sortie_shape_find_spans (
    const SortieShape *shape, SortieArea area, float top, float bottom, SortieChord spans[2]);

/* Adds the outline of @area to the path. */
void sortie_shape_trace (const SortieShape *shape, SortieArea area, cairo_t *cr);

SortieShape sortie_shape_blend (const SortieShape *from, const SortieShape *to, float progress);
gboolean sortie_shape_equal (const SortieShape *a, const SortieShape *b);

G_END_DECLS
