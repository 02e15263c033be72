/* The text of one card in one column. */
#pragma once

#include "files/columns.h"

G_BEGIN_DECLS

/* Never NULL. A value that is left out reads as what it stands for, such as 0; a dash is empty. */
char *sortie_cell_get (SortieDraftCard *card, const SortieCardColumn *column);

/* The same, with built-in texts translated. */
char *sortie_cell_get_shown (SortieDraftCard *card, const SortieCardColumn *column);

/* Takes @text as people and spreadsheets write it. A value that is wrong is kept, as a fault of the
 * draft. Returns NULL, or else a sentence that says why nothing could be made of @text. */
char *sortie_cell_set (SortieDraftCard *card, const SortieCardColumn *column, const char *text);

/* Whether @cell is a whole number or a truth value, and meant as one. */
gboolean sortie_cell_is_figure (const SortieCardColumn *column, const char *cell);

G_END_DECLS
