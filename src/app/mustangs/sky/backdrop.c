#include "app/mustangs/sky/backdrop.h"

#include <math.h>

#include "app/widgets.h"

#define CLOUD_PITCH 9.0F /* one cloud to a square of this side */
#define CLOUD_DRIFT 0.6F /* clouds lie far below, so they pass slower than the hexes */
#define SUN_SIZE 30.0F

static void
paint_glow (const SortiePainter *painter, graphene_point_t at, graphene_size_t reach, GdkRGBA color)
{
  graphene_rect_t bounds = sortie_rect_around (at.x, at.y, 2 * reach.width, 2 * reach.height);
  const GskColorStop stops[] = { { 0, color },
                                 { 0.45F, sortie_color_fade (color, 0.6F) },
                                 { 1, sortie_color_fade (color, 0) } };

  gtk_snapshot_append_radial_gradient (painter->snapshot, &bounds, &at, reach.width, reach.height,
                                       0, 1, stops, G_N_ELEMENTS (stops));
}

/* From 0 to 1, and always the same for one square. */
static float
scatter (int column, int row, int salt)
{
  float wave = sinf ((float)(column * 127 + row * 311 + salt * 74)) * 437.585F;

  return wave - floorf (wave);
}

static void
paint_clouds (const SortiePainter *painter, SortieCamera camera)
{
  GdkRGBA color = sortie_painter_get_color (painter, "sortie_cloud");

  camera.scale = sortie_lerp (40, camera.scale, CLOUD_DRIFT) * CLOUD_DRIFT;

  graphene_rect_t field = sortie_rect_grow (sortie_camera_get_field (&camera), CLOUD_PITCH / 2);
  graphene_point_t end;

  graphene_rect_get_bottom_right (&field, &end);

  for (int column = (int)floorf (field.origin.x / CLOUD_PITCH); (float)column * CLOUD_PITCH < end.x;
       column++)
    for (int row = (int)floorf (field.origin.y / CLOUD_PITCH); (float)row * CLOUD_PITCH < end.y;
         row++)
      for (int puff = 0; puff < 3 && scatter (column, row, 0) < 0.6F; puff++)
        {
          graphene_point_t at = {
            ((float)column + scatter (column, row, 1)) * CLOUD_PITCH + 1.7F * (float)puff,
            ((float)row + scatter (column, row, 2)) * CLOUD_PITCH + scatter (column, row, 3 + puff),
          };
          float reach = camera.scale * (1.2F + 1.3F * scatter (column, row, 6 + puff));

          paint_glow (painter, sortie_camera_to_view (&camera, at),
                      (graphene_size_t){ 1.5F * reach, reach }, color);
        }
}

static void
paint_sun (const SortiePainter *painter, graphene_size_t size, MustangsDirection direction)
{
  float angle = sortie_direction_get_angle (direction);
  graphene_point_t way = sortie_point_step ((graphene_point_t){ 0, 0 }, angle, 1);
  float distance = MIN ((size.width / 2 - SUN_SIZE) / MAX (ABS (way.x), 0.01F),
                        (size.height / 2 - SUN_SIZE) / ABS (way.y));
  graphene_point_t at =
      sortie_point_step ((graphene_point_t){ size.width / 2, size.height / 2 }, angle, distance);

  paint_glow (painter, at, (graphene_size_t){ 170, 170 },
              sortie_painter_get_color (painter, "sortie_sunlight"));
  sortie_paint_icon (painter, "sortie-sun-symbolic",
                     sortie_rect_around (at.x, at.y, SUN_SIZE, SUN_SIZE), 0,
                     sortie_painter_get_color (painter, "sortie_aim"));
}

static void
paint_hexes (const SortiePainter *painter, const SortieCamera *camera)
{
  graphene_rect_t field = sortie_rect_grow (sortie_camera_get_field (camera), 3);
  MustangsHex corner = sortie_hex_at (field.origin);
  cairo_t *cr = sortie_painter_draw (painter, (graphene_rect_t){ .size = camera->size }, 0);

  for (int column = 0; 1.5F * (float)column < field.size.width; column++)
    for (int row = 0; SORTIE_HEX_HEIGHT * (float)row < field.size.height; row++)
      {
        MustangsHex hex = { corner.q + column, corner.r + row - column / 2 };
        graphene_point_t center = sortie_camera_to_view (camera, sortie_hex_get_center (hex));

        /* Its neighbors draw the other three sides. */
        cairo_new_sub_path (cr);
        for (int angle = -90; angle <= 90; angle += 60)
          {
            graphene_point_t point = sortie_point_step (center, (float)angle, camera->scale);

            cairo_line_to (cr, point.x, point.y);
          }
      }

  sortie_cairo_set_color (cr, painter->ink, 0.15);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

void
sortie_sky_paint_backdrop (const SortiePainter *painter,
                           const SortieCamera *camera,
                           const MustangsFight *fight)
{
  paint_clouds (painter, *camera);

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SUN))
    paint_sun (painter, camera->size, fight->sun);

  paint_hexes (painter, camera);
}
