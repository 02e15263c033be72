#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* Whether @game is a campaign between two fights. */
gboolean sortie_careers_page_is_due (const SortieGame *game);

/* The campaign of Mustangs: its score, missions and pilots. It answers the questions about
 * assignments, and can be shown at any time. */
GtkWidget *sortie_careers_page_new (SortieSession *session);

G_END_DECLS
