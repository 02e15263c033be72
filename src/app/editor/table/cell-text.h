/* A cell in the player's language, with names in place of ids. */
#pragma once

#include "files/columns.h"

G_BEGIN_DECLS

/* @cell as sortie_cell_get() gives it. */
char *sortie_describe_cell (SortieDraft *draft, const SortieCardColumn *column, const char *cell);

/* The same for the cell of @card, whose effects are told in sentences if they can be read. */
char *sortie_describe_card_cell (SortieDraftCard *card, const SortieCardColumn *column);

G_END_DECLS
