#include "report/help.h"

#include "leader/words.h"
#include "report/mustangs.h"
#include "report/topics.h"

static const SortieLead *
get_leads (const SortieRules *rules)
{
  return sortie_phrase_is_mustangs (rules) ? sortie_mustangs_leads : sortie_leader_leads;
}

static SortieRuleNote
note_topic (const SortieRules *rules, int index)
{
  const SortieTopic *topic = sortie_phrase_is_mustangs (rules)
                                 ? &sortie_mustangs_topics[index]
                                 : sortie_leader_get_topic (rules->mark, index);

  if (topic == NULL)
    return (SortieRuleNote){ NULL };

  SortieRuleNote note = { g_dpgettext2 (NULL, "rule", topic->title), _ (topic->text) };

  g_snprintf (note.place, sizeof note.place, "%s-%s", rules->id, topic->place);

  return note;
}

static SortieRuleNote
follow_lead (const SortieRules *rules, SortieRef word)
{
  SortieRuleNote note = { NULL };

  for (const SortieLead *lead = get_leads (rules); lead->kind != NULL && note.title == NULL; lead++)
    if (sortie_ref_is (word, lead->kind)
        && (lead->word == SORTIE_ANY_WORD || lead->word == sortie_ref_get_value (word)))
      note = note_topic (rules, lead->topic);

  return note;
}

/* NULL unless @word is a key term, with a name and a meaning of its own. */
static const char *
find_meaning (const SortieRules *rules, SortieRef word)
{
  return word.term != NULL && word.term->name != NULL ? sortie_report_explain_in (rules, word)
                                                      : NULL;
}

SortieRuleNote
sortie_report_note_word (const SortieRules *rules, SortieRef word)
{
  SortieRuleNote note = follow_lead (rules, word);
  const char *meaning = find_meaning (rules, word);

  if (meaning != NULL)
    {
      note.title = sortie_report_name (word);
      note.text = meaning;
    }

  return note;
}

SortieRuleNote
sortie_report_note_event (const SortieRules *rules, const SortieEvent *event)
{
  if (event->roll != NULL)
    return follow_lead (rules, event->roll->kind);

  if (sortie_phrase_read_word (event->kind, &sortie_core_events) == SORTIE_CORE_EVENT_CORRECTION)
    return (SortieRuleNote){ C_ ("rule", "Corrections"),
                             _ ("A player changed this figure by hand. No rule was applied."),
                             "squadrons#correct" };

  SortieRuleNote note = sortie_report_note_word (rules, sortie_leader_find_event_word (event));

  return note.title != NULL ? note : follow_lead (rules, event->kind);
}

static void
add_note (GArray *notes, SortieRuleNote note)
{
  if (note.title != NULL)
    g_array_append_val (notes, note);
}

GArray *
sortie_report_list_card_notes (const SortieRules *rules, const SortieCard *card)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (SortieRuleNote));

  for (const SortieLead *lead = get_leads (rules); lead->kind != NULL; lead++)
    if (lead->kind == card->term.kind)
      add_note (notes, note_topic (rules, lead->topic));

  return notes;
}

GArray *
sortie_report_list_topics (const SortieRules *rules)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (SortieRuleNote));
  int n_topics = sortie_phrase_is_mustangs (rules) ? sortie_mustangs_n_topics : SORTIE_N_TOPICS;

  for (int i = 0; i < n_topics; i++)
    add_note (notes, note_topic (rules, i));

  return notes;
}

static int
compare_titles (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (((const SortieRuleNote *)a)->title, ((const SortieRuleNote *)b)->title);
}

static void
add_field_vocabularies (GHashTable *vocabularies,
                        const SortieRules *rules,
                        const SortieLayout *layout)
{
  for (const SortieField *field = layout->fields; field < layout->fields + layout->n_fields;
       field++)
    {
      if (!sortie_rules_have (rules, field->only))
        continue;

      if (field->kind != NULL)
        g_hash_table_add (vocabularies, (gpointer)field->kind);
      if (field->layout != NULL)
        add_field_vocabularies (vocabularies, rules, field->layout);
    }
}

/* The set of those whose words the log or a card of the game can show. */
static GHashTable *
find_vocabularies (const SortieRules *rules)
{
  GHashTable *vocabularies = g_hash_table_new (NULL, NULL);

  for (const SortieKind *const *kind = rules->vocabularies; *kind != NULL; kind++)
    g_hash_table_add (vocabularies, (gpointer)*kind);

  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    add_field_vocabularies (vocabularies, rules, (*kind)->layout);

  if (!sortie_phrase_is_mustangs (rules))
    {
      g_hash_table_add (vocabularies, (gpointer)&sortie_duties);
      g_hash_table_add (vocabularies, (gpointer)&sortie_standings);
    }

  return vocabularies;
}

GArray *
sortie_report_list_key_terms (const SortieRules *rules)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (SortieRuleNote));
  g_autoptr (GHashTable) vocabularies = find_vocabularies (rules);
  GHashTableIter iter;
  gpointer kind;

  g_hash_table_iter_init (&iter, vocabularies);
  while (g_hash_table_iter_next (&iter, &kind, NULL))
    for (int i = 0; i < ((const SortieKind *)kind)->n_terms; i++)
      {
        SortieRef word = sortie_ref_word (kind, i);

        if (sortie_rules_have (rules, word.term->only) && find_meaning (rules, word) != NULL)
          add_note (notes, sortie_report_note_word (rules, word));
      }

  g_array_sort (notes, compare_titles);

  return notes;
}
