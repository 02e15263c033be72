/* What a player changes by hand in a game under way. */
#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* Renames the pilots and, in a Leader game, corrects their figures and the campaign's. */
void sortie_amend_dialog_show (GtkWidget *parent, SortieSession *session);

G_END_DECLS
