#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* Whether @game is still choosing its forces, with nothing to show on the sky. */
gboolean sortie_set_up_page_is_due (const SortieGame *game);

/* Whether the page is taking a choice of aircraft. It has buttons of its own for that, and the
 * question bar would know nothing of the choice so far. */
gboolean sortie_set_up_page_is_picking (SortieSession *session);

/* Answers the questions about players, pairs, points, aircraft and territory that were not settled
 * before the game began. */
GtkWidget *sortie_set_up_page_new (SortieSession *session);

G_END_DECLS
