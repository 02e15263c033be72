#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/**
 * SortieMapView:
 * @latitude: of the center, in degrees north
 * @longitude: of the center, in degrees east
 * @km_per_pixel: the scale, above zero
 * @width: in pixels
 * @height: in pixels
 *
 * The part of the world that a map shows, north up. Distances and bearings from
 * the center are true (an azimuthal equidistant projection), so a range around
 * the center is a circle.
 */
typedef struct
{
  double latitude;
  double longitude;
  double km_per_pixel;
  double width;
  double height;
} SortieMapView;

/* Finds a place on the map, in pixels from the top left corner. */
void sortie_map_view_project (
    const SortieMapView *view, double latitude, double longitude, double *x, double *y);

/* Adds the land in view, up to 4,500 km from the center, to the current path.
 * Stroke it, so that islands smaller than a pixel show, and then fill it, which
 * covers the seams that some land has along longitude 180. The path runs past the
 * edges of the view, so clip to them. */
void sortie_coastline_append_path (cairo_t *cr, const SortieMapView *view);

G_END_DECLS
