/* All of the advisor's strips, for the place between the pages and the question bar. */
#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* It gives @frame the actions of the advice and of Fly It for Me, and their shortcuts. */
GtkWidget *sortie_advice_dock_new (SortieSession *session, GtkWidget *frame);

G_END_DECLS
