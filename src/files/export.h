/* Cards of one kind as a CSV file. */
#pragma once

#include "files/draft.h"

G_BEGIN_DECLS

/* The last column, which says what game the cards are for. */
#define SORTIE_GAME_COLUMN "game"

/* @cards are SortieDraftCards of @kind, in the order of their rows. */
GBytes *sortie_export_cards (const SortieRules *rules, const SortieKind *kind, GListModel *cards);

GBytes *
sortie_export_content (const SortieRules *rules, const SortieKind *kind, SortieContent *content);

G_END_DECLS
