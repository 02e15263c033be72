#include "config.h"

#include "app/leader/coastline.h"

#include <gio/gio.h>
#include <math.h>

/* docs/art.md describes the format. */
#define LAND_TYPE "a(iiiia(qq))"
#define UNITS_PER_DEGREE 1e6

#define EARTH_RADIUS_KM 6371.0
#define RADIANS_PER_DEGREE (G_PI / 180)

#define MAX_LATITUDE 85.0
#define POLAR_LATITUDE 89.0 /* Mercator puts the poles infinitely far away. */

/* A Mercator view may hold the whole world, and is drawn without steps shorter than this. */
#define LEAST_STEP_PIXELS 1.2

/* Keeps the far side of the globe, where the projection turns inside out, off the map. */
#define MAX_REACH_DEGREES 41.0

/* Longer than any edge of a ring, so that clamping bends no edge that is in view. */
#define MARGIN_DEGREES 1.5

/* In degrees. Longitudes run on past 180, so west is always less than east. */
typedef struct
{
  double west;
  double south;
  double east;
  double north;
} Bounds;

/* A position within a ring's bounds, from 0 to G_MAXUINT16 on each axis. */
typedef struct
{
  guint16 east;
  guint16 north;
} GridPoint;

SortieLocation
sortie_location_normalize (SortieLocation location)
{
  return (SortieLocation){ CLAMP (location.latitude, -MAX_LATITUDE, MAX_LATITUDE),
                           remainder (location.longitude, 360) };
}

double
sortie_location_get_distance (SortieLocation from, SortieLocation to)
{
  double north = sin ((to.latitude - from.latitude) * RADIANS_PER_DEGREE / 2);
  double east = sin ((to.longitude - from.longitude) * RADIANS_PER_DEGREE / 2);
  double haversine = north * north
                     + cos (from.latitude * RADIANS_PER_DEGREE)
                           * cos (to.latitude * RADIANS_PER_DEGREE) * east * east;

  return 2 * EARTH_RADIUS_KM * asin (sqrt (fmin (haversine, 1)));
}

SortieLocation
sortie_location_travel (SortieLocation from, double bearing, double km)
{
  double start = from.latitude * RADIANS_PER_DEGREE;
  double arc = km / EARTH_RADIUS_KM;
  double sine = sin (start) * cos (arc) + cos (start) * sin (arc) * cos (bearing);
  double turn = atan2 (sin (bearing) * sin (arc) * cos (start), cos (arc) - sin (start) * sine);

  return (SortieLocation){ asin (CLAMP (sine, -1, 1)) / RADIANS_PER_DEGREE,
                           from.longitude + turn / RADIANS_PER_DEGREE };
}

/* How far north of the equator Mercator puts @latitude, in radii of the earth. */
static double
stretch (double latitude)
{
  return asinh (tan (CLAMP (latitude, -POLAR_LATITUDE, POLAR_LATITUDE) * RADIANS_PER_DEGREE));
}

SortieLocation
sortie_map_view_unproject (const SortieMapView *view, double x, double y)
{
  double radii_per_pixel = view->km_per_pixel / EARTH_RADIUS_KM;
  double north = stretch (view->latitude) + (view->height / 2 - y) * radii_per_pixel;

  return (SortieLocation){
    atan (sinh (north)) / RADIANS_PER_DEGREE,
    view->longitude + (x - view->width / 2) * radii_per_pixel / RADIANS_PER_DEGREE,
  };
}

void
sortie_map_view_project (
    const SortieMapView *view, double latitude, double longitude, double *x, double *y)
{
  if (view->projection == SORTIE_PROJECTION_MERCATOR)
    {
      double radius = EARTH_RADIUS_KM / view->km_per_pixel;

      *x = view->width / 2 + (longitude - view->longitude) * RADIANS_PER_DEGREE * radius;
      *y = view->height / 2 - (stretch (latitude) - stretch (view->latitude)) * radius;
      return;
    }

  double center = view->latitude * RADIANS_PER_DEGREE;
  double place = latitude * RADIANS_PER_DEGREE;
  double turn = (longitude - view->longitude) * RADIANS_PER_DEGREE;

  /* The place on a unit sphere, as seen from above the center. */
  double east = cos (place) * sin (turn);
  double north = cos (center) * sin (place) - sin (center) * cos (place) * cos (turn);
  double up = sin (center) * sin (place) + cos (center) * cos (place) * cos (turn);

  double bearing = atan2 (east, north);
  double pixels = atan2 (hypot (east, north), up) * EARTH_RADIUS_KM / view->km_per_pixel;

  *x = view->width / 2 + pixels * sin (bearing);
  *y = view->height / 2 - pixels * cos (bearing);
}

static Bounds
find_mercator_window (const SortieMapView *view)
{
  SortieLocation top_left = sortie_map_view_unproject (view, 0, 0);
  SortieLocation bottom_right = sortie_map_view_unproject (view, view->width, view->height);

  return (Bounds){
    .west = top_left.longitude - MARGIN_DEGREES,
    .south = bottom_right.latitude - MARGIN_DEGREES,
    .east = bottom_right.longitude + MARGIN_DEGREES,
    .north = top_left.latitude + MARGIN_DEGREES,
  };
}

/* Bounds that hold the circle through the view's corners, with a margin. */
static Bounds
find_azimuthal_window (const SortieMapView *view)
{
  double corner_km = hypot (view->width, view->height) / 2 * view->km_per_pixel;
  double reach = fmin (corner_km / EARTH_RADIUS_KM / RADIANS_PER_DEGREE, MAX_REACH_DEGREES);
  double sine = sin (reach * RADIANS_PER_DEGREE) / cos (view->latitude * RADIANS_PER_DEGREE);
  gboolean holds_pole = sine >= 1;
  double half_width = holds_pole ? 180 : asin (sine) / RADIANS_PER_DEGREE + MARGIN_DEGREES;
  double longitude = remainder (view->longitude, 360);

  return (Bounds){
    .west = longitude - half_width,
    .south = view->latitude - reach - MARGIN_DEGREES,
    .east = longitude + half_width,
    .north = view->latitude + reach + MARGIN_DEGREES,
  };
}

static gboolean
bounds_overlap (const Bounds *a, const Bounds *b)
{
  return a->west < b->east && b->west < a->east && a->south < b->north && b->south < a->north;
}

static double
grid_to_degrees (guint16 stored, double low, double high)
{
  return low + (high - low) * GUINT16_FROM_LE (stored) / G_MAXUINT16;
}

/* Points outside the window move to its edge, which leaves the fill inside it as it was. */
static void
append_ring (cairo_t *cr,
             const SortieMapView *view,
             const Bounds *window,
             const Bounds *ring,
             GVariant *grid)
{
  gsize n_points;
  const GridPoint *points = g_variant_get_fixed_array (grid, &n_points, sizeof (GridPoint));
  double last_longitude = INFINITY;
  double last_latitude = INFINITY;
  double least_step =
      view->projection == SORTIE_PROJECTION_MERCATOR
          ? LEAST_STEP_PIXELS * view->km_per_pixel / EARTH_RADIUS_KM / RADIANS_PER_DEGREE
          : 0;

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < n_points; i++)
    {
      double longitude = grid_to_degrees (points[i].east, ring->west, ring->east);
      double latitude = grid_to_degrees (points[i].north, ring->south, ring->north);
      double x;
      double y;

      longitude = CLAMP (longitude, window->west, window->east);
      latitude = CLAMP (latitude, window->south, window->north);

      /* Most of a continent lands on the window's corners. */
      if (fabs (longitude - last_longitude) <= least_step
          && fabs (latitude - last_latitude) <= least_step * cos (latitude * RADIANS_PER_DEGREE))
        continue;

      sortie_map_view_project (view, latitude, longitude, &x, &y);
      cairo_line_to (cr, x, y);
      last_longitude = longitude;
      last_latitude = latitude;
    }
  cairo_close_path (cr);
}

static double
units_to_degrees (gint32 stored)
{
  return GINT32_FROM_LE (stored) / UNITS_PER_DEGREE;
}

/* The resource is not compressed, so this copies nothing. */
static GVariant *
open_land (void)
{
  g_autofree char *prefix = g_strdelimit (g_strdup ("/" APPLICATION_ID), ".", '/');
  g_autofree char *path = g_strconcat (prefix, "/maps/land.gvariant", NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_assert (bytes != NULL);
  return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (LAND_TYPE), bytes, TRUE));
}

void
sortie_coastline_append_path (cairo_t *cr, const SortieMapView *view)
{
  g_autoptr (GVariant) land = open_land ();
  Bounds window = view->projection == SORTIE_PROJECTION_MERCATOR ? find_mercator_window (view)
                                                                 : find_azimuthal_window (view);
  GVariantIter iter;
  GVariant *grid;
  gint32 west;
  gint32 south;
  gint32 east;
  gint32 north;

  g_return_if_fail (view->km_per_pixel > 0);

  g_variant_iter_init (&iter, land);
  while (g_variant_iter_loop (&iter, "(iiii@a(qq))", &west, &south, &east, &north, &grid))
    {
      /* A ring may meet the window a whole turn to the east or to the west. */
      for (int shift = -360; shift <= 360; shift += 360)
        {
          Bounds ring = {
            .west = units_to_degrees (west) + shift,
            .south = units_to_degrees (south),
            .east = units_to_degrees (east) + shift,
            .north = units_to_degrees (north),
          };

          if (bounds_overlap (&ring, &window))
            append_ring (cr, view, &window, &ring, grid);
        }
    }
}
