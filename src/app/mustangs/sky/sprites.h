/* How aircraft, ghosts and starting places are drawn. */
#pragma once

#include "app/mustangs/sky/scene.h"
#include "app/paint.h"

G_BEGIN_DECLS

/* A figure as it is shown at one moment. */
typedef struct
{
  const SortieSkyFigure *figure;
  float heading;
  gboolean pointed; /* by the pointer or the focus */
  gboolean distant; /* it lies out of view, towards @bearing, and stands in at the edge */
  float bearing;
} SortieSprite;

GdkRGBA sortie_sprite_get_color (const SortiePainter *painter, const MustangsUnit *unit);

void sortie_sprite_paint_silhouette (const SortiePainter *painter,
                                     const MustangsUnit *unit,
                                     graphene_point_t at,
                                     float size,
                                     float heading,
                                     GdkRGBA color);

/* Adds the outline of a hex to the path. */
void sortie_sprite_trace_hex (cairo_t *cr, graphene_point_t center, float side);

/* Fills the painter's widget, which is square. */
void sortie_sprite_paint (const SortieSprite *sprite, const SortiePainter *painter);

G_END_DECLS
