/* The shapes that counters and the board are drawn from. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  GdkRGBA ink; /* the widget's text color */
  GdkRGBA paper;
} SortiePainter;

SortiePainter sortie_painter_begin (GtkWidget *widget, GtkSnapshot *snapshot);

/* A named color of the style sheet. */
GdkRGBA sortie_painter_get_color (const SortiePainter *painter, const char *name);

gboolean sortie_is_high_contrast (void);

/* Whether the window has the square shapes of Fulcrum Leader. */
gboolean sortie_painter_is_jet_age (const SortiePainter *painter);

/* A cairo context for @bounds and @margin around them. */
cairo_t *sortie_painter_draw (const SortiePainter *painter, graphene_rect_t bounds, float margin);

/* @base with @part of @tint in it. */
GdkRGBA sortie_color_mix (GdkRGBA base, GdkRGBA tint, float part);

static inline GdkRGBA
sortie_color_fade (GdkRGBA color, float alpha)
{
  return (GdkRGBA){ color.red, color.green, color.blue, color.alpha * alpha };
}

static inline graphene_rect_t
sortie_rect_around (float x, float y, float width, float height)
{
  return (graphene_rect_t){ { x - width / 2, y - height / 2 }, { width, height } };
}

static inline graphene_rect_t
sortie_rect_grow (graphene_rect_t rect, float margin)
{
  return *graphene_rect_inset (&rect, -margin, -margin);
}

/* A radius that makes a pill or a circle of any rectangle. */
#define SORTIE_ROUND G_MAXFLOAT

void
sortie_paint_fill (const SortiePainter *painter, graphene_rect_t rect, float radius, GdkRGBA color);
void sortie_paint_border (
    const SortiePainter *painter, graphene_rect_t rect, float radius, float width, GdkRGBA color);
void
sortie_paint_shadow (const SortiePainter *painter, graphene_rect_t rect, float radius, float lift);

/* @icon fills the square @rect, turned by @degrees. */
void sortie_paint_icon (const SortiePainter *painter,
                        const char *icon,
                        graphene_rect_t rect,
                        float degrees,
                        GdkRGBA color);

/* One line in the middle of @rect, in a smaller font than @size (in pixels) if it must be. */
void sortie_paint_text (const SortiePainter *painter,
                        const char *text,
                        graphene_rect_t rect,
                        float size,
                        PangoWeight weight,
                        GdkRGBA color);

/* Bold text on a pill that is as high as @room, and stands at @xalign of it. */
void sortie_paint_pill (const SortiePainter *painter,
                        const char *text,
                        graphene_rect_t room,
                        float xalign,
                        GdkRGBA ink,
                        GdkRGBA fill);

gboolean
sortie_paint_pill_fits (const SortiePainter *painter, const char *text, graphene_rect_t room);

/* Drawings are never mirrored, so figures such as "−2" read from the left on any desktop. */
PangoLayout *sortie_painter_lay_out (const SortiePainter *painter, const char *text);

G_END_DECLS
