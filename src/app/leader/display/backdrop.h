/* What is painted on the board, under and between its widgets. */
#pragma once

#include "app/leader/display/look.h"
#include "app/leader/display/shape.h"
#include "app/paint.h"

G_BEGIN_DECLS

/* Whether the backdrop is blue: for a naval target, or a battle that is all in the air. */
gboolean sortie_backdrop_is_blue (const SortieTargetCard *target);

/* The rings and the compass, over sea or land. */
void sortie_backdrop_paint_rings (const SortiePainter *painter,
                                  const SortieShape *shape,
                                  gboolean at_sea,
                                  float scale);

/* The eight points, at @distance from the middle. */
void sortie_backdrop_paint_compass (const SortiePainter *painter,
                                    const SortieShape *shape,
                                    float distance,
                                    float scale);

/* The plate under the aircraft that are not over the target. */
void sortie_backdrop_paint_tray (const SortiePainter *painter, graphene_rect_t counters);

/* The plate and tag of a dogfight, around the two @counters. */
void sortie_backdrop_paint_dogfight (const SortiePainter *painter,
                                     graphene_rect_t counters,
                                     const SortieLook *pilot);

/* A line of fire from the edge of one counter to the edge of another. */
void sortie_backdrop_paint_tracer (const SortiePainter *painter,
                                   const graphene_rect_t *from,
                                   const graphene_rect_t *to,
                                   float scale);

/* What ties an escort to its charge. */
void sortie_backdrop_paint_tether (const SortiePainter *painter,
                                   const graphene_rect_t *from,
                                   const graphene_rect_t *to,
                                   float scale);

G_END_DECLS
