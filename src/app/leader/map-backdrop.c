#include "app/leader/map-backdrop.h"

#include <math.h>

#include "app/widgets.h"

#define KM_PER_DEGREE 111.2
#define MARGIN 0.1          /* of the width and height, on each side */
#define LEAST_SPAN 40.0     /* in km */
#define GRATICULE_PIXELS 80 /* the least distance between its lines */

static void
include (graphene_rect_t *bounds, const SortieMapView *view, double latitude, double longitude)
{
  double x;
  double y;

  sortie_map_view_project (view, latitude, longitude, &x, &y);
  graphene_rect_expand (bounds, &GRAPHENE_POINT_INIT ((float)x, (float)y), bounds);
}

void
sortie_map_frame_fit (SortieMapFrame *frame, const SortieSheet *sheet, int width, int height)
{
  /* At first a pixel is a kilometer, and the base is the origin. */
  SortieMapView view = { sheet->base.latitude, sheet->base.longitude, 1, 0, 0 };
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  graphene_point_t middle;

  for (const SortieZone *zone = sheet->zones; zone < sheet->zones + sheet->n_zones; zone++)
    for (int i = 0; i < zone->n_places; i++)
      include (&bounds, &view, zone->places[i].latitude, zone->places[i].longitude);
  for (int i = 0; i < sheet->n_landmarks; i++)
    include (&bounds, &view, sheet->landmarks[i].latitude, sheet->landmarks[i].longitude);

  graphene_rect_get_center (&bounds, &middle);
  view.km_per_pixel = MAX (MAX (bounds.size.width, LEAST_SPAN) / MAX (width, 1),
                           MAX (bounds.size.height, LEAST_SPAN) / MAX (height, 1))
                      / (1 - 2 * MARGIN);

  graphene_point_t base = { (float)(width / 2.0 - middle.x / view.km_per_pixel),
                            (float)(height / 2.0 - middle.y / view.km_per_pixel) };

  view.width = 2 * MAX (base.x, (float)width - base.x);
  view.height = 2 * MAX (base.y, (float)height - base.y);
  *frame = (SortieMapFrame){ sheet, width, height, base, view };
}

graphene_point_t
sortie_map_frame_locate (const SortieMapFrame *frame, double latitude, double longitude)
{
  double x;
  double y;

  sortie_map_view_project (&frame->view, latitude, longitude, &x, &y);

  return GRAPHENE_POINT_INIT ((float)(x - frame->view.width / 2) + frame->base.x,
                              (float)(y - frame->view.height / 2) + frame->base.y);
}

static GdkRGBA
find_color (GtkWidget *widget, const char *name)
{
  GdkRGBA color = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color);

  return color;
}

SortieMapColors
sortie_map_colors_find (GtkWidget *widget)
{
  return (SortieMapColors){ find_color (widget, "sortie_sea"), find_color (widget, "sortie_land"),
                            find_color (widget, "window_fg_color"),
                            find_color (widget, "sortie_friendly"),
                            find_color (widget, "sortie_enemy") };
}

static void
paint_land (cairo_t *cr, const SortieMapFrame *frame, const SortieMapColors *colors)
{
  cairo_save (cr);
  cairo_translate (cr, frame->base.x - frame->view.width / 2,
                   frame->base.y - frame->view.height / 2);
  sortie_coastline_append_path (cr, &frame->view);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  /* The shallows, which also show islands that are too small to see. */
  if (frame->sheet != NULL)
    {
      sortie_cairo_set_color (cr, colors->land, 0.3);
      cairo_set_line_width (cr, 8);
      cairo_stroke_preserve (cr);
    }

  sortie_cairo_set_color (cr, colors->ink, 0.45);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke_preserve (cr);

  sortie_cairo_set_color (cr, colors->land, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
line_to_place (cairo_t *cr, const SortieMapFrame *frame, double latitude, double longitude)
{
  graphene_point_t point = sortie_map_frame_locate (frame, CLAMP (latitude, -89, 89), longitude);

  cairo_line_to (cr, point.x, point.y);
}

static void
paint_graticule (cairo_t *cr, const SortieMapFrame *frame, const SortieMapColors *colors)
{
  const SortieMapView *view = &frame->view;
  double step = ceil (GRATICULE_PIXELS * view->km_per_pixel / KM_PER_DEGREE);
  double reach = MIN (MAX (view->width, view->height) * view->km_per_pixel / KM_PER_DEGREE, 60);
  double latitude = round (view->latitude / step) * step;
  double longitude = round (view->longitude / step) * step;
  int n = (int)ceil (reach / step);

  for (int line = -n; line <= n; line++)
    {
      cairo_new_sub_path (cr);
      for (int i = -n; i <= n; i++)
        line_to_place (cr, frame, latitude + line * step, longitude + i * step);

      cairo_new_sub_path (cr);
      for (int i = -n; i <= n; i++)
        line_to_place (cr, frame, latitude + i * step, longitude + line * step);
    }

  sortie_cairo_set_color (cr, colors->ink, 0.09);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
append_ring (cairo_t *cr, const SortieMapFrame *frame, int zone)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, frame->base.x, frame->base.y,
             frame->sheet->zones[zone].reach / frame->view.km_per_pixel, 0, 2 * G_PI);
}

/* It grows paler toward the base, zone by zone. */
static void
paint_sea (cairo_t *cr, const SortieMapFrame *frame, const SortieMapColors *colors)
{
  sortie_cairo_set_color (cr, colors->sea, 1);
  cairo_paint (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.02 + 0.2 * colors->sea.green * colors->sea.green);

  for (int i = 0; i < frame->sheet->n_zones; i++)
    {
      append_ring (cr, frame, i);
      cairo_fill (cr);
    }
}

static void
paint_rings (cairo_t *cr, const SortieMapFrame *frame, const SortieMapColors *colors)
{
  static const double dashes[] = { 6, 4 };

  for (int i = 0; i < frame->sheet->n_zones; i++)
    append_ring (cr, frame, i);

  sortie_cairo_set_color (cr, colors->ink, 0.45);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}

static void
paint_dot (cairo_t *cr, graphene_point_t center, double radius, const GdkRGBA *color)
{
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
  sortie_cairo_set_color (cr, *color, 1);
  cairo_fill (cr);
}

static void
paint_theater (cairo_t *cr, const SortieMapFrame *frame, const SortieMapColors *colors)
{
  const SortieSheet *sheet = frame->sheet;

  paint_sea (cr, frame, colors);
  paint_land (cr, frame, colors);
  paint_graticule (cr, frame, colors);
  paint_rings (cr, frame, colors);

  for (const SortieZone *zone = sheet->zones; zone < sheet->zones + sheet->n_zones; zone++)
    for (int i = 0; i < zone->n_places; i++)
      paint_dot (
          cr, sortie_map_frame_locate (frame, zone->places[i].latitude, zone->places[i].longitude),
          2.2, &colors->enemy);

  paint_dot (cr, frame->base, 4.5, &colors->friendly);
}

static void
paint_world (cairo_t *cr, const SortieMapFrame *frame, const SortieMapColors *colors)
{
  sortie_cairo_set_color (cr, colors->sea, 1);
  cairo_paint (cr);
  paint_land (cr, frame, colors);
}

GdkTexture *
sortie_map_backdrop_paint (const SortieMapFrame *frame, const SortieMapColors *colors, int scale)
{
  int width = frame->width * scale;
  int height = frame->height * scale;
  gsize stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  guchar *pixels = g_malloc0_n (height, stride);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, (int)stride);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  if (frame->sheet != NULL)
    paint_theater (cr, frame, colors);
  else
    paint_world (cr, frame, colors);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, height * stride);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}
