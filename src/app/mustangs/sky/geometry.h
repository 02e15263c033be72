/* Places in the sky, and the camera that looks at them. In the sky a hex's side is 1 long, y grows
 * to the south, and angles are degrees clockwise from north. */
#pragma once

#include <graphene.h>

#include "mustangs/hex.h"

G_BEGIN_DECLS

#define SORTIE_HEX_HEIGHT 1.7320508F
#define SORTIE_SMALLEST_SCALE 10.0F
#define SORTIE_LARGEST_SCALE 120.0F

typedef struct
{
  graphene_point_t at;
  float radius;
  gboolean fixed; /* others make way for it */
} SortieDisc;

typedef struct
{
  graphene_point_t center;
  float scale;          /* pixels to a hex's side */
  graphene_size_t size; /* of the view, in pixels */
} SortieCamera;

static inline float
sortie_direction_get_angle (MustangsDirection direction)
{
  return 60.0F * (float)direction;
}

static inline float
sortie_lerp (float from, float to, float part)
{
  return from + (to - from) * part;
}

graphene_point_t sortie_hex_get_center (MustangsHex hex);
MustangsHex sortie_hex_at (graphene_point_t point);
graphene_point_t sortie_point_step (graphene_point_t point, float angle, float distance);
float sortie_point_distance (graphene_point_t a, graphene_point_t b);
float sortie_point_get_bearing (graphene_point_t from, graphene_point_t to);

/* The turn from one angle to another the short way, from -180 to 180. */
float sortie_angle_between (float from, float to);

/* Moves the discs apart until none overlap. They stay within @bounds, unless that is NULL. */
void sortie_discs_spread (SortieDisc *discs, int n_discs, const graphene_rect_t *bounds);

graphene_point_t sortie_camera_to_view (const SortieCamera *camera, graphene_point_t point);
graphene_point_t sortie_camera_to_sky (const SortieCamera *camera, graphene_point_t pixel);

/* The part of the sky that is in view. */
graphene_rect_t sortie_camera_get_field (const SortieCamera *camera);

/* What lies under @pixel stays there. */
void sortie_camera_zoom (SortieCamera *camera, float factor, graphene_point_t pixel);

/* Pans no further than it takes to show @area. */
void sortie_camera_reveal (SortieCamera *camera, graphene_rect_t area);

/* Shows as much of @wanted as fits at @least_scale or more, and all of @needed at any scale. */
void sortie_camera_frame (SortieCamera *camera,
                          graphene_rect_t wanted,
                          graphene_rect_t needed,
                          float least_scale);

/* The same, but a camera that is nearly right does not zoom, and pans only if it must. */
void sortie_camera_follow (SortieCamera *camera,
                           graphene_rect_t wanted,
                           graphene_rect_t needed,
                           float least_scale);

G_END_DECLS
