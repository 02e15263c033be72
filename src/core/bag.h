#pragma once

#include "core/term.h"

G_BEGIN_DECLS

#define SORTIE_BAG_CAPACITY 200

/**
 * SortieBag:
 *
 * A deck, cup or discard pile. It is not shuffled: the table picks a card when one is drawn, so
 * the order tells nothing about what comes next.
 */
typedef struct
{
  const SortieCard *cards[SORTIE_BAG_CAPACITY];
  int n_cards;
} SortieBag;

/* The start of a field's initializer, for a bag of cards of @card_kind. */
#define SORTIE_BAG(Struct, member, field_name, card_kind)                                          \
  .name = (field_name), .type = SORTIE_FIELD_CARD, .kind = (card_kind),                            \
  .offset = offsetof (Struct, member) + offsetof (SortieBag, cards), .size = sizeof (gpointer),    \
  .capacity = SORTIE_BAG_CAPACITY,                                                                 \
  .count_offset = offsetof (Struct, member) + offsetof (SortieBag, n_cards)

void sortie_bag_add (SortieBag *bag, gconstpointer card);

/* Moves every card of @from into @bag. */
void sortie_bag_pour (SortieBag *bag, SortieBag *from);

G_END_DECLS
