/* The autopilot over whole games of Fulcrum Leader. */
#include "fulcrum/fulcrum.h"
#include "fulcrum/reach.h"
#include "games.h"
#include "players/simulation.h"

/* A quick table passes nothing of its own to the player, so a test keeps its count here. */
static int n_checked;

static void
test_wins_short_able_archer (void)
{
  g_autoptr (SortieGame) start = new_campaign (ABLE_ARCHER, SORTIE_LENGTH_SHORT);
  SortieSimulation autopilot = sortie_simulate (start, sortie_autopilot, 30, 1, 1);
  SortieSimulation random = sortie_simulate (start, sortie_random_player, 30, 1, 1);

  g_assert_cmpuint (autopilot.missions, >=, 4 * autopilot.games);
  g_assert_cmpuint (2 * autopilot.targets_destroyed, >=, autopilot.missions);

  /* The random player scores next to nothing, and twice that would prove little. */
  g_assert_cmpfloat (autopilot.mean_vp, >=, 2 * MAX (random.mean_vp, 4));
}

static void
for_each_campaign (void (*check) (const SortieGame *start))
{
  n_checked = 0;

  for (guint i = 0; i < list_campaigns ()->len; i++)
    {
      const SortieScenario *scenario = g_ptr_array_index (list_campaigns (), i);
      g_autoptr (SortieGame) start = new_campaign (scenario->id, SORTIE_LENGTH_SHORT);

      if (scenario->rules == &sortie_fulcrum_leader.rules)
        check (start);
    }
}

/* The bounds are wide because the games are few. docs/content.md has the measured shares. */
static void
check_contest (const SortieGame *start)
{
  static const guint least_percent_won[] = {
    [SORTIE_DIFFICULTY_INTRODUCTORY] = 65,
    [SORTIE_DIFFICULTY_STANDARD] = 60,
    [SORTIE_DIFFICULTY_SKILLED] = 45,
    [SORTIE_DIFFICULTY_EXPERT] = 40,
  };
  const SortieSheet *sheet = sortie_campaign_get_sheet (sortie_campaign_of (start));
  SortieSimulation simulation = sortie_simulate (start, sortie_autopilot, 30, 1, 1);
  guint64 percent_won = 100 * simulation.targets_destroyed / simulation.missions;

  g_assert_cmpuint (percent_won, >=, least_percent_won[sheet->difficulty]);
  g_assert_cmpuint (percent_won, <=, least_percent_won[sheet->difficulty] + 30);
  n_checked++;
}

static void
test_missions_are_contests (void)
{
  for_each_campaign (check_contest);
  g_assert_cmpint (n_checked, >=, 6);
}

static const SortieAction *
watch_the_peace (const SortieGame *game, const SortieQuestion *question, SortieRandom *random)
{
  const SortieAction *action = sortie_autopilot (game, question, NULL);

  if (sortie_fulcrum_get_task (sortie_campaign_of (game)) != SORTIE_TASK_ATTACK)
    {
      g_assert_cmpint (action->verb, !=, SORTIE_VERB_SHOOT);
      g_assert_cmpint (action->verb, !=, SORTIE_VERB_LAUNCH);
      g_assert_cmpint (action->verb, !=, SORTIE_VERB_DECLARE);
      g_assert_cmpint (action->verb, !=, SORTIE_VERB_CALL);
      n_checked += question->kind == SORTIE_QUESTION_ATTACK;
    }

  return action;
}

static void
check_peace (const SortieGame *start)
{
  if (sortie_campaign_get_sheet (sortie_campaign_of (start))->interceptor)
    play_games (start, watch_the_peace, 15);
}

static void
test_fires_only_under_orders (void)
{
  for_each_campaign (check_peace);
  g_assert_cmpint (n_checked, >, 100);
}

/* It gives the target up once the flight is on its way in. */
static const SortieAction *
withdraw_in_second_turn (const SortieGame *game,
                         const SortieQuestion *question,
                         SortieRandom *random)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);

  if (campaign->mission->turn < 2)
    return sortie_autopilot (game, question, NULL);

  const SortieAction *action = sortie_autopilot_withdraw (game, question, NULL);

  g_assert_cmpint (campaign->mission->turn, ==, 2);
  g_assert_false (sortie_ref_is (action->object, &sortie_target_cards));
  n_checked += action->verb == SORTIE_VERB_HEAD_HOME;

  return action;
}

static void
check_withdrawal (const SortieGame *start)
{
  play_games (start, withdraw_in_second_turn, 3);
}

static void
test_withdraws_at_once (void)
{
  for_each_campaign (check_withdrawal);
  g_assert_cmpint (n_checked, >, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fulcrum-autopilot/wins-short-able-archer", test_wins_short_able_archer);
  g_test_add_func ("/fulcrum-autopilot/missions-are-contests", test_missions_are_contests);
  g_test_add_func ("/fulcrum-autopilot/fires-only-under-orders", test_fires_only_under_orders);
  g_test_add_func ("/fulcrum-autopilot/withdraws-at-once", test_withdraws_at_once);

  return g_test_run ();
}
