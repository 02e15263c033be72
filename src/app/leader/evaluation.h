#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* The page for a campaign that is over. */
GtkWidget *sortie_evaluation_new (SortieSession *session);

G_END_DECLS
