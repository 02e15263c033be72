/* The built-in packs' texts, and a draft's texts in the player's language. */
#pragma once

#include "files/draft.h"

G_BEGIN_DECLS

/* Lets sortie_translate_card_text() recognize built-in texts in copies. */
void sortie_offer_built_in_texts (void);

/* Like sortie_draft_card_get(), but translated. */
char *sortie_draft_card_get_shown (SortieDraftCard *card, const char *path);

/* What to store for @typed at @path: the English, if @typed is just the translation of the present
 * or the built-in value. */
char *sortie_draft_card_untranslate (SortieDraftCard *card, const char *path, const char *typed);

G_END_DECLS
