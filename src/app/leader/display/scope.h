/* The backdrop of the radar age: a scope, set into a plotting board of stand-off areas. */
#pragma once

#include "app/leader/display/shape.h"
#include "app/paint.h"

G_BEGIN_DECLS

/* The sweep moves on with each @turn. Areas with a bit in @occupied go without a caption. */
void sortie_scope_paint (
    const SortiePainter *painter, const SortieShape *shape, int turn, guint occupied, float scale);

/* A site's angle of attack as a small board in the square @rect. @seen has a bit for each area. */
void sortie_scope_paint_angle (const SortiePainter *painter, guint seen, graphene_rect_t rect);

G_END_DECLS
