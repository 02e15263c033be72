#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* In degrees north and east. */
typedef struct
{
  double latitude;
  double longitude;
} SortieLocation;

/* Within the latitudes that a pack allows, and with a longitude from -180 to 180. */
SortieLocation sortie_location_normalize (SortieLocation location);

/* In km, by the shortest way. */
double sortie_location_get_distance (SortieLocation from, SortieLocation to);

/* Where one arrives after @km, setting out on @bearing (in radians from north). The longitude runs
 * on past 180. */
SortieLocation sortie_location_travel (SortieLocation from, double bearing, double km);

typedef enum
{
  /* Distances and bearings from the center are true, so a range around it is a circle. */
  SORTIE_PROJECTION_AZIMUTHAL,
  /* For any part of the world, or all of it. The scale is that at the equator. */
  SORTIE_PROJECTION_MERCATOR,
} SortieProjection;

/**
 * SortieMapView:
 * @latitude: of the center, in degrees north
 * @longitude: of the center, in degrees east
 * @km_per_pixel: the scale, above zero
 * @width: in pixels
 * @height: in pixels
 *
 * The part of the world that a map shows, north up.
 */
typedef struct
{
  double latitude;
  double longitude;
  double km_per_pixel;
  double width;
  double height;
  SortieProjection projection;
} SortieMapView;

/* Finds a place on the map, in pixels from the top left corner. */
void sortie_map_view_project (
    const SortieMapView *view, double latitude, double longitude, double *x, double *y);

/* The place at a pixel of a Mercator view. Its longitude runs on past 180. */
SortieLocation sortie_map_view_unproject (const SortieMapView *view, double x, double y);

/* Adds the land in view to the current path: if azimuthal, up to 4,500 km from the center.
 * Stroke it, so that islands smaller than a pixel show, and then fill it, which
 * covers the seams that some land has along longitude 180. The path runs past the
 * edges of the view, so clip to them. */
void sortie_coastline_append_path (cairo_t *cr, const SortieMapView *view);

G_END_DECLS
