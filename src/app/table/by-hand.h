/* The choice of real dice, and of real cards and counters. */
#pragma once

#include "app/session.h"

G_BEGIN_DECLS

/* What the settings say for a new campaign. */
SortieByHand sortie_by_hand_get_default (const SortieGame *game);

/* Gives @widget the actions `table.dice` and, in a solitaire game with cards, `table.draws`.
 * Each toggles that choice in @session. */
void sortie_by_hand_add_actions (GtkWidget *widget, SortieSession *session);

G_END_DECLS
