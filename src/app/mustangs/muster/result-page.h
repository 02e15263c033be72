#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* Whether the game is over, or a campaign is held at the end of a fight. */
gboolean sortie_result_page_is_due (SortieSession *session);

/* Who won the fight or campaign, and why. It is empty unless it is due. */
GtkWidget *sortie_result_page_new (SortieSession *session);

G_END_DECLS
