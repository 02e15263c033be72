#include "app/mustangs/sky/geometry.h"

#include <math.h>

#define RADIANS ((float)G_PI / 180)
#define SPREAD_ROUNDS 60
#define LARGEST_FRAMED_SCALE 66.0F
#define TOLERATED_ZOOM 1.25F

graphene_point_t
sortie_hex_get_center (MustangsHex hex)
{
  return (graphene_point_t){ 1.5F * (float)hex.q,
                             SORTIE_HEX_HEIGHT * ((float)hex.r + (float)hex.q / 2) };
}

float
sortie_point_distance (graphene_point_t a, graphene_point_t b)
{
  return hypotf (a.x - b.x, a.y - b.y);
}

MustangsHex
sortie_hex_at (graphene_point_t point)
{
  float q = point.x / 1.5F;
  MustangsHex guess = { (int)roundf (q), (int)roundf (point.y / SORTIE_HEX_HEIGHT - q / 2) };
  MustangsHex nearest = guess;

  for (int direction = 0; direction < MUSTANGS_N_DIRECTIONS; direction++)
    {
      MustangsHex hex = mustangs_hex_step (guess, direction, 1);

      if (sortie_point_distance (point, sortie_hex_get_center (hex))
          < sortie_point_distance (point, sortie_hex_get_center (nearest)))
        nearest = hex;
    }

  return nearest;
}

graphene_point_t
sortie_point_step (graphene_point_t point, float angle, float distance)
{
  return (graphene_point_t){ point.x + distance * sinf (angle * RADIANS),
                             point.y - distance * cosf (angle * RADIANS) };
}

float
sortie_point_get_bearing (graphene_point_t from, graphene_point_t to)
{
  return atan2f (to.x - from.x, from.y - to.y) / RADIANS;
}

float
sortie_angle_between (float from, float to)
{
  return remainderf (to - from, 360);
}

static void
push_apart (SortieDisc *a, SortieDisc *b, float tie_break)
{
  float distance = sortie_point_distance (a->at, b->at);
  float overlap = a->radius + b->radius - distance;

  if (overlap <= 0 || (a->fixed && b->fixed))
    return;

  float angle = distance > 0.001F ? sortie_point_get_bearing (a->at, b->at) : tie_break;
  float share = a->fixed ? 0 : b->fixed ? 1 : 0.5F;

  a->at = sortie_point_step (a->at, angle, -overlap * share);
  b->at = sortie_point_step (b->at, angle, overlap * (1 - share));
}

static float
keep_within (float value, float start, float length, float margin)
{
  return length < 2 * margin ? start + length / 2
                             : CLAMP (value, start + margin, start + length - margin);
}

void
sortie_discs_spread (SortieDisc *discs, int n_discs, const graphene_rect_t *bounds)
{
  for (int round = 0; round < SPREAD_ROUNDS; round++)
    {
      for (int i = 0; i < n_discs && round > 0; i++)
        for (int j = i + 1; j < n_discs; j++)
          push_apart (&discs[i], &discs[j], 137.5F * (float)j);

      for (SortieDisc *disc = discs; disc < discs + n_discs && bounds != NULL; disc++)
        if (!disc->fixed)
          disc->at = (graphene_point_t){
            keep_within (disc->at.x, bounds->origin.x, bounds->size.width, disc->radius),
            keep_within (disc->at.y, bounds->origin.y, bounds->size.height, disc->radius),
          };
    }
}

graphene_point_t
sortie_camera_to_view (const SortieCamera *camera, graphene_point_t point)
{
  return (graphene_point_t){
    (point.x - camera->center.x) * camera->scale + camera->size.width / 2,
    (point.y - camera->center.y) * camera->scale + camera->size.height / 2,
  };
}

graphene_point_t
sortie_camera_to_sky (const SortieCamera *camera, graphene_point_t pixel)
{
  return (graphene_point_t){
    (pixel.x - camera->size.width / 2) / camera->scale + camera->center.x,
    (pixel.y - camera->size.height / 2) / camera->scale + camera->center.y,
  };
}

graphene_rect_t
sortie_camera_get_field (const SortieCamera *camera)
{
  return (graphene_rect_t){
    sortie_camera_to_sky (camera, (graphene_point_t){ 0, 0 }),
    { camera->size.width / camera->scale, camera->size.height / camera->scale },
  };
}

void
sortie_camera_zoom (SortieCamera *camera, float factor, graphene_point_t pixel)
{
  graphene_point_t before = sortie_camera_to_sky (camera, pixel);

  camera->scale = CLAMP (camera->scale * factor, SORTIE_SMALLEST_SCALE, SORTIE_LARGEST_SCALE);

  graphene_point_t after = sortie_camera_to_sky (camera, pixel);

  camera->center.x += before.x - after.x;
  camera->center.y += before.y - after.y;
}

static float
reveal_span (float center, float field, float start, float length)
{
  return keep_within (center, start + length - field / 2, field - length, 0);
}

void
sortie_camera_reveal (SortieCamera *camera, graphene_rect_t area)
{
  graphene_size_t field = sortie_camera_get_field (camera).size;

  camera->center.x = reveal_span (camera->center.x, field.width, area.origin.x, area.size.width);
  camera->center.y = reveal_span (camera->center.y, field.height, area.origin.y, area.size.height);
}

static float
get_fitting_scale (const SortieCamera *camera, graphene_rect_t area)
{
  return MIN (camera->size.width / area.size.width, camera->size.height / area.size.height);
}

void
sortie_camera_frame (SortieCamera *camera,
                     graphene_rect_t wanted,
                     graphene_rect_t needed,
                     float least_scale)
{
  float scale = MAX (get_fitting_scale (camera, wanted), least_scale);

  scale = MIN (scale, get_fitting_scale (camera, needed));
  camera->scale = CLAMP (scale, SORTIE_SMALLEST_SCALE, LARGEST_FRAMED_SCALE);
  graphene_rect_get_center (&wanted, &camera->center);
  sortie_camera_reveal (camera, needed);
}

void
sortie_camera_follow (SortieCamera *camera,
                      graphene_rect_t wanted,
                      graphene_rect_t needed,
                      float least_scale)
{
  SortieCamera best = *camera;

  sortie_camera_frame (&best, wanted, needed, least_scale);

  if (camera->scale < least_scale || camera->scale > best.scale
      || camera->scale * TOLERATED_ZOOM < best.scale)
    *camera = best;

  sortie_camera_reveal (camera, wanted);
  sortie_camera_reveal (camera, needed);
}
