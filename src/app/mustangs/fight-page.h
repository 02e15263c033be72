#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* The hex sky, with the charts, the record cards and the latest of the log beside it. */
GtkWidget *sortie_fight_page_new (SortieSession *session);

G_END_DECLS
