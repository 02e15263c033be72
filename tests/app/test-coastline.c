#include "app/leader/coastline.h"

#include <math.h>

typedef struct
{
  const char *name;
  double latitude;
  double longitude;
  gboolean is_land;
} Place;

static const Place PLACES[] = {
  { "midway", 28.207, -177.375, TRUE },
  { "kure", 28.393, -178.291, TRUE },
  { "sea-on-180", 28.0, 180.0, FALSE },
  { "new-georgia", -8.15, 157.55, TRUE },
  { "the-slot", -8.0, 158.1, FALSE },
  { "leyte", 10.9, 124.85, TRUE },
  { "samar", 12.0, 125.05, TRUE },
  { "leyte-gulf", 10.8, 125.4, FALSE },
  { "mandalay", 21.98, 96.08, TRUE },
  { "london", 51.55, -0.15, TRUE },
  { "english-channel", 50.2, 0.0, FALSE },
  { "caspian-sea", 42.0, 50.5, FALSE },
  { "chukotka-west-of-180", 67.0, 179.5, TRUE },
  { "chukotka-east-of-180", 67.0, -179.5, TRUE },
  { "wrangel-on-180", 71.25, 180.0, TRUE },
  { "sea-off-samoa", -16.0, -170.0, FALSE }, /* Opposite Africa on the globe. */
  { "antarctica", -80.0, 90.0, TRUE },
  { "arctic-ocean", 86.0, 10.0, FALSE },
};

static cairo_t *
trace_land (const SortieMapView *view)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  sortie_coastline_append_path (cr, view);
  return cr;
}

/* The answer must not depend on which side of the place, or of 180, the center lies. */
static void
test_place (gconstpointer data)
{
  const Place *place = data;

  for (int offset = -3; offset <= 3; offset += 3)
    {
      SortieMapView view = {
        .latitude = place->latitude + offset,
        .longitude = remainder (place->longitude + offset, 360),
        .km_per_pixel = 1,
        .width = 1200,
        .height = 900,
      };
      cairo_t *cr = trace_land (&view);
      double x;
      double y;

      sortie_map_view_project (&view, place->latitude, place->longitude, &x, &y);
      g_assert_cmpint (cairo_in_fill (cr, x, y), ==, place->is_land);
      cairo_destroy (cr);
    }
}

static void
test_open_sea_adds_nothing (void)
{
  const SortieMapView view = { -47, 100, 1, 800, 600 };
  cairo_t *cr = trace_land (&view);

  g_assert_false (cairo_has_current_point (cr));
  cairo_destroy (cr);
}

static void
test_projection_keeps_distance (void)
{
  const double km_per_degree = 111.195;
  const SortieMapView view = { 0, 179, 2, 800, 600 };
  double x;
  double y;

  sortie_map_view_project (&view, 0, -179, &x, &y);
  g_assert_cmpfloat_with_epsilon (x, 400 + km_per_degree, 0.01);
  g_assert_cmpfloat_with_epsilon (y, 300, 0.01);

  sortie_map_view_project (&view, 4, 179, &x, &y);
  g_assert_cmpfloat_with_epsilon (x, 400, 0.01);
  g_assert_cmpfloat_with_epsilon (y, 300 - 2 * km_per_degree, 0.01);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (PLACES); i++)
    {
      g_autofree char *path = g_strconcat ("/coastline/place/", PLACES[i].name, NULL);

      g_test_add_data_func (path, &PLACES[i], test_place);
    }
  g_test_add_func ("/coastline/open-sea-adds-nothing", test_open_sea_adds_nothing);
  g_test_add_func ("/coastline/projection-keeps-distance", test_projection_keeps_distance);

  return g_test_run ();
}
