#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_HISTORY_PAGE (sortie_history_page_get_type ())

/**
 * SortieHistoryPage:
 *
 * A game's days and missions, from which it is replayed or branched. It is for
 * sortie_window_push_page().
 */
G_DECLARE_FINAL_TYPE (SortieHistoryPage, sortie_history_page, SORTIE, HISTORY_PAGE, GtkBox)

/* Takes over @match. */
GtkWidget *sortie_history_page_new (SortieMatch *match);

G_END_DECLS
