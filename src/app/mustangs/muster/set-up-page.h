#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* Whether @game is still choosing its forces, with nothing to show on the sky. */
gboolean sortie_set_up_page_is_due (const SortieGame *game);

/* Answers the questions about players, pairs, points, aircraft and territory. */
GtkWidget *sortie_set_up_page_new (SortieSession *session);

G_END_DECLS
