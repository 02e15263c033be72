#include "app/leader/display/backdrop.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/leader/display/counter.h"

static const char *const compass[] = {
  NC_ ("compass", "N"), NC_ ("compass", "NE"), NC_ ("compass", "E"), NC_ ("compass", "SE"),
  NC_ ("compass", "S"), NC_ ("compass", "SW"), NC_ ("compass", "W"), NC_ ("compass", "NW"),
};

void
sortie_backdrop_paint_compass (const SortiePainter *painter,
                               const SortieShape *shape,
                               float distance,
                               float scale)
{
  for (int i = 0; i < (int)G_N_ELEMENTS (compass); i++)
    {
      graphene_point_t at = sortie_shape_project (shape, (float)(i * G_PI_4), distance);

      sortie_paint_text (painter, g_dpgettext2 (NULL, "compass", compass[i]),
                         sortie_rect_around (at.x, at.y, 40 * scale, 0), 11.5F * scale,
                         PANGO_WEIGHT_BOLD, painter->ink);
    }
}

void
sortie_backdrop_paint_rings (const SortiePainter *painter,
                             const SortieShape *shape,
                             gboolean at_sea,
                             float scale)
{
  gboolean contrast = sortie_is_high_contrast ();
  GdkRGBA ground = sortie_painter_get_color (painter, at_sea ? "sortie_sea" : "sortie_land");
  GdkRGBA light = sortie_painter_get_color (painter, "sortie_ring");
  GdkRGBA line = sortie_color_fade (painter->ink, contrast ? 1 : 0.65F);
  GdkRGBA fills[] = {
    [SORTIE_RING_CENTER] = sortie_painter_get_color (painter, "sortie_center"),
    [SORTIE_RING_APPROACH] = sortie_color_mix (ground, light, 0.62F),
    [SORTIE_RING_PRE_APPROACH] = sortie_color_mix (ground, light, 0.32F),
  };
  cairo_t *cr =
      sortie_painter_draw (painter,
                           sortie_rect_around (shape->middle.x, shape->middle.y,
                                               2 * shape->radius.width, 2 * shape->radius.height),
                           2);

  cairo_set_line_width (cr, MAX (scale, 1) * (contrast ? 2 : 1.2));
  for (int area = SORTIE_N_INNER_AREAS - 1; area >= 0; area--)
    {
      sortie_shape_trace (shape, area, cr);
      gdk_cairo_set_source_rgba (cr, &fills[sortie_area_get_ring (area)]);
      cairo_fill (cr);
    }

  for (int area = 0; area < SORTIE_N_INNER_AREAS; area++)
    sortie_shape_trace (shape, area, cr);
  gdk_cairo_set_source_rgba (cr, &line);
  cairo_stroke (cr);
  cairo_destroy (cr);

  sortie_backdrop_paint_compass (painter, shape, 0.955F, scale);
}

void
sortie_backdrop_paint_tray (const SortiePainter *painter, graphene_rect_t counters)
{
  sortie_paint_fill (painter, sortie_rect_grow (counters, 4), 14,
                     sortie_color_fade (painter->paper, 0.55F));
}

void
sortie_backdrop_paint_dogfight (const SortiePainter *painter,
                                graphene_rect_t counters,
                                const SortieLook *pilot)
{
  const char *side = pilot->position > SORTIE_POSITION_NEUTRAL ? "sortie_friendly" : "sortie_enemy";
  GdkRGBA ink = pilot->position == SORTIE_POSITION_NEUTRAL
                    ? painter->ink
                    : sortie_painter_get_color (painter, side);
  float tag = counters.size.height * SORTIE_DOGFIGHT_TAG / (1 - SORTIE_DOGFIGHT_TAG);
  graphene_rect_t plate = counters;

  plate.origin.y -= tag;
  plate.size.height += tag;
  graphene_rect_inset (&plate, 1, 0.5F);
  sortie_paint_fill (painter, plate, tag * 0.8F, sortie_color_mix (painter->paper, ink, 0.1F));
  sortie_paint_border (painter, plate, tag * 0.8F, 1, sortie_color_fade (ink, 0.5F));
  plate.size.height = tag + 1;
  sortie_paint_text (painter, pilot->position_tag, plate, tag * 0.85F, PANGO_WEIGHT_BOLD, ink);
}

/* How far the edge of @rect lies from its middle, in the direction @angle. */
static double
measure_to_edge (const graphene_rect_t *rect, double angle)
{
  return MIN (rect->size.width * 0.42 / fabs (cos (angle)),
              rect->size.height / 2 / fabs (sin (angle)));
}

void
sortie_backdrop_paint_tracer (const SortiePainter *painter,
                              const graphene_rect_t *from,
                              const graphene_rect_t *to,
                              float scale)
{
  GdkRGBA color = sortie_painter_get_color (painter, "sortie_aim");
  graphene_point_t start;
  graphene_point_t end;
  graphene_rect_t bounds;

  graphene_rect_get_center (from, &start);
  graphene_rect_get_center (to, &end);
  graphene_rect_union (from, to, &bounds);

  double angle = atan2f (end.y - start.y, end.x - start.x);
  double tail = measure_to_edge (from, angle);
  double tip = hypotf (end.x - start.x, end.y - start.y) - measure_to_edge (to, angle);
  double head = 10 * scale;
  cairo_t *cr = sortie_painter_draw (painter, bounds, 0);

  cairo_translate (cr, start.x, start.y);
  cairo_rotate (cr, angle);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_move_to (cr, tip, 0);
  cairo_line_to (cr, tip - head, head * 0.6);
  cairo_line_to (cr, tip - head, -head * 0.6);
  cairo_fill (cr);
  cairo_set_dash (cr, (double[]){ head * 0.8, head * 0.5 }, 2, 0);
  cairo_set_line_width (cr, 3 * scale);
  cairo_move_to (cr, tip - head, 0);
  cairo_line_to (cr, MIN (tail, tip - head), 0);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

void
sortie_backdrop_paint_tether (const SortiePainter *painter,
                              const graphene_rect_t *from,
                              const graphene_rect_t *to,
                              float scale)
{
  GdkRGBA color = sortie_painter_get_color (painter, "sortie_friendly");
  graphene_point_t start;
  graphene_point_t end;
  graphene_rect_t bounds;

  graphene_rect_get_center (from, &start);
  graphene_rect_get_center (to, &end);
  graphene_rect_union (from, to, &bounds);

  cairo_t *cr = sortie_painter_draw (painter, bounds, 0);

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 4 * scale);
  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

gboolean
sortie_backdrop_is_blue (const SortieTargetCard *target)
{
  return target == NULL || sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_NAVAL)
         || (target->hits == 0 && target->objective != SORTIE_OBJECTIVE_SITES);
}
