#include "games.h"

#include "mustangs/mustangs.h"

static const SortieLibrary *
get_library (void)
{
  static SortieLibrary *library;
  g_autoptr (GError) error = NULL;

  if (library == NULL)
    library = sortie_library_load (NULL, &error);
  g_assert_no_error (error);

  return library;
}

const GPtrArray *
list_campaigns (void)
{
  static GPtrArray *campaigns;

  if (campaigns == NULL)
    {
      const GPtrArray *scenarios = sortie_library_get_scenarios (get_library ());

      campaigns = g_ptr_array_new ();

      for (guint i = 0; i < scenarios->len; i++)
        if (((const SortieScenario *)scenarios->pdata[i])->rules != &sortie_mustangs)
          g_ptr_array_add (campaigns, scenarios->pdata[i]);
    }

  return campaigns;
}

SortieGame *
new_campaign (const char *scenario_id, SortieLength length)
{
  const SortieScenario *scenario = sortie_library_find_scenario (get_library (), scenario_id);

  g_assert_nonnull (scenario);

  return sortie_game_new (scenario->rules, scenario->content, scenario->card, (int)length, 0);
}

SortieGame *
new_mustangs (const char *scenario_id, guint options)
{
  const SortieScenario *scenario = sortie_library_find_scenario (get_library (), scenario_id);
  int length = 0;

  g_assert_nonnull (scenario);

  while (!scenario->rules->has_length (scenario->card, length))
    length++;

  for (int option = 0; option < SORTIE_MAX_OPTIONS; option++)
    if (option >= scenario->rules->options->n_terms
        || !sortie_rules_offer_option (scenario->rules, scenario->card, option))
      options &= ~(1U << option);

  return sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);
}

void
answer_as (SortieMatch *match, SortiePlayerFunc player, SortieRandom *random)
{
  const SortieAction *action =
      player (sortie_match_get_game (match), sortie_match_get_question (match), random);

  sortie_match_choose (match, action, SORTIE_ENTRY_ANSWER);
}

void
play_games (const SortieGame *start, SortiePlayerFunc player, int n_seeds)
{
  g_autofree SortieQuickTable *table = g_new0 (SortieQuickTable, 1);
  g_autoptr (SortieGame) game = sortie_game_duplicate (start);

  for (int seed = 0; seed < n_seeds; seed++)
    {
      sortie_game_copy (game, start);
      sortie_quick_table_play (table, game, player, seed);
    }
}
