#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* The page for the mission whose `debriefed` event is on show. */
GtkWidget *sortie_debriefing_new (SortieSession *session);

G_END_DECLS
