#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* Who won the fight or campaign, and why. It is empty until the game is over. */
GtkWidget *sortie_result_page_new (SortieSession *session);

G_END_DECLS
