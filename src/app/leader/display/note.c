#include "app/leader/display/note.h"

#include "app/leader/display/look.h"

#define WORDS_WIDTH 58
#define WORDS_HEIGHT 15
#define CHIP_WIDTH 30
#define CHIP_HEIGHT 19

static gboolean
is_shown (const SortieChip *chip)
{
  return chip->open || chip->here || chip->covered;
}

static gboolean
has_chips (const SortieNote *note)
{
  return is_shown (&note->chips[SORTIE_ALTITUDE_HIGH])
         || is_shown (&note->chips[SORTIE_ALTITUDE_LOW]);
}

gboolean
sortie_note_has_choice (const SortieNote *note)
{
  return note->chips[SORTIE_ALTITUDE_HIGH].open || note->chips[SORTIE_ALTITUDE_LOW].open;
}

static float
measure_cover (const graphene_rect_t *rect, const SortieObstacle *obstacles, int n_obstacles)
{
  graphene_rect_t shared;
  float cover = 0;

  for (int i = 0; i < n_obstacles; i++)
    if (graphene_rect_intersection (rect, &obstacles[i].rect, &shared))
      cover += graphene_rect_get_area (&shared);

  return cover;
}

void
sortie_note_place (SortieNote *note,
                   const SortieShape *shape,
                   SortieArea area,
                   float scale,
                   const SortieObstacle *obstacles,
                   int n_obstacles)
{
  if (!has_chips (note))
    {
      if (note->words != NULL)
        note->rect = sortie_layout_find_room_in (
            (graphene_size_t){ WORDS_WIDTH * scale, WORDS_HEIGHT * scale }, shape, area, obstacles,
            n_obstacles);

      return;
    }

  /* High stands above Low in an upright area and before it in a level one, if there is room. */
  const graphene_size_t sizes[] = { { 2 * CHIP_WIDTH * scale, CHIP_HEIGHT * scale },
                                    { CHIP_WIDTH * scale, 2 * CHIP_HEIGHT * scale } };
  graphene_size_t room = sortie_shape_get_bounds (shape, area).size;
  gboolean upright = room.height > room.width;

  note->rect = sortie_layout_find_room_in (sizes[upright], shape, area, obstacles, n_obstacles);

  float cover = measure_cover (&note->rect, obstacles, n_obstacles);

  if (cover == 0)
    return;

  graphene_rect_t other =
      sortie_layout_find_room_in (sizes[!upright], shape, area, obstacles, n_obstacles);

  if (measure_cover (&other, obstacles, n_obstacles) < cover)
    note->rect = other;
}

graphene_rect_t
sortie_note_locate_chip (const SortieNote *note, SortieAltitude altitude)
{
  graphene_rect_t rect = note->rect;
  gboolean stacked = rect.size.height > rect.size.width;
  float *length = stacked ? &rect.size.height : &rect.size.width;

  *length /= 2;
  *(stacked ? &rect.origin.y : &rect.origin.x) += (float)altitude * *length;

  return rect;
}

gboolean
sortie_note_pick (const SortieNote *note, graphene_point_t point, SortieAltitude *altitude)
{
  for (*altitude = 0; *altitude < SORTIE_N_ALTITUDES; ++*altitude)
    {
      graphene_rect_t rect = sortie_note_locate_chip (note, *altitude);

      if (note->chips[*altitude].open && graphene_rect_contains_point (&rect, &point))
        return TRUE;
    }

  return FALSE;
}

/* A chip is green where nothing could fire, and hollow where the aircraft is now. */
static void
paint_chip (const SortiePainter *painter,
            const SortieChip *chip,
            SortieAltitude altitude,
            graphene_rect_t rect)
{
  gboolean counts = chip->open || chip->here;
  const char *tone = chip->covered       ? "sortie_enemy"
                     : chip->threats > 0 ? "sortie_aim"
                                         : "sortie_friendly";
  GdkRGBA color = sortie_painter_get_color (painter, tone);
  GdkRGBA ink = chip->open ? painter->paper : color;
  float radius = rect.size.height / 5;
  float size = rect.size.height * 0.68F;
  g_autofree char *figure = g_strdup_printf ("%d", chip->threats);
  graphene_point_t middle;

  graphene_rect_get_center (&rect, &middle);
  if (!counts)
    rect = sortie_rect_around (middle.x, middle.y, rect.size.height, rect.size.height);
  if (chip->pointed)
    sortie_paint_fill (painter, sortie_rect_grow (rect, 2), radius + 2,
                       sortie_painter_get_color (painter, "view_fg_color"));

  sortie_paint_fill (painter, rect, radius, chip->open ? color : painter->paper);
  sortie_paint_border (painter, rect, radius, 1, color);
  sortie_paint_icon (painter, sortie_look_get_altitude_icon (altitude),
                     sortie_rect_around (middle.x - (counts ? size / 2 : 0), middle.y, size, size),
                     0, ink);
  if (counts)
    sortie_paint_text (painter, figure,
                       sortie_rect_around (middle.x + size * 0.55F, middle.y, size * 1.2F, size),
                       size, PANGO_WEIGHT_BOLD, ink);
}

void
sortie_note_paint (const SortieNote *note, const SortiePainter *painter)
{
  if (note->words != NULL && !has_chips (note))
    sortie_paint_pill (painter, note->words, note->rect, 0.5F,
                       sortie_painter_get_color (painter, "accent_fg_color"),
                       sortie_painter_get_color (painter, "accent_bg_color"));

  for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
    if (is_shown (&note->chips[altitude]))
      paint_chip (painter, &note->chips[altitude], altitude,
                  sortie_rect_grow (sortie_note_locate_chip (note, altitude), -1));
}
