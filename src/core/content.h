#pragma once

#include "core/layout.h"

G_BEGIN_DECLS

/**
 * SortieContent:
 *
 * The cards of one game, by kind and id. It is filled once, and then shared between threads.
 */
typedef struct _SortieContent SortieContent;

typedef gboolean (*SortieCardFilter) (const SortieCard *card, gconstpointer user_data);

SortieContent *sortie_content_new (void);
SortieContent *sortie_content_ref (SortieContent *content);
void sortie_content_unref (SortieContent *content);

/* A zeroed card that @content owns. It takes the place of an earlier card of that kind and id. */
SortieCard *sortie_content_add (SortieContent *content, const SortieKind *kind, const char *id);

/* The same for a card that is owned elsewhere, and must outlive @content. */
void sortie_content_borrow (SortieContent *content, const SortieCard *card);

/* A copy of @text that lives as long as the cards. */
const char *sortie_content_keep_text (SortieContent *content, const char *text);

/* The cards of @whole that pass @filter, and all that those point to, in their old order. */
SortieContent *
sortie_content_new_subset (SortieContent *whole, SortieCardFilter filter, gconstpointer user_data);

gconstpointer
sortie_content_find (const SortieContent *content, const SortieKind *kind, const char *id);

typedef struct
{
  const gconstpointer *cards;
  int n_cards;
} SortieCardList;

/* The cards of @kind, in the order in which they were added. */
SortieCardList sortie_content_list (const SortieContent *content, const SortieKind *kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieContent, sortie_content_unref)

G_END_DECLS
