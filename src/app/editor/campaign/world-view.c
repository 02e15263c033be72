#include "app/editor/campaign/world-view.h"

#include <math.h>

#define EQUATOR_KM 40030.0
#define LEAST_KM_PER_PIXEL 0.02
#define EDGE_LATITUDE 85.0
#define WORLD_LATITUDE 25.0 /* most land lies in the north */
#define LEAST_SPAN_KM 900.0 /* around a lone base */
#define FILLED_SHARE 0.75

static void
center_on_pixel (SortieMapView *view, double x, double y)
{
  SortieLocation center = sortie_location_normalize (sortie_map_view_unproject (view, x, y));

  view->latitude = center.latitude;
  view->longitude = center.longitude;
}

static void
confine_scale (SortieMapView *view)
{
  double most = EQUATOR_KM / MAX (MAX (view->width, view->height), 1);

  view->km_per_pixel = CLAMP (view->km_per_pixel, LEAST_KM_PER_PIXEL, most);
}

void
sortie_world_view_confine (SortieMapView *view)
{
  confine_scale (view);

  double top = sortie_world_view_locate (view, (SortieLocation){ EDGE_LATITUDE, 0 }).y;
  double bottom = sortie_world_view_locate (view, (SortieLocation){ -EDGE_LATITUDE, 0 }).y;

  center_on_pixel (view, view->width / 2,
                   view->height / 2 + MAX (top, 0) + MIN (bottom - view->height, 0));
}

graphene_point_t
sortie_world_view_locate (const SortieMapView *view, SortieLocation location)
{
  double x;
  double y;

  sortie_map_view_project (view, location.latitude,
                           view->longitude + remainder (location.longitude - view->longitude, 360),
                           &x, &y);

  return GRAPHENE_POINT_INIT ((float)x, (float)y);
}

void
sortie_world_view_pan (SortieMapView *view, double dx, double dy)
{
  center_on_pixel (view, view->width / 2 - dx, view->height / 2 - dy);
  sortie_world_view_confine (view);
}

void
sortie_world_view_zoom (SortieMapView *view, double factor, graphene_point_t fixed)
{
  SortieLocation location = sortie_map_view_unproject (view, fixed.x, fixed.y);

  view->km_per_pixel /= factor;
  confine_scale (view);

  graphene_point_t moved = sortie_world_view_locate (view, location);

  sortie_world_view_pan (view, fixed.x - moved.x, fixed.y - moved.y);
}

void
sortie_world_view_fit (SortieMapView *view, const SortieLocation *locations, int n_locations)
{
  SortieLocation first = n_locations > 0 ? locations[0] : (SortieLocation){ WORLD_LATITUDE, 0 };

  /* At first a pixel is a kilometer at the equator. */
  *view = (SortieMapView){ first.latitude, first.longitude, 1,
                           view->width,    view->height,    SORTIE_PROJECTION_MERCATOR };

  graphene_rect_t bounds = GRAPHENE_RECT_INIT (view->width / 2, view->height / 2, 0, 0);
  graphene_point_t middle;

  for (int i = 0; i < n_locations; i++)
    {
      graphene_point_t point = sortie_world_view_locate (view, locations[i]);

      graphene_rect_expand (&bounds, &point, &bounds);
    }

  double least = n_locations == 0 ? EQUATOR_KM : n_locations == 1 ? LEAST_SPAN_KM : 100;

  graphene_rect_get_center (&bounds, &middle);
  center_on_pixel (view, middle.x, middle.y);
  view->km_per_pixel = MAX (MAX (bounds.size.width, least) / MAX (view->width, 1),
                            MAX (bounds.size.height, least) / MAX (view->height, 1))
                       / FILLED_SHARE;
  sortie_world_view_confine (view);
}
