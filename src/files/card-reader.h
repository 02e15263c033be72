/* Private to files/: reads the cards of packs and saves. It takes two passes, so that a card can
 * name any other, and always gets the one that was laid on top. */
#pragma once

#include "files/reader.h"

G_BEGIN_DECLS

gboolean sortie_id_is_valid (const char *id);

/* The cards among the children of one element. */
typedef struct _SortieCardBatch SortieCardBatch;

/* Adds each card to the reader's content, with its id alone. */
SortieCardBatch *sortie_card_batch_declare (const SortieReader *reader, const xmlNode *parent);

/* Reads their fields, once every batch has been declared. */
void sortie_card_batch_read (const SortieCardBatch *batch);
void sortie_card_batch_free (SortieCardBatch *batch);

/* For the last batch, if all were read without a fault: reports what the rules object to in the
 * whole content. */
void sortie_card_batch_check (const SortieCardBatch *batch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieCardBatch, sortie_card_batch_free)

G_END_DECLS
