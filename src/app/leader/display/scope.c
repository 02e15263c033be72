#include "app/leader/display/scope.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/leader/display/backdrop.h"
#include "app/widgets.h"

#define GRID_PITCH 22
#define N_TICKS 72
#define TICKS_PER_MARK 3
#define N_RANGE_RINGS 8
#define SWEEP_STEPS 30
#define SWEEP_STEP (G_PI / 90)
#define SWEEP_PER_TURN (2 * G_PI / 5)

/* A part of the ellipse at @distance, between two angles. */
static void
trace_arc (cairo_t *cr, const SortieShape *shape, double distance, double first, double last)
{
  cairo_save (cr);
  cairo_translate (cr, shape->middle.x, shape->middle.y);
  cairo_scale (cr, shape->radius.width, shape->radius.height);
  cairo_arc (cr, 0, 0, distance, first - G_PI_2, last - G_PI_2);
  cairo_restore (cr);
}

static void
trace_ring (cairo_t *cr, const SortieShape *shape, double distance)
{
  cairo_new_sub_path (cr);
  trace_arc (cr, shape, distance, 0, 2 * G_PI);
}

static void
trace_ray (cairo_t *cr, const SortieShape *shape, double angle, float from, float to)
{
  graphene_point_t start = sortie_shape_project (shape, (float)angle, from);
  graphene_point_t end = sortie_shape_project (shape, (float)angle, to);

  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
}

static void
paint_plotting_board (cairo_t *cr, const SortiePainter *painter, graphene_rect_t frame, float scale)
{
  GdkRGBA paper = sortie_painter_get_color (painter, "sortie_plot");
  int pitch = (int)(GRID_PITCH * scale);

  cairo_rectangle (cr, frame.origin.x, frame.origin.y, frame.size.width, frame.size.height);
  gdk_cairo_set_source_rgba (cr, &paper);
  cairo_fill (cr);

  for (int x = pitch; x < (int)frame.size.width; x += pitch)
    cairo_rectangle (cr, floorf (frame.origin.x) + (float)x, frame.origin.y, 1, frame.size.height);
  for (int y = pitch; y < (int)frame.size.height; y += pitch)
    cairo_rectangle (cr, frame.origin.x, floorf (frame.origin.y) + (float)y, frame.size.width, 1);
  sortie_cairo_set_color (cr, painter->ink, 0.1F);
  cairo_fill (cr);
}

/* The glass is brighter with each ring inward. */
static void
paint_glass (cairo_t *cr, const SortieShape *shape, GdkRGBA glass, GdkRGBA glow)
{
  const float rims[] = { 1, shape->approach, shape->center };

  for (int i = 0; i < (int)G_N_ELEMENTS (rims); i++)
    {
      trace_ring (cr, shape, rims[i]);
      sortie_cairo_set_color (cr, sortie_color_mix (glass, glow, 0.06F * (float)i), 1);
      cairo_fill (cr);
    }

  for (int i = 1; i < N_RANGE_RINGS; i++)
    trace_ring (cr, shape, (double)i / N_RANGE_RINGS);
  sortie_cairo_set_color (cr, glow, 0.13F);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, (double[]){ 2, 4 }, 2, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_sweep (cairo_t *cr, const SortieShape *shape, double angle, GdkRGBA glow)
{
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int i = 0; i < SWEEP_STEPS; i++)
    {
      float left = 1 - (float)i / SWEEP_STEPS;

      cairo_move_to (cr, shape->middle.x, shape->middle.y);
      trace_arc (cr, shape, 1, angle - (i + 1) * SWEEP_STEP, angle - i * SWEEP_STEP);
      sortie_cairo_set_color (cr, glow, 0.17F * left * left);
      cairo_fill (cr);
    }
  cairo_restore (cr);

  trace_ray (cr, shape, angle, 0, 1);
  sortie_cairo_set_color (cr, glow, 0.25F);
  cairo_stroke (cr);
}

static void
paint_bezel (cairo_t *cr, const SortieShape *shape, GdkRGBA glow, float scale)
{
  for (int i = 0; i < N_TICKS; i++)
    trace_ray (cr, shape, 2 * G_PI * i / N_TICKS, i % TICKS_PER_MARK == 0 ? 0.965F : 0.98F, 1);
  sortie_cairo_set_color (cr, glow, 0.8F);
  cairo_stroke (cr);

  trace_ring (cr, shape, 1);
  sortie_cairo_set_color (cr, glow, 1);
  cairo_set_line_width (cr, 3 * scale);
  cairo_stroke (cr);
}

static void
paint_captions (const SortiePainter *painter, graphene_rect_t frame, guint occupied, float scale)
{
  /* The first of the two areas at each corner. */
  static const SortieArea areas[] = { SORTIE_AREA_WEST_NORTHWEST, SORTIE_AREA_NORTH_NORTHEAST,
                                      SORTIE_AREA_SOUTH_SOUTHWEST, SORTIE_AREA_EAST_SOUTHEAST };
  graphene_size_t size = { 76 * scale, 20 * scale };

  for (int corner = 0; corner < 4; corner++)
    {
      div_t side = div (corner, 2);
      /* Clear of the border that ends in the corner. */
      float x =
          frame.origin.x + size.width / 2 + (float)side.rem * (frame.size.width - 2 * size.width);
      float y = frame.origin.y + (float)side.quot * (frame.size.height - size.height);

      if ((occupied & 3U << areas[corner]) == 0)
        sortie_paint_text (painter, _ ("Stand-off"), (graphene_rect_t){ { x, y }, size },
                           10.5F * scale, PANGO_WEIGHT_BOLD,
                           sortie_color_fade (painter->ink, 0.7F));
    }
}

void
sortie_scope_paint (
    const SortiePainter *painter, const SortieShape *shape, int turn, guint occupied, float scale)
{
  gboolean contrast = sortie_is_high_contrast ();
  GdkRGBA glow = sortie_painter_get_color (painter, "sortie_phosphor");
  graphene_rect_t frame = sortie_rect_around (shape->middle.x, shape->middle.y,
                                              2 * shape->frame.width, 2 * shape->frame.height);
  cairo_t *cr = sortie_painter_draw (painter, frame, 2 * scale);
  SortiePainter on_glass = *painter;

  paint_plotting_board (cr, painter, frame, scale);
  paint_glass (cr, shape, sortie_painter_get_color (painter, "sortie_glass"), glow);
  if (!contrast)
    paint_sweep (cr, shape, (turn + 0.4) * SWEEP_PER_TURN, glow);

  cairo_set_line_width (cr, MAX (scale, 1) * (contrast ? 2 : 1.2));
  for (int area = SORTIE_N_INNER_AREAS; area < SORTIE_N_AREAS; area++)
    sortie_shape_trace (shape, area, cr);
  sortie_cairo_set_color (cr, painter->ink, contrast ? 1 : 0.6F);
  cairo_stroke (cr);

  for (int area = 0; area < SORTIE_N_INNER_AREAS; area++)
    sortie_shape_trace (shape, area, cr);
  sortie_cairo_set_color (cr, glow, contrast ? 1 : 0.8F);
  cairo_stroke (cr);

  paint_bezel (cr, shape, glow, scale);
  cairo_destroy (cr);

  on_glass.ink = glow;
  sortie_backdrop_paint_compass (&on_glass, shape, 0.925F, scale);
  paint_captions (painter, frame, occupied, scale);
}

void
sortie_scope_paint_angle (const SortiePainter *painter, guint seen, graphene_rect_t rect)
{
  SortieShape shape = { .radius = { rect.size.width / 2, rect.size.height / 2 },
                        .center = 0.24F,
                        .approach = 0.62F,
                        .spread = G_PI / 8,
                        .gape = G_PI / 4 };
  GdkRGBA blind = sortie_color_fade (sortie_painter_get_color (painter, "view_fg_color"), 0.16F);
  cairo_t *cr = sortie_painter_draw (painter, rect, 1);

  graphene_rect_get_center (&rect, &shape.middle);
  for (int area = 0; area < SORTIE_N_INNER_AREAS; area++)
    {
      sortie_shape_trace (&shape, area, cr);
      gdk_cairo_set_source_rgba (cr, seen & 1U << area ? &painter->ink : &blind);
      cairo_fill (cr);
    }

  for (int area = 0; area < SORTIE_N_INNER_AREAS; area++)
    sortie_shape_trace (&shape, area, cr);
  gdk_cairo_set_source_rgba (cr, &painter->paper);
  cairo_set_line_width (cr, rect.size.width / 30);
  cairo_stroke (cr);
  cairo_destroy (cr);
}
