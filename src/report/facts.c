/* The kinds of fact that cards have. */
#include "report/facts.h"

void
sortie_facts_take (SortieFacts *facts, const char *label, char *value)
{
  if (*value != '\0')
    g_array_append_vals (facts->list, &(SortieFact){ g_strdup (label), value }, 1);
  else
    g_free (value);
}

void
sortie_facts_add_text (SortieFacts *facts, const char *label, const char *text)
{
  sortie_facts_take (facts, label, g_strdup (text));
}

void
sortie_facts_add_number (SortieFacts *facts, const char *label, int number)
{
  sortie_facts_add_text (facts, label, sortie_phrase_figure (number).text);
}

void
sortie_facts_add_years (SortieFacts *facts, int first, int last)
{
  if (last > 0)
    sortie_facts_take (facts, _ ("Years"), g_strdup_printf ("%d–%d", first, last));
  else if (first > 0)
    sortie_facts_add_number (facts, _ ("First year"), first);
}

void
sortie_facts_add_modifier (SortieFacts *facts, const char *label, int number)
{
  sortie_facts_add_text (facts, label, sortie_phrase_signed (number).text);
}

void
sortie_facts_add_bonus (SortieFacts *facts, const char *label, int number)
{
  if (number != 0)
    sortie_facts_add_modifier (facts, label, number);
}

void
sortie_facts_add_word (SortieFacts *facts,
                       const char *label,
                       const SortieKind *vocabulary,
                       guint value)
{
  sortie_facts_add_text (facts, label, sortie_phrase_name_word (vocabulary, (int)value));
}

void
sortie_facts_add_key_term (SortieFacts *facts, const SortieKind *vocabulary, guint value)
{
  SortieRef word = sortie_ref_word (vocabulary, (int)value);
  const char *meaning = sortie_phrase_explain (facts->card->term.only, word);

  if (meaning != NULL)
    sortie_facts_add_text (facts, sortie_report_name (word), meaning);
}

void
sortie_facts_add_key_terms (SortieFacts *facts, const SortieKind *vocabulary, guint flags)
{
  for (int i = 0; i < vocabulary->n_terms; i++)
    if (sortie_flags_have (flags, i))
      sortie_facts_add_key_term (facts, vocabulary, i);
}

void
sortie_facts_add_words (SortieFacts *facts,
                        const char *label,
                        const SortieKind *vocabulary,
                        guint flags)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < vocabulary->n_terms; i++)
    if (sortie_flags_have (flags, i))
      sortie_phrase_append (list, SORTIE_PHRASE_DOT,
                            g_strdup (sortie_phrase_name_word (vocabulary, i)));

  sortie_facts_take (facts, label, g_string_free (list, FALSE));
}

void
sortie_facts_add_cards (SortieFacts *facts, const char *label, gconstpointer cards, int n_cards)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < n_cards; i++)
    sortie_phrase_append (list, sortie_phrase_get_comma (),
                          g_strdup (sortie_phrase_name_card (((const gconstpointer *)cards)[i])));

  sortie_facts_take (facts, label, g_string_free (list, FALSE));
}

void
sortie_facts_add_attack (SortieFacts *facts, const int *numbers, int n_numbers)
{
  sortie_facts_take (facts,
                     n_numbers == SORTIE_MAX_NUMBERS
                         ? _ ("Stressed · Minor Damage · Damaged · Destroyed")
                         : _ ("Stressed · Damaged · Destroyed"),
                     sortie_report_numbers (numbers, n_numbers));
}

void
sortie_facts_add_price (SortieFacts *facts, const char *label, const int *so, int n_so)
{
  g_autofree char *numbers = sortie_report_numbers (so, n_so);

  if (n_so > 0)
    /* Translators: %s is three prices, such as “2 · 4 · 6”. */
    sortie_facts_take (facts, label,
                       g_strdup_printf (_ ("%s SO (short · medium · long)"), numbers));
}
