#include "app/leader/display/shape.h"

#include <math.h>

#define EIGHTH ((float)G_PI_4)
#define BOUNDS_STEPS 16
#define PAST_THE_FRAME 100.0F

/* An area on the unit circle. Angles run clockwise from the north. */
typedef struct
{
  float inner;
  float outer;
  float first;
  float last;
} Sector;

static gboolean
is_stand_off (SortieArea area)
{
  return sortie_area_get_ring (area) == SORTIE_RING_STAND_OFF;
}

/* Where the stand-off area of that bearing begins. */
static float
get_border (const SortieShape *shape, int bearing)
{
  float lean = bearing % 4 == 1 ? shape->corner - EIGHTH : EIGHTH - shape->corner;

  return (float)bearing * EIGHTH + (bearing % 2 == 1 ? lean : 0);
}

static Sector
get_sector (const SortieShape *shape, SortieArea area)
{
  int bearing = sortie_area_get_bearing (area);
  float angle = (float)bearing * EIGHTH;
  float half = bearing % 2 == 0 ? shape->spread : EIGHTH - shape->spread;

  if (area == SORTIE_AREA_CENTER)
    return (Sector){ 0, shape->center, 0, 8 * EIGHTH };
  if (is_stand_off (area))
    return (Sector){ 1, PAST_THE_FRAME, get_border (shape, bearing),
                     get_border (shape, bearing + 1) };
  if (sortie_area_get_ring (area) == SORTIE_RING_APPROACH)
    {
      half = bearing % 4 == 0 ? shape->gape : 2 * EIGHTH - shape->gape;
      return (Sector){ shape->center, shape->approach, angle - half, angle + half };
    }

  return (Sector){ shape->approach, 1, angle - half, angle + half };
}

graphene_point_t
sortie_shape_project (const SortieShape *shape, float angle, float distance)
{
  return (graphene_point_t){ shape->middle.x + shape->radius.width * distance * sinf (angle),
                             shape->middle.y - shape->radius.height * distance * cosf (angle) };
}

/* How far out the frame lies at @angle. */
static float
measure_to_frame (const SortieShape *shape, float angle)
{
  return 1
         / MAX (fabsf (sinf (angle)) * shape->radius.width / shape->frame.width,
                fabsf (cosf (angle)) * shape->radius.height / shape->frame.height);
}

/* The outer edge of a stand-off area, which may turn a corner of the frame. */
static void
list_frame_points (const SortieShape *shape, Sector sector, graphene_point_t points[3])
{
  float middle = (sector.first + sector.last) / 2;
  float corner = atan2f (copysignf (shape->frame.width / shape->radius.width, sinf (middle)),
                         copysignf (shape->frame.height / shape->radius.height, cosf (middle)));

  corner = fmodf (corner + 8 * EIGHTH, 8 * EIGHTH);

  float angles[] = { sector.first, CLAMP (corner, sector.first, sector.last), sector.last };

  for (int i = 0; i < 3; i++)
    points[i] = sortie_shape_project (shape, angles[i], measure_to_frame (shape, angles[i]));
}

graphene_point_t
sortie_shape_get_middle (const SortieShape *shape, SortieArea area)
{
  Sector sector = get_sector (shape, area);
  float angle = (sector.first + sector.last) / 2;

  if (area == SORTIE_AREA_CENTER)
    return shape->middle;

  /* A stand-off area is deepest toward the corner. */
  if (is_stand_off (area))
    {
      angle += (sortie_area_get_bearing (area) % 2 == 0 ? EIGHTH : -EIGHTH) / 6;
      sector.outer = measure_to_frame (shape, angle);
    }

  return sortie_shape_project (shape, angle, (sector.inner + sector.outer) / 2);
}

graphene_rect_t
sortie_shape_get_bounds (const SortieShape *shape, SortieArea area)
{
  Sector sector = get_sector (shape, area);
  graphene_rect_t bounds = { sortie_shape_get_middle (shape, area), { 0, 0 } };

  for (int i = 0; i <= BOUNDS_STEPS; i++)
    {
      float angle = sector.first + (sector.last - sector.first) * (float)i / BOUNDS_STEPS;
      graphene_point_t inner = sortie_shape_project (shape, angle, sector.inner);
      graphene_point_t outer =
          sortie_shape_project (shape, angle, is_stand_off (area) ? 1 : sector.outer);

      graphene_rect_expand (&bounds, &inner, &bounds);
      graphene_rect_expand (&bounds, &outer, &bounds);
    }

  if (is_stand_off (area))
    {
      graphene_point_t points[3];

      list_frame_points (shape, sector, points);
      for (int i = 0; i < 3; i++)
        graphene_rect_expand (&bounds, &points[i], &bounds);
    }

  return bounds;
}

gboolean
sortie_shape_contains (const SortieShape *shape, SortieArea area, float x, float y)
{
  Sector sector = get_sector (shape, area);
  float east = (x - shape->middle.x) / shape->radius.width;
  float north = (shape->middle.y - y) / shape->radius.height;
  float distance = hypotf (east, north);
  float turn = fmodf (atan2f (east, north) - sector.first + 16 * EIGHTH, 8 * EIGHTH);

  if (is_stand_off (area)
      && (fabsf (x - shape->middle.x) >= shape->frame.width
          || fabsf (y - shape->middle.y) >= shape->frame.height))
    return FALSE;

  return distance >= sector.inner && distance < sector.outer && turn < sector.last - sector.first;
}

/* Narrows @span to the x for which @slope * x >= @limit. */
static void
narrow (SortieChord *span, float slope, float limit)
{
  if (slope > 0)
    span->left = MAX (span->left, limit / slope);
  else
    span->right = MIN (span->right, limit / slope);
}

int
sortie_shape_find_spans (
    const SortieShape *shape, SortieArea area, float top, float bottom, SortieChord spans[2])
{
  Sector sector = get_sector (shape, area);
  float edges[] = { (shape->middle.y - top) / shape->radius.height,
                    (shape->middle.y - bottom) / shape->radius.height };
  float farthest = MAX (fabsf (edges[0]), fabsf (edges[1]));
  float nearest = fabsf (CLAMP (0, edges[1], edges[0]));
  int n_spans = 0;

  if (farthest >= (is_stand_off (area) ? shape->frame.height / shape->radius.height : sector.outer))
    return 0;

  float reach = is_stand_off (area) ? shape->frame.width / shape->radius.width
                                    : sqrtf (sector.outer * sector.outer - farthest * farthest);
  SortieChord whole = { -reach, reach };

  /* No float is exactly a right angle, so neither cosine is 0. */
  for (int i = 0; i < 2 && area != SORTIE_AREA_CENTER; i++)
    {
      narrow (&whole, cosf (sector.first), edges[i] * sinf (sector.first));
      narrow (&whole, -cosf (sector.last), -edges[i] * sinf (sector.last));
    }

  SortieChord parts[2] = { whole, { 0, 0 } };

  if (nearest < sector.inner)
    {
      float hole = sqrtf (sector.inner * sector.inner - nearest * nearest);

      parts[0].right = MIN (whole.right, -hole);
      parts[1] = (SortieChord){ MAX (whole.left, hole), whole.right };
    }

  for (int i = 0; i < 2; i++)
    if (parts[i].left < parts[i].right)
      spans[n_spans++] = (SortieChord){ shape->middle.x + parts[i].left * shape->radius.width,
                                        shape->middle.x + parts[i].right * shape->radius.width };

  return n_spans;
}

void
sortie_shape_trace (const SortieShape *shape, SortieArea area, cairo_t *cr)
{
  Sector sector = get_sector (shape, area);

  cairo_new_sub_path (cr);
  if (is_stand_off (area))
    {
      graphene_point_t points[3];

      list_frame_points (shape, sector, points);
      for (int i = 0; i < 3; i++)
        cairo_line_to (cr, points[i].x, points[i].y);
    }

  cairo_save (cr);
  cairo_translate (cr, shape->middle.x, shape->middle.y);
  cairo_scale (cr, shape->radius.width, shape->radius.height);
  cairo_rotate (cr, -G_PI_2);
  if (!is_stand_off (area))
    cairo_arc (cr, 0, 0, sector.outer, sector.first, sector.last);
  if (area != SORTIE_AREA_CENTER)
    cairo_arc_negative (cr, 0, 0, sector.inner, sector.last, sector.first);
  cairo_close_path (cr);
  cairo_restore (cr);
}

SortieShape
sortie_shape_blend (const SortieShape *from, const SortieShape *to, float progress)
{
  SortieShape shape = {
    .center = from->center + (to->center - from->center) * progress,
    .approach = from->approach + (to->approach - from->approach) * progress,
    .spread = from->spread + (to->spread - from->spread) * progress,
    .gape = from->gape + (to->gape - from->gape) * progress,
    .corner = from->corner + (to->corner - from->corner) * progress,
  };

  graphene_point_interpolate (&from->middle, &to->middle, progress, &shape.middle);
  graphene_size_interpolate (&from->radius, &to->radius, progress, &shape.radius);
  graphene_size_interpolate (&from->frame, &to->frame, progress, &shape.frame);

  return shape;
}

gboolean
sortie_shape_equal (const SortieShape *a, const SortieShape *b)
{
  return graphene_point_equal (&a->middle, &b->middle)
         && graphene_size_equal (&a->radius, &b->radius) && a->center == b->center
         && a->approach == b->approach && a->spread == b->spread && a->gape == b->gape
         && graphene_size_equal (&a->frame, &b->frame) && a->corner == b->corner;
}
