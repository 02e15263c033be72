#include "app/paint.h"

#include <adwaita.h>
#include <math.h>

#define LEFT_TO_RIGHT_MARK "\u200e"
#define SMALLEST_FONT 8.0F
#define PILL_FONT 0.76F
#define PILL_PADDING 0.3F

/* Zooming and resizing ask for ever new sizes. */
#define MAX_KEPT_ICONS 300

SortiePainter
sortie_painter_begin (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortiePainter painter = { widget, snapshot };

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &painter.ink);
  painter.paper = sortie_painter_get_color (&painter, "sortie_paper");

  return painter;
}

GdkRGBA
sortie_painter_get_color (const SortiePainter *painter, const char *name)
{
  GdkRGBA color = painter->ink;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (painter->widget), name, &color);

  return color;
}

gboolean
sortie_is_high_contrast (void)
{
  return adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
}

gboolean
sortie_painter_is_jet_age (const SortiePainter *painter)
{
  return gtk_widget_has_css_class (GTK_WIDGET (gtk_widget_get_root (painter->widget)), "fulcrum");
}

cairo_t *
sortie_painter_draw (const SortiePainter *painter, graphene_rect_t bounds, float margin)
{
  bounds = sortie_rect_grow (bounds, margin);

  return gtk_snapshot_append_cairo (painter->snapshot, &bounds);
}

GdkRGBA
sortie_color_mix (GdkRGBA base, GdkRGBA tint, float part)
{
  return (GdkRGBA){ base.red + (tint.red - base.red) * part,
                    base.green + (tint.green - base.green) * part,
                    base.blue + (tint.blue - base.blue) * part, base.alpha };
}

static GskRoundedRect
round_off (graphene_rect_t rect, float radius)
{
  GskRoundedRect rounded;

  gsk_rounded_rect_init_from_rect (&rounded, &rect,
                                   MIN (radius, MIN (rect.size.width, rect.size.height) / 2));

  return rounded;
}

void
sortie_paint_fill (const SortiePainter *painter, graphene_rect_t rect, float radius, GdkRGBA color)
{
  GskRoundedRect rounded = round_off (rect, radius);

  gtk_snapshot_push_rounded_clip (painter->snapshot, &rounded);
  gtk_snapshot_append_color (painter->snapshot, &color, &rect);
  gtk_snapshot_pop (painter->snapshot);
}

void
sortie_paint_border (
    const SortiePainter *painter, graphene_rect_t rect, float radius, float width, GdkRGBA color)
{
  GskRoundedRect rounded = round_off (rect, radius);

  gtk_snapshot_append_border (painter->snapshot, &rounded, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

void
sortie_paint_shadow (const SortiePainter *painter, graphene_rect_t rect, float radius, float lift)
{
  graphene_rect_offset (&rect, 0, lift);
  sortie_paint_fill (painter, rect, radius, (GdkRGBA){ 0, 0, 0, 0.14F });
  sortie_paint_fill (painter, sortie_rect_grow (rect, 1), radius, (GdkRGBA){ 0, 0, 0, 0.07F });
}

/* The theme reads an icon's SVG anew unless somebody still holds it. Takes over @icon. */
static GtkIconPaintable *
keep_icon (GtkIconPaintable *icon)
{
  static GHashTable *kept;

  if (kept == NULL)
    kept = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  if (g_hash_table_size (kept) == MAX_KEPT_ICONS)
    g_hash_table_remove_all (kept);

  g_hash_table_add (kept, icon);

  return icon;
}

void
sortie_paint_icon (const SortiePainter *painter,
                   const char *icon,
                   graphene_rect_t rect,
                   float degrees,
                   GdkRGBA color)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (painter->widget));
  float size = ceilf (rect.size.width);

  /* Turning an icon would blur it, were it not rendered at twice its size. */
  int detail = (degrees == 0 ? 1 : 2) * gtk_widget_get_scale_factor (painter->widget);
  GtkIconPaintable *paintable = keep_icon (
      gtk_icon_theme_lookup_icon (theme, icon, NULL, (int)size, detail, GTK_TEXT_DIR_LTR, 0));
  graphene_point_t middle = { roundf (rect.origin.x) + size / 2,
                              roundf (rect.origin.y) + size / 2 };

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &middle);
  gtk_snapshot_rotate (painter->snapshot, degrees);
  gtk_snapshot_translate (painter->snapshot, &GRAPHENE_POINT_INIT (-size / 2, -size / 2));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (paintable), painter->snapshot,
                                            size, size, &color, 1);
  gtk_snapshot_restore (painter->snapshot);
}

PangoLayout *
sortie_painter_lay_out (const SortiePainter *painter, const char *text)
{
  g_autofree char *marked = g_strconcat (LEFT_TO_RIGHT_MARK, text, NULL);

  return gtk_widget_create_pango_layout (painter->widget, marked);
}

static PangoLayout *
fit_text (
    const SortiePainter *painter, const char *text, float room, float size, PangoWeight weight)
{
  PangoLayout *layout = sortie_painter_lay_out (painter, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  int width;

  pango_font_description_set_weight (font, weight);
  do
    {
      pango_font_description_set_absolute_size (font, MAX (size, SMALLEST_FONT) * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_pixel_size (layout, &width, NULL);
      size -= 0.5F;
    }
  while ((float)width > room && size >= SMALLEST_FONT);

  /* Thin letters are narrower still. */
  if ((float)width > room)
    {
      pango_font_description_set_weight (font, PANGO_WEIGHT_NORMAL);
      pango_layout_set_font_description (layout, font);
    }

  pango_layout_set_width (layout, (int)(room * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  return layout;
}

gboolean
sortie_paint_pill_fits (const SortiePainter *painter, const char *text, graphene_rect_t room)
{
  g_autoptr (PangoLayout) layout = fit_text (
      painter, text, room.size.width - room.size.height * PILL_PADDING, 0, PANGO_WEIGHT_BOLD);

  return !pango_layout_is_ellipsized (layout);
}

static void
paint_layout (const SortiePainter *painter,
              PangoLayout *layout,
              graphene_rect_t rect,
              GdkRGBA color)
{
  PangoRectangle extents;
  graphene_point_t origin;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  graphene_rect_get_center (&rect, &origin);
  origin.x = roundf (origin.x - (float)extents.width / 2 - (float)extents.x);
  origin.y = roundf (origin.y - (float)extents.height / 2);

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &origin);
  gtk_snapshot_append_layout (painter->snapshot, layout, &color);
  gtk_snapshot_restore (painter->snapshot);
}

void
sortie_paint_text (const SortiePainter *painter,
                   const char *text,
                   graphene_rect_t rect,
                   float size,
                   PangoWeight weight,
                   GdkRGBA color)
{
  g_autoptr (PangoLayout) layout = fit_text (painter, text, rect.size.width, size, weight);

  paint_layout (painter, layout, rect, color);
}

void
sortie_paint_pill (const SortiePainter *painter,
                   const char *text,
                   graphene_rect_t room,
                   float xalign,
                   GdkRGBA ink,
                   GdkRGBA fill)
{
  float padding = room.size.height * PILL_PADDING;
  g_autoptr (PangoLayout) layout = fit_text (painter, text, room.size.width - padding,
                                             room.size.height * PILL_FONT, PANGO_WEIGHT_BOLD);
  graphene_rect_t pill = room;
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  pill.size.width = MIN ((float)width + 2 * padding, room.size.width);
  pill.origin.x += (room.size.width - pill.size.width) * xalign;
  sortie_paint_fill (painter, pill, SORTIE_ROUND, fill);
  paint_layout (painter, layout, pill, ink);
}
