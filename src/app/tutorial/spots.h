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

/* Scrolls the list that the spot is in, until it is in sight. */
void sortie_spot_reveal (SortieSpotKind spot, GtkWidget *view, SortieSession *session);

G_END_DECLS
