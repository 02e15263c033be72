/* Cards' texts in the player's language. Cards and files hold the English. */
#pragma once

#include "core/term.h"

G_BEGIN_DECLS

/* The id of a built-in card of @kind that has @text in a field called @field, or NULL. */
typedef const char *(*SortieTextSourceFunc) (const SortieKind *kind,
                                             const char *field,
                                             const char *text);

/* Only files/ knows the built-in packs. It calls this before it makes a card. */
void sortie_set_text_source_func (SortieTextSourceFunc func);

/* @text is the value of a field called @field, anywhere in @card. It is translated if it is the
 * English of the built-in card with that id or, as in a copy, of another of that kind. A card's own
 * name goes by its id alone. Any other text is returned as it is. */
const char *
sortie_translate_card_text (const SortieCard *card, const char *field, const char *text);

G_END_DECLS
