#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* A line with each side's role, VP and SO, which marks the one that is to answer. */
GtkWidget *sortie_sides_bar_new (SortieSession *session);

G_END_DECLS
