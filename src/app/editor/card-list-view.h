#pragma once

#include <gtk/gtk.h>

#include "files/draft.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CARD_LIST_VIEW (sortie_card_list_view_get_type ())

/**
 * SortieCardListView:
 *
 * The cards of one kind, the pack's own first, with a search. It emits `chosen` when the selection
 * changes.
 */
G_DECLARE_FINAL_TYPE (SortieCardListView, sortie_card_list_view, SORTIE, CARD_LIST_VIEW, GtkBox)

GtkWidget *sortie_card_list_view_new (SortieDraft *draft);
void sortie_card_list_view_set_kind (SortieCardListView *self, const SortieKind *kind);

/* NULL if no card is listed. */
SortieDraftCard *sortie_card_list_view_get_card (SortieCardListView *self);

/* Selects a card of the present kind, and ends a search that hides it. */
void sortie_card_list_view_select (SortieCardListView *self, SortieDraftCard *card);
void sortie_card_list_view_search (SortieCardListView *self);

G_END_DECLS
