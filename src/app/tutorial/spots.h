/* Where on the screen a lesson's spot is. */
#pragma once

#include "app/tutorial/lessons.h"

G_BEGIN_DECLS

/* Sets @rect, in the coordinates of @view, which shows @session. FALSE if the spot is not in sight.
 */
gboolean sortie_spot_locate (SortieSpotKind spot,
                             GtkWidget *view,
                             SortieSession *session,
                             graphene_rect_t *rect);

G_END_DECLS
