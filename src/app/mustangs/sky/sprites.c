#include "app/mustangs/sky/sprites.h"

#include <math.h>

#include "app/card-icon.h"
#include "app/widgets.h"
#include "report/report.h"

#define LOWEST_TAG 13.0F
#define HIGHEST_TAG 18.0F
#define SMALLEST_TAGGED 26.0F /* a figure narrower than this has no room for figures */
#define SMALLEST_TAGGED_GHOST 30.0F
#define SMALLEST_WITH_ODDS 64.0F

typedef struct
{
  const SortiePainter *painter;
  const SortieSprite *sprite;
  const SortieSkyFigure *figure;
  float size;
  graphene_point_t middle;
  graphene_rect_t bounds;
  float line; /* the height of a tag */
  GdkRGBA color;
} Face;

/* One part of a tag. Either member may be missing. */
typedef struct
{
  const char *icon;
  char text[12];
} Reading;

static GdkRGBA
get_color (const Face *face, const char *name)
{
  return sortie_painter_get_color (face->painter, name);
}

GdkRGBA
sortie_sprite_get_color (const SortiePainter *painter, const MustangsUnit *unit)
{
  return sortie_painter_get_color (
      painter, mustangs_unit_get_side (unit) == MUSTANGS_ALLIES ? "sortie_allies" : "sortie_axis");
}

void
sortie_sprite_paint_silhouette (const SortiePainter *painter,
                                const MustangsUnit *unit,
                                graphene_point_t at,
                                float size,
                                float heading,
                                GdkRGBA color)
{
  /* A few sizes are rendered and then scaled, or each frame of a zoom would read the file anew. */
  float rendered = exp2f (ceilf (log2f (MAX (size, 8) * 1.2F)));

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &at);
  gtk_snapshot_rotate (painter->snapshot, heading);
  gtk_snapshot_scale (painter->snapshot, size / rendered, size / rendered);
  sortie_paint_icon (painter, sortie_card_get_icon (unit->fighter),
                     sortie_rect_around (0, 0, rendered, rendered), 0, color);
  gtk_snapshot_restore (painter->snapshot);
}

void
sortie_sprite_trace_hex (cairo_t *cr, graphene_point_t center, float side)
{
  cairo_new_sub_path (cr);

  for (int i = 0; i < MUSTANGS_N_DIRECTIONS; i++)
    {
      graphene_point_t corner =
          sortie_point_step (center, sortie_direction_get_angle (i) + 30, side);

      cairo_line_to (cr, corner.x, corner.y);
    }

  cairo_close_path (cr);
}

static Reading
read_number (const char *icon, int number)
{
  Reading reading = { icon };

  g_snprintf (reading.text, sizeof reading.text, "%d", number);

  return reading;
}

static float
measure_text (const Face *face, const char *text)
{
  float width = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    width += *c == '%' ? 0.8F : 0.52F;

  return width * face->line;
}

static float
measure_tag (const Face *face, const Reading *readings, int n_readings)
{
  float width = face->line * 0.22F;

  for (int i = 0; i < n_readings; i++)
    width += measure_text (face, readings[i].text)
             + face->line * (readings[i].icon != NULL ? 0.82F : 0.14F);

  return MAX (width, face->line);
}

static void
paint_readings (
    const Face *face, graphene_point_t start, const Reading *readings, int n_readings, GdkRGBA ink)
{
  float icon_size = roundf (face->line * 0.68F);
  float x = start.x + face->line * 0.17F;

  for (const Reading *reading = readings; reading < readings + n_readings; reading++)
    {
      float width = measure_text (face, reading->text);

      if (reading->icon != NULL)
        {
          sortie_paint_icon (face->painter, reading->icon,
                             sortie_rect_around (x + icon_size / 2, start.y, icon_size, icon_size),
                             0, ink);
          x += face->line * 0.68F;
        }

      sortie_paint_text (face->painter, reading->text,
                         sortie_rect_around (x + width / 2, start.y, 2 * width + 8, face->line),
                         face->line * 0.78F, PANGO_WEIGHT_BOLD, ink);
      x += width + face->line * 0.14F;
    }
}

/* A tag that is not @solid is only outlined. */
static void
paint_tag (const Face *face,
           graphene_point_t at,
           const Reading *readings,
           int n_readings,
           GdkRGBA color,
           gboolean solid)
{
  graphene_rect_t pill =
      sortie_rect_around (at.x, at.y, measure_tag (face, readings, n_readings), face->line);

  sortie_paint_fill (face->painter, pill, SORTIE_ROUND, solid ? color : face->painter->paper);
  if (!solid)
    sortie_paint_border (face->painter, pill, SORTIE_ROUND, 1, sortie_color_fade (color, 0.7F));

  paint_readings (face, (graphene_point_t){ pill.origin.x, at.y }, readings, n_readings,
                  solid ? face->painter->paper : color);
}

static void
paint_star (const Face *face, graphene_point_t at)
{
  paint_tag (face, at, &(Reading){ "starred-symbolic" }, 1, get_color (face, "accent_color"), TRUE);
}

/* The Allies' number stands in a circle, and the Axis' in a square. */
static void
paint_number (const Face *face, graphene_point_t at)
{
  const MustangsUnit *unit = &face->figure->unit;
  graphene_rect_t badge = sortie_rect_around (at.x, at.y, face->line + 2, face->line + 2);

  sortie_paint_fill (face->painter, badge,
                     mustangs_unit_get_side (unit) == MUSTANGS_ALLIES ? SORTIE_ROUND : 1,
                     face->color);
  sortie_paint_text (face->painter, read_number (NULL, unit->number).text,
                     sortie_rect_grow (badge, 4), face->line * 0.78F, PANGO_WEIGHT_BOLD,
                     face->painter->paper);
}

static void
paint_record (const Face *face)
{
  const MustangsUnit *unit = &face->figure->unit;
  const Reading readings[] = { read_number ("sortie-altitude-symbolic", unit->altitude),
                               read_number ("sortie-speed-symbolic", unit->speed) };
  float width = measure_tag (face, readings, G_N_ELEMENTS (readings));
  float y = face->size - face->line * 0.05F;

  if (face->size < SMALLEST_TAGGED)
    {
      paint_number (face, (graphene_point_t){ face->size, face->size });
      return;
    }

  paint_tag (face, (graphene_point_t){ face->middle.x + face->line / 2, y }, readings,
             G_N_ELEMENTS (readings), face->painter->ink, FALSE);
  paint_number (face, (graphene_point_t){ face->middle.x - width / 2, y });
}

static void
paint_condition (const Face *face)
{
  const SortieSkyFigure *figure = face->figure;
  Reading readings[4];
  int n_readings = 0;

  if (figure->unit.hits > 0)
    readings[n_readings++] = read_number ("sortie-hit-symbolic", figure->unit.hits);
  else if (figure->secret && figure->unit.times_fired_at > 0)
    readings[n_readings++] = (Reading){ "sortie-hit-symbolic", "?" };

  if (figure->unit.fires > 0)
    readings[n_readings++] = (Reading){ "sortie-fire-symbolic" };
  if (figure->unit.breaking)
    readings[n_readings++] = (Reading){ "sortie-cloud-symbolic" };

  if (n_readings > 0)
    paint_tag (face, (graphene_point_t){ face->size * 0.84F, face->line * 0.55F }, readings,
               n_readings, get_color (face, "sortie_enemy"), !figure->secret);
  if (figure->unspotted)
    paint_tag (face, (graphene_point_t){ face->size * 0.04F, face->middle.y },
               &(Reading){ "view-conceal-symbolic" }, 1, face->painter->ink, FALSE);
}

static void
paint_smoke (const Face *face)
{
  gboolean burns = face->figure->unit.fires > 0;

  for (int i = 3; i >= 0; i--)
    {
      graphene_point_t at = sortie_point_step (face->middle, face->sprite->heading + 176,
                                               face->size * (0.22F + 0.12F * (float)i));
      float width = face->size * (0.15F + 0.04F * (float)i);
      GdkRGBA color = burns && i < 2 ? (GdkRGBA){ 1, 0.5F, 0.05F, 0.85F }
                                     : sortie_color_fade (face->painter->ink, 0.22F);

      sortie_paint_fill (face->painter, sortie_rect_around (at.x, at.y, width, width), SORTIE_ROUND,
                         color);
    }
}

static void
paint_sight (const Face *face)
{
  cairo_t *cr = sortie_painter_draw (face->painter, face->bounds, 4);
  float radius = face->size * 0.47F;

  cairo_arc (cr, face->middle.x, face->middle.y, radius, 0, 2 * G_PI);

  for (int angle = 0; angle < 360; angle += 90)
    {
      graphene_point_t outer = sortie_point_step (face->middle, (float)angle, radius + 4);
      graphene_point_t inner = sortie_point_step (face->middle, (float)angle, radius * 0.8F);

      cairo_move_to (cr, outer.x, outer.y);
      cairo_line_to (cr, inner.x, inner.y);
    }

  sortie_cairo_set_color (cr, get_color (face, "sortie_aim"), 1);
  cairo_set_line_width (cr, face->sprite->pointed ? 3.5 : 2);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
paint_halo (const Face *face)
{
  const SortieSkyFigure *figure = face->figure;
  graphene_rect_t halo = sortie_rect_grow (face->bounds, -face->size * 0.03F);

  if (figure->selected || figure->stacked || face->sprite->pointed)
    sortie_paint_fill (face->painter, halo, SORTIE_ROUND,
                       sortie_color_fade (face->painter->paper, figure->selected ? 0.6F : 0.35F));

  if (sortie_figure_is_open (figure))
    paint_sight (face);
  else if (figure->selected || figure->asked)
    sortie_paint_border (face->painter, halo, SORTIE_ROUND, figure->selected ? 2.5F : 1,
                         get_color (face, "accent_color"));
}

static void
paint_aircraft (const Face *face)
{
  const MustangsUnit *unit = &face->figure->unit;
  float height = (float)unit->altitude / MUSTANGS_MAX_ALTITUDE;
  float size = face->size * sortie_lerp (0.7F, 0.86F, height);
  float heading = face->sprite->heading;

  paint_halo (face);
  sortie_sprite_paint_silhouette (
      face->painter, unit, sortie_point_step (face->middle, 135, face->size * 0.5F * height),
      face->size * 0.66F, heading, (GdkRGBA){ 0, 0, 0, sortie_lerp (0.26F, 0.12F, height) });

  if (unit->hits > 0)
    paint_smoke (face);

  sortie_sprite_paint_silhouette (
      face->painter, unit, face->middle, size, heading,
      face->figure->unspotted ? sortie_color_mix (face->color, get_color (face, "sortie_sky"), 0.4F)
                              : face->color);
  paint_record (face);
  paint_condition (face);

  if (face->figure->suggested)
    paint_star (face, (graphene_point_t){ face->size * 0.14F, face->line * 0.55F });
}

static void
paint_pointer (const Face *face, float angle, float from, float length, GdkRGBA color)
{
  cairo_t *cr = sortie_painter_draw (face->painter, face->bounds, length);
  graphene_point_t base = sortie_point_step (face->middle, angle, from);
  const graphene_point_t corners[] = { sortie_point_step (base, angle, length),
                                       sortie_point_step (base, angle + 90, length * 0.7F),
                                       sortie_point_step (base, angle - 90, length * 0.7F) };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);

  sortie_cairo_set_color (cr, color, color.alpha);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
paint_distant (const Face *face)
{
  gboolean aimed = sortie_figure_is_open (face->figure);

  paint_pointer (face, face->sprite->bearing, face->size * 0.46F, 9, face->color);
  sortie_paint_fill (face->painter, face->bounds, SORTIE_ROUND, face->painter->paper);
  sortie_paint_border (face->painter, face->bounds, SORTIE_ROUND, aimed ? 3 : 1.5F,
                       aimed ? get_color (face, "sortie_aim") : face->color);
  sortie_sprite_paint_silhouette (face->painter, &face->figure->unit, face->middle,
                                  face->size * 0.68F, face->sprite->heading, face->color);
  paint_number (face,
                sortie_point_step (face->middle, face->sprite->bearing + 180, face->size / 2));
}

static void
paint_shots (const Face *face, const SortieForeseenShots *shots, gboolean offered)
{
  const SortieGhostOutlook *outlook = &face->figure->outlook;
  gboolean both = outlook->offered.n_shots > 0 && outlook->suffered.n_shots > 0;
  Reading reading = { offered ? "sortie-gunsight-symbolic" : "dialog-warning-symbolic" };
  float x = face->middle.x;

  if (shots->n_shots == 0)
    return;

  if (face->size >= SMALLEST_WITH_ODDS || (!both && shots->shots[0].sure))
    {
      g_autofree char *chance = sortie_report_chance (shots->shots[0].chance);

      g_strlcpy (reading.text, chance, sizeof reading.text);
    }

  if (both)
    x += measure_tag (face, &reading, 1) / (offered ? -2.0F : 2.0F);

  paint_tag (face, (graphene_point_t){ x, face->line * 0.3F }, &reading, 1,
             get_color (face, offered ? "sortie_friendly" : "sortie_enemy"), shots->shots[0].sure);
}

static void
paint_plate (const Face *face)
{
  const SortieSkyFigure *figure = face->figure;
  gboolean open = sortie_figure_is_open (figure);
  gboolean lit = open && face->sprite->pointed;
  graphene_rect_t plate = sortie_rect_grow (face->bounds, -1);
  GdkRGBA color = open ? face->color : sortie_color_fade (face->painter->ink, 0.4F);

  sortie_paint_fill (face->painter, plate, SORTIE_ROUND,
                     sortie_color_fade (face->painter->paper, lit    ? 1
                                                              : open ? 0.66F
                                                                     : 0.2F));
  sortie_paint_border (face->painter, plate, SORTIE_ROUND, figure->suggested || lit ? 2.5F : 1,
                       figure->suggested ? get_color (face, "accent_color")
                                         : sortie_color_fade (color, lit ? 1 : 0.5F));
  sortie_sprite_paint_silhouette (face->painter, &figure->unit, face->middle, face->size * 0.7F,
                                  face->sprite->heading, sortie_color_fade (color, lit ? 1 : 0.7F));

  /* At the foot the tag lies over the rim. */
  if (figure->kind != SORTIE_FIGURE_GHOST || figure->unit.facing != MUSTANGS_SOUTH)
    paint_pointer (face, face->sprite->heading, face->size * 0.44F, face->size * 0.15F, color);

  if (figure->suggested)
    paint_star (face, (graphene_point_t){ face->line * 0.15F, face->middle.y });
}

static void
paint_ghost (const Face *face)
{
  const SortieGhostOutlook *outlook = &face->figure->outlook;
  graphene_point_t foot = { face->middle.x, face->size - face->line * 0.2F };
  const Reading readings[] = { read_number ("document-open-recent-symbolic", outlook->impulse),
                               read_number ("sortie-speed-symbolic", outlook->ghost.speed) };

  paint_plate (face);

  if (face->size < SMALLEST_TAGGED_GHOST)
    return;

  if (!sortie_figure_is_open (face->figure))
    {
      paint_tag (face, foot, &(Reading){ "action-unavailable-symbolic" }, 1, face->painter->ink,
                 FALSE);
      return;
    }

  paint_tag (face, foot, readings, G_N_ELEMENTS (readings), face->painter->ink, FALSE);
  paint_shots (face, &outlook->offered, TRUE);
  paint_shots (face, &outlook->suffered, FALSE);
}

static void
paint_hex (const Face *face)
{
  const SortieSkyFigure *figure = face->figure;
  gboolean lit = face->sprite->pointed || figure->selected;
  cairo_t *cr = sortie_painter_draw (face->painter, face->bounds, 0);

  sortie_sprite_trace_hex (cr, face->middle, face->size * 0.46F);
  sortie_cairo_set_color (cr, face->painter->paper, lit ? 0.95 : 0.5);
  cairo_fill_preserve (cr);
  sortie_cairo_set_color (cr, get_color (face, "accent_color"), figure->suggested || lit ? 1 : 0.5);
  cairo_set_line_width (cr, figure->suggested || lit ? 2.5 : 1);
  cairo_stroke (cr);
  cairo_destroy (cr);

  if (figure->answers && !figure->selected)
    sortie_sprite_paint_silhouette (face->painter, &figure->unit, face->middle, face->size * 0.55F,
                                    face->sprite->heading,
                                    sortie_color_fade (face->color, lit ? 1 : 0.3F));
  if (figure->suggested)
    paint_star (face, (graphene_point_t){ face->size * 0.27F, face->size * 0.22F });
}

void
sortie_sprite_paint (const SortieSprite *sprite, const SortiePainter *painter)
{
  static void (*const painters[]) (const Face *) = {
    [SORTIE_FIGURE_AIRCRAFT] = paint_aircraft,
    [SORTIE_FIGURE_GHOST] = paint_ghost,
    [SORTIE_FIGURE_HEX] = paint_hex,
    [SORTIE_FIGURE_HEADING] = paint_plate,
  };
  float size = (float)gtk_widget_get_width (painter->widget);
  Face face = {
    .painter = painter,
    .sprite = sprite,
    .figure = sprite->figure,
    .size = size,
    .middle = { size / 2, size / 2 },
    .bounds = { .size = { size, size } },
    .line = roundf (CLAMP (size * 0.24F, LOWEST_TAG, HIGHEST_TAG)),
    .color = sortie_sprite_get_color (painter, &sprite->figure->unit),
  };

  if (sprite->distant)
    paint_distant (&face);
  else
    painters[sprite->figure->kind](&face);
}
