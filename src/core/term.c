#include "core/term.h"

#include <glib/gi18n.h>

SORTIE_DEFINE_VOCABULARY (sortie_origins,
                          "origin",
                          [SORTIE_ORIGIN_USER] = { &sortie_origins, "user",
                                                   NC_ ("origin", "Made by a player") },
                          [SORTIE_ORIGIN_SORTIE] = { &sortie_origins, "sortie",
                                                     NC_ ("origin", "Values by Sortie") },
                          [SORTIE_ORIGIN_RULEBOOK] = { &sortie_origins, "rulebook",
                                                       NC_ ("origin", "Follows the rulebook") }, );

SortieRefId
sortie_ref_get_id (SortieRef ref)
{
  SortieRefId id = { "" };

  if (ref.number > 0)
    g_snprintf (id.text, sizeof id.text, "%s-%d", ref.term->kind->id, ref.number);
  else if (ref.term != NULL)
    g_strlcpy (id.text, ref.term->id, sizeof id.text);

  return id;
}

int
sortie_kind_find_word (const SortieKind *vocabulary, const char *id)
{
  for (int i = 0; i < vocabulary->n_terms; i++)
    if (g_str_equal (vocabulary->terms[i].id, id))
      return i;

  return -1;
}

int
sortie_cards_index (gconstpointer cards, int n_cards, gconstpointer card)
{
  const gconstpointer *list = cards;

  for (int i = 0; i < n_cards; i++)
    if (list[i] == card)
      return i;

  return -1;
}

int
sortie_cards_count (gconstpointer cards, int n_cards, gconstpointer card)
{
  const gconstpointer *list = cards;
  int count = 0;

  for (int i = 0; i < n_cards; i++)
    count += list[i] == card;

  return count;
}

void
sortie_cards_remove (gpointer cards, int *n_cards, gconstpointer card)
{
  gconstpointer *list = cards;
  int index = sortie_cards_index (cards, *n_cards, card);

  if (index < 0)
    return;

  (*n_cards)--;
  memmove (&list[index], &list[index + 1], (*n_cards - index) * sizeof *list);
  list[*n_cards] = NULL;
}
