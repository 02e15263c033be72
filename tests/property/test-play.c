/* Plays seeded games of every scenario and length, by the interface that all games share. */
#include "survey.h"
#include "variety.h"

/* A round is one game of each scenario, at every length or at the next in turn. After the full
 * rounds, only games that bring something new are checked, until everything has occurred. */
#define MOST_ROUNDS 2000

static void
note_event (const SortieEvent *event, const SortieGame *game, const Survey *survey)
{
  g_hash_table_add (survey->seen,
                    (gpointer)(event->roll != NULL ? event->roll->kind : event->kind).term);

  if (survey->subject->note_effects != NULL)
    survey->subject->note_effects (event, game, survey->seen);
}

typedef struct
{
  SortieQuickTable quick;
  Survey *survey;
} Scout;

static const SortieAction *
scout_answer (SortieTable *table, const SortieQuestion *question)
{
  Scout *scout = (Scout *)table;

  const SortieRules *rules = table->game->rules;
  const SortieAction *action =
      choose_answer (scout->survey, table->game, question, &scout->quick.whims);

  g_hash_table_add (scout->survey->seen, (gpointer)&rules->questions->terms[question->kind]);
  g_hash_table_add (scout->survey->seen, (gpointer)&rules->verbs->terms[action->verb]);

  return action;
}

static void
scout_hear (SortieTable *table, const SortieEvent *event)
{
  note_event (event, table->game, ((Scout *)table)->survey);
}

/* Plays @game without a match, which is many times quicker. Returns whether anything was new. */
static gboolean
play_directly (Survey *survey, SortieGame *game, guint64 seed)
{
  g_autofree Scout *scout = g_new (Scout, 1);
  guint n_seen_before = g_hash_table_size (survey->seen);

  sortie_quick_table_init (&scout->quick, game, NULL, seed);

  SortieTableHooks hooks = *scout->quick.table.hooks;

  hooks.answer = scout_answer;
  hooks.hear = scout_hear;
  scout->quick.table.hooks = &hooks;
  scout->survey = survey;

  while (!sortie_game_is_over (game))
    sortie_game_run_step (game, &scout->quick.table);

  return g_hash_table_size (survey->seen) > n_seen_before;
}

static void
play_game (Survey *survey, const SortieScenario *scenario, int length, guint64 seed, int round)
{
  guint options =
      keep_affordable (scenario, length, choose_options (scenario, seed, round), (guint)seed);
  g_autoptr (SortieGame) start =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);
  g_autoptr (SortieGame) end = sortie_game_duplicate (start);

  survey->random_share = random_shares[round % G_N_ELEMENTS (random_shares)];

  if (!play_directly (survey, end, seed) && round >= survey->subject->full_rounds)
    return;

  g_test_message ("%s, %s, seed %" G_GUINT64_FORMAT ", options %#x, %d%% random", scenario->id,
                  scenario->rules->lengths->terms[length].id, seed, options, survey->random_share);

  assert_matches_agree (survey, start, end, seed);
}

static void
list_missing (const SortieRules *rules,
              GHashTable *seen,
              const SortieKind *vocabulary,
              GString *missing)
{
  for (int i = 0; i < vocabulary->n_terms; i++)
    if (sortie_rules_have (rules, vocabulary->terms[i].only)
        && !g_hash_table_contains (seen, &vocabulary->terms[i]))
      g_string_append_printf (missing, "%s:%s ", vocabulary->id, vocabulary->terms[i].id);
}

static void
test_play (gconstpointer data)
{
  const Subject *subject = data;
  const SortieRules *rules = subject->rules;
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, &error);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) reloaded = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) missing = g_string_new (NULL);
  Survey survey = { subject, seen, reloaded, 0 };
  guint64 seed = 1;

  g_assert_no_error (error);

  const GPtrArray *scenarios = sortie_library_get_scenarios (library);

  for (int round = 0; round < subject->full_rounds || (missing->len > 0 && round < MOST_ROUNDS);
       round++)
    {
      for (guint i = 0; i < scenarios->len; i++)
        {
          const SortieScenario *scenario = scenarios->pdata[i];

          for (int length = 0; scenario->rules == rules && length < rules->lengths->n_terms;
               length++)
            if (rules->has_length (scenario->card, length)
                && (!subject->lengths_take_turns
                    || length == (round + (int)i) % rules->lengths->n_terms))
              play_game (&survey, scenario, length, seed++, round);
        }

      g_string_truncate (missing, 0);
      list_missing (rules, reloaded, rules->questions, missing);
      list_missing (rules, seen, rules->verbs, missing);
      list_missing (rules, seen, rules->events, missing);
      list_missing (rules, seen, rules->rolls, missing);

      if (subject->effects != NULL)
        list_missing (rules, seen, subject->effects, missing);

      if (round % 10 == 9 && missing->len > 0)
        g_test_message ("Yet to occur: %s", missing->str);
    }

  g_assert_cmpstr (missing->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *path = g_strconcat ("/property/play/", subjects[i].rules->id, NULL);

      g_test_add_data_func (path, &subjects[i], test_play);
    }

  return g_test_run ();
}
