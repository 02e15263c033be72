#include "core/bag.h"

void
sortie_bag_add (SortieBag *bag, gconstpointer card)
{
  g_return_if_fail (bag->n_cards < SORTIE_BAG_CAPACITY);

  bag->cards[bag->n_cards++] = card;
}

void
sortie_bag_pour (SortieBag *bag, SortieBag *from)
{
  for (int i = 0; i < from->n_cards; i++)
    sortie_bag_add (bag, g_steal_pointer (&from->cards[i]));

  from->n_cards = 0;
}
