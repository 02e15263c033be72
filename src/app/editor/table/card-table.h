#pragma once

#include <gtk/gtk.h>

#include "files/draft.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CARD_TABLE (sortie_card_table_get_type ())

/**
 * SortieCardTable:
 *
 * All the cards of one kind as a table that edits many at once, with Import and Export. It reports
 * through the AdwToastOverlay that it must be within.
 */
G_DECLARE_FINAL_TYPE (SortieCardTable, sortie_card_table, SORTIE, CARD_TABLE, GtkBox)

GtkWidget *sortie_card_table_new (SortieDraft *draft, const SortieKind *kind);

G_END_DECLS
