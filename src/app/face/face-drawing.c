/* How the imprints of a face look. */
#include "app/face/face-private.h"
#include "app/paint.h"

/* As in the style sheets. */
#define CHIP_TINT 0.12F
#define LOAD_TINT 0.28F
#define RULE_TINT 0.15F
#define JET_AGE_RADIUS 3

static graphene_rect_t
to_rect (GdkRectangle place)
{
  return (graphene_rect_t){ { (float)place.x, (float)place.y },
                            { (float)place.width, (float)place.height } };
}

/* Takes @width off the side of @room at which reading starts. */
static GdkRectangle
cut_start (const SortiePainter *painter, GdkRectangle *room, int width)
{
  GdkRectangle start = { room->x, room->y, width, room->height };

  room->width -= width;
  if (gtk_widget_get_direction (painter->widget) == GTK_TEXT_DIR_RTL)
    start.x += room->width;
  else
    room->x += width;

  return start;
}

static void
draw_text (const SortiePainter *painter, SortieCopy copy, GdkRectangle room, GdkRGBA color)
{
  SortieSetText set = sortie_typeset (painter->widget, copy, room.width);
  GdkRectangle place = cut_start (painter, &room, set.width);
  int top = place.y + (place.height - set.height) / 2;

  if (!sortie_is_high_contrast ())
    color = sortie_color_fade (color, sortie_lettering_get_typeface (copy.lettering)->opacity);

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot,
                          &GRAPHENE_POINT_INIT ((float)(place.x - set.indent), (float)top));
  gtk_snapshot_append_layout (painter->snapshot, set.layout, &color);
  gtk_snapshot_restore (painter->snapshot);
}

/* Takes its room off the start of @room. */
static void
draw_icon (const SortiePainter *painter,
           const SortieImprint *imprint,
           GdkRectangle *room,
           GdkRGBA color)
{
  int side = sortie_imprint_measure_icon (imprint, SORTIE_FACE (painter->widget));
  GdkRectangle place = cut_start (painter, room, side);

  place.y += (place.height - side) / 2;
  place.height = side;
  sortie_paint_icon (painter, imprint->icon, to_rect (place), 0, color);
}

static void
draw_chip (const SortiePainter *painter, const SortieImprint *chip, GdkRectangle room)
{
  float radius = sortie_painter_is_jet_age (painter) ? JET_AGE_RADIUS : SORTIE_ROUND;
  gboolean is_load = g_strcmp0 (chip->color, "load") == 0;
  g_autofree char *name =
      chip->color != NULL && !is_load ? g_strconcat (chip->color, "_color", NULL) : NULL;
  GdkRGBA ink = name != NULL ? sortie_painter_get_color (painter, name) : painter->ink;

  sortie_paint_fill (
      painter, to_rect (room), radius,
      is_load ? sortie_color_fade (sortie_painter_get_color (painter, "sortie_stores"), LOAD_TINT)
              : sortie_color_fade (ink, CHIP_TINT));
  if (sortie_is_high_contrast ())
    sortie_paint_border (painter, to_rect (room), radius, 1, ink);

  cut_start (painter, &room, chip->icon != NULL ? SORTIE_CHIP_ICON_PADDING : SORTIE_CHIP_PADDING);

  if (chip->icon != NULL)
    {
      draw_icon (painter, chip, &room, ink);
      cut_start (painter, &room, SORTIE_CHIP_GAP);
    }

  draw_text (painter, chip->copy, room, ink);
}

static void
draw_imprint (const SortiePainter *painter,
              const SortieImprint *imprint,
              GdkRectangle place,
              GdkRGBA ink)
{
  if (imprint->widget != NULL)
    {
      gtk_widget_snapshot_child (painter->widget, imprint->widget, painter->snapshot);
      return;
    }

  if (sortie_imprint_is_chip (imprint))
    {
      draw_chip (painter, imprint, place);
      return;
    }

  if (imprint->color != NULL)
    ink = sortie_painter_get_color (painter, imprint->color);

  if (imprint->copy.text != NULL)
    draw_text (painter, imprint->copy, place, ink);
  else
    draw_icon (painter, imprint, &place, ink);
}

static void
draw_rule (const SortiePainter *painter, GdkRectangle footnote)
{
  GdkRGBA color = sortie_color_fade (painter->ink, sortie_is_high_contrast () ? 1 : RULE_TINT);
  graphene_rect_t rule = to_rect ((GdkRectangle){ 0, footnote.y - SORTIE_FOOTNOTE_PADDING,
                                                  gtk_widget_get_width (painter->widget), 1 });

  gtk_snapshot_append_color (painter->snapshot, &color, &rule);
}

void
sortie_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieFace *face = SORTIE_FACE (widget);
  SortiePainter painter = sortie_painter_begin (widget, snapshot);
  GdkRGBA ink = painter.ink;
  SortieLineKind above = SORTIE_LINE_PICTURE;

  painter.ink = sortie_painter_begin (gtk_widget_get_parent (widget), snapshot).ink;

  for (guint i = 0; i < face->imprints->len; i++)
    {
      const SortieImprint *imprint = sortie_face_get_imprint (face, i);
      GdkRectangle place = g_array_index (face->places, GdkRectangle, i);

      if (imprint->line == SORTIE_LINE_FOOTNOTE && above != imprint->line)
        draw_rule (&painter, place);

      draw_imprint (&painter, imprint, place, ink);
      above = imprint->line;
      if (imprint->copy.text != NULL)
        ink = painter.ink;
    }
}
