#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PILES (sortie_piles_get_type ())

/**
 * SortiePiles:
 *
 * The decks, discards and cups, each of which opens to show its cards.
 */
G_DECLARE_FINAL_TYPE (SortiePiles, sortie_piles, SORTIE, PILES, SortieColumn)

GtkWidget *sortie_piles_new (SortieSession *session);

G_END_DECLS
