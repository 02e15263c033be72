/* The controls of Fly It for Me. */
#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* A strip that shows while the computer flies for a person, with the way to take control. It gives
 * @frame the actions `relief.turn`, `relief.mission` and `relief.stop`. */
GtkWidget *sortie_relief_bar_new (SortieSession *session, GtkWidget *frame);

/* What can be handed over at the present question; it may be empty. */
GMenuModel *sortie_relief_menu_new (SortieSession *session);

G_END_DECLS
