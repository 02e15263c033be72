/* Where the 13 areas lie on a board of some size. */
#pragma once

#include <cairo.h>
#include <graphene.h>

#include "leader/area.h"

G_BEGIN_DECLS

/* Off the rings: the tray below them, for aircraft on their way to or from the target. */
#define SORTIE_TRAY SORTIE_N_INNER_AREAS

typedef struct
{
  graphene_point_t middle;
  graphene_size_t radius; /* of the outer rim, which is an ellipse */
  float center;           /* the center's rim, as a part of @radius */
  float approach;         /* the approaches' rim, likewise */
  float spread;           /* half the angle of the north, east, south and west pre-approaches */
  float gape;             /* half the angle of the north and south approaches */
} SortieShape;

typedef struct
{
  float left;
  float right;
} SortieSpan;

/* The point at @distance (1 is the outer rim) in the direction of @area. */
graphene_point_t sortie_shape_locate (const SortieShape *shape, SortieArea area, float distance);
graphene_point_t sortie_shape_get_middle (const SortieShape *shape, SortieArea area);
graphene_rect_t sortie_shape_get_bounds (const SortieShape *shape, SortieArea area);

gboolean sortie_shape_contains (const SortieShape *shape, SortieArea area, float x, float y);

/* Where a row from @top to @bottom lies wholly in @area. An inner ring may cut it in two. */
int sortie_shape_find_spans (
    const SortieShape *shape, SortieArea area, float top, float bottom, SortieSpan spans[2]);

/* Adds the outline of @area to the path. */
void sortie_shape_trace (const SortieShape *shape, SortieArea area, cairo_t *cr);

SortieShape sortie_shape_blend (const SortieShape *from, const SortieShape *to, float progress);
gboolean sortie_shape_equal (const SortieShape *a, const SortieShape *b);

G_END_DECLS
