#include "games.h"
#include "players/simulation.h"

#include <math.h>

static void
test_threads_do_not_matter (void)
{
  g_autoptr (SortieGame) start = new_campaign (NEW_GEORGIA, SORTIE_LENGTH_SHORT);
  const SortiePlayerFunc players[] = { sortie_random_player, sortie_autopilot };

  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      SortieSimulation one = sortie_simulate (start, players[i], 31, 7, 1);
      SortieSimulation two = sortie_simulate (start, players[i], 31, 7, 2);
      SortieSimulation many = sortie_simulate (start, players[i], 31, 7, 40);

      g_assert_cmpuint (one.games, ==, 31);
      g_assert_cmpmem (&one, sizeof one, &two, sizeof two);
      g_assert_cmpmem (&one, sizeof one, &many, sizeof many);
    }
}

/* What Fulcrum's autopilot keeps is found by addresses, which differ between threads. A flawed key
 * shows in about one game of a thousand. */
static void
test_kept_work_does_not_matter (void)
{
  g_autoptr (SortieGame) start = new_campaign ("fulcrum/able-archer-1983", SORTIE_LENGTH_SHORT);
  SortieSimulation one = sortie_simulate (start, sortie_autopilot, 2000, 1, 1);
  SortieSimulation many = sortie_simulate (start, sortie_autopilot, 2000, 1, 8);

  g_assert_cmpmem (&one, sizeof one, &many, sizeof many);
}

static void
test_equals_matches (gconstpointer player_id)
{
  const int n_games = 5;
  const guint64 seed = 40;
  g_autoptr (SortieGame) start = new_campaign (MIDWAY, SORTIE_LENGTH_SHORT);
  SortiePlayerFunc player = sortie_find_player (player_id);
  SortieSimulation expected = { 0 };
  double squares = 0;

  for (int i = 0; i < n_games; i++)
    {
      g_autoptr (SortieMatch) match = sortie_match_new (start, seed + i, FALSE);
      SortieRandom whims = sortie_random_apart_from (seed + i);

      while (sortie_match_get_question (match) != NULL)
        answer_as (match, player, &whims);

      const SortieGame *game = sortie_match_get_game (match);
      SortieScore score = game->rules->get_score (game);

      expected.missions += score.missions;
      expected.targets_destroyed += score.targets_destroyed;
      expected.results[sortie_ref_get_value (game->result)]++;
      expected.mean_vp += (double)score.vp / n_games;
      squares += score.vp * score.vp;
    }

  SortieSimulation got = sortie_simulate (start, player, n_games, seed, 2);
  double variance = (squares - n_games * expected.mean_vp * expected.mean_vp) / (n_games - 1);

  g_assert_cmpuint (got.missions, ==, expected.missions);
  g_assert_cmpuint (got.targets_destroyed, ==, expected.targets_destroyed);
  g_assert_cmpmem (got.results, sizeof got.results, expected.results, sizeof expected.results);
  g_assert_cmpfloat_with_epsilon (got.mean_vp, expected.mean_vp, 1e-9);
  g_assert_cmpfloat_with_epsilon (got.vp_error, sqrt (MAX (variance, 0) / n_games), 1e-6);
}

static void
test_too_few_games_for_an_error (void)
{
  g_autoptr (SortieGame) start = new_campaign (MIDWAY, SORTIE_LENGTH_SHORT);
  SortieSimulation none = sortie_simulate (start, sortie_autopilot, 0, 1, 2);
  SortieSimulation one = sortie_simulate (start, sortie_autopilot, 1, 1, 2);

  g_assert_cmpuint (none.games, ==, 0);
  g_assert_cmpfloat (none.mean_vp, ==, 0);
  g_assert_cmpuint (one.games, ==, 1);
  g_assert_cmpfloat (one.vp_error, ==, 0);
}

static double
get_good_share (const SortieSimulation *simulation)
{
  return (double)(simulation->results[SORTIE_GRADE_GREAT] + simulation->results[SORTIE_GRADE_GOOD])
         / (double)simulation->games;
}

static void
test_short_midway_rewards_skill (void)
{
  g_autoptr (SortieGame) start = new_campaign (MIDWAY, SORTIE_LENGTH_SHORT);
  const int *thresholds = sortie_campaign_get_duration (sortie_campaign_of (start))->thresholds;
  SortieSimulation autopilot = sortie_simulate (start, sortie_autopilot, 1000, 1, 2);
  SortieSimulation random = sortie_simulate (start, sortie_random_player, 1000, 1, 2);

  g_assert_cmpfloat (thresholds[SORTIE_GRADE_GOOD], >=, 0.6 * thresholds[SORTIE_GRADE_GREAT]);
  g_assert_cmpuint (2 * autopilot.targets_destroyed, >=, autopilot.missions);
  g_assert_cmpfloat (get_good_share (&autopilot), >=, 0.4);
  g_assert_cmpfloat (get_good_share (&autopilot), <=, 0.9);
  g_assert_cmpfloat (get_good_share (&random), <, 0.1);
}

/* These options leave so little SO that hardly any squadron can be paid for. */
static void
test_random_finds_a_cheap_squadron (void)
{
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, NULL);
  const SortieScenario *scenario = sortie_library_find_scenario (library, "fulcrum/north-sea-1989");
  guint options = 1U << SORTIE_OPTION_HIGH_STRESS | 1U << SORTIE_OPTION_GUNFIGHTING
                  | 1U << SORTIE_OPTION_PERSISTENT_DAMAGE;
  g_autoptr (SortieGame) game = sortie_game_new (scenario->rules, scenario->content, scenario->card,
                                                 SORTIE_LENGTH_LONG, options);
  g_autofree SortieQuickTable *quick = g_new (SortieQuickTable, 1);

  sortie_quick_table_init (quick, game, sortie_random_player, 1);

  for (int step = 0; !sortie_game_is_at_chapter (game); step++)
    {
      g_assert_cmpint (step, <, 3000);
      sortie_game_run_step (game, &quick->table);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/simulation/threads-do-not-matter", test_threads_do_not_matter);
  g_test_add_func ("/simulation/kept-work-does-not-matter", test_kept_work_does_not_matter);
  g_test_add_data_func ("/simulation/equals-matches/random", "random", test_equals_matches);
  g_test_add_data_func ("/simulation/equals-matches/autopilot", "autopilot", test_equals_matches);
  g_test_add_func ("/simulation/too-few-games-for-an-error", test_too_few_games_for_an_error);
  g_test_add_func ("/simulation/short-midway-rewards-skill", test_short_midway_rewards_skill);
  g_test_add_func ("/simulation/random-finds-a-cheap-squadron", test_random_finds_a_cheap_squadron);

  return g_test_run ();
}
