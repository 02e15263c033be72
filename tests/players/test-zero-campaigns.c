/* The autopilot over whole games of Zero Leader: what it must always do, and never. */
#include "games.h"
#include "players/zero/worth.h"
#include "zero/reach.h"

static const char *const campaigns[] = { MIDWAY, NEW_GEORGIA, LEYTE_GULF };

/* A quick table passes nothing of its own to the player, so a test keeps its count here. */
static int n_checked;

static void
check_squadron (const SortieCampaign *campaign)
{
  const SortiePilot *best = campaign->squadron->pilots[0];
  int n_pilots = campaign->squadron->n_pilots;
  int n_fighters = 0;
  gboolean mixed_strikers = FALSE;

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      gboolean fighter = sortie_is_fighter (pilot->card->aircraft);

      n_fighters += fighter;
      mixed_strikers |= !fighter && pilot->card->aircraft != best->card->aircraft;
      g_assert_cmpint (pilot->first_rank, <=, best->first_rank);
    }

  g_assert_false (sortie_is_fighter (best->card->aircraft));
  g_assert_true (mixed_strikers);
  g_assert_cmpfloat_with_epsilon ((double)n_fighters / n_pilots, 0.5, 0.17);
}

static void
test_balances_the_squadron_and_keeps_a_reserve (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (campaigns) * SORTIE_N_LENGTHS; i++)
    {
      g_autoptr (SortieGame) start =
          new_campaign (campaigns[i / SORTIE_N_LENGTHS], i % SORTIE_N_LENGTHS);
      g_autoptr (SortieMatch) match = sortie_match_new (start, 1, FALSE);

      while (sortie_campaign_of (sortie_match_get_game (match))->day == 0)
        answer_as (match, sortie_autopilot, NULL);

      const SortieCampaign *campaign = sortie_campaign_of (sortie_match_get_game (match));

      check_squadron (campaign);
      g_assert_cmpint (campaign->so, >, 0);
      g_assert_cmpint (campaign->so, <, sortie_campaign_get_duration (campaign)->so);
    }
}

static void
check_start (const SortiePilot *pilot, const SortiePilot *leader)
{
  const SortieTargetCard *target = pilot->campaign->mission->target;

  g_assert_cmpint (pilot->flight.area, ==, leader->flight.area);

  if (target->bomber != NULL)
    g_assert_cmpint (pilot->flight.altitude, ==, target->bomber->altitude);
  if (pilot->flight.kamikaze || sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_DIVE))
    {
      g_assert_cmpint (pilot->flight.altitude, ==, SORTIE_ALTITUDE_HIGH);
      return;
    }

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (weapon->type == SORTIE_WEAPON_TYPE_TANK)
        continue;

      g_assert_false (sortie_is_air_battle (target));
      g_assert_true (sortie_zero_weapon_suits_target (weapon, target));
      g_assert_true (sortie_zero_weapon_suits_altitude (pilot, weapon, pilot->flight.altitude));
      n_checked++;
    }
}

static const SortieAction *
watch_starts (const SortieGame *game, const SortieQuestion *question, SortieRandom *random)
{
  const SortieAction *action = sortie_autopilot (game, question, NULL);
  const SortiePilot *leader = NULL;

  if (question->kind != SORTIE_QUESTION_PLACE || action->verb != SORTIE_VERB_DONE)
    return action;

  SORTIE_EACH_FLYING (pilot, sortie_campaign_of (game))
    {
      leader = leader != NULL ? leader : pilot;
      check_start (pilot, leader);
    }

  return action;
}

static void
test_flies_together_and_can_use_its_load (void)
{
  n_checked = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (campaigns); i++)
    {
      g_autoptr (SortieGame) start = new_campaign (campaigns[i], SORTIE_LENGTH_MEDIUM);

      play_games (start, watch_starts, 20);
    }

  g_assert_cmpint (n_checked, >, 100);
}

/* Plays the first mission; @player takes over once the flight is on its way in.
 *
 * Returns: how many aircraft were lost */
static int
fly_first_mission (const SortieGame *start, guint64 seed, SortiePlayerFunc player)
{
  g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);
  const SortieCampaign *campaign = sortie_campaign_of (sortie_match_get_game (match));
  const SortieMission *mission = campaign->mission;
  int n_lost = 0;

  while (sortie_match_get_question (match) != NULL && campaign->phase != SORTIE_PHASE_MOVE)
    answer_as (match, sortie_autopilot, NULL);
  while (sortie_match_get_question (match) != NULL && mission->turn == 1)
    answer_as (match, sortie_autopilot, NULL);

  while (sortie_match_get_question (match) != NULL && mission->turn > 1)
    {
      const SortieAction *action =
          player (sortie_match_get_game (match), sortie_match_get_question (match), NULL);
      const SortieEnemy *enemy = sortie_mission_find_enemy (mission, action->object);

      n_checked += action->verb == SORTIE_VERB_DIVE
                   || sortie_ref_is (action->object, &sortie_target_cards)
                   || (enemy != NULL && sortie_enemy_as_bomber (enemy) != NULL);
      sortie_match_choose (match, action, SORTIE_ENTRY_ANSWER);
    }

  SORTIE_EACH_PILOT (pilot, campaign)
    n_lost += pilot->standing == SORTIE_STANDING_LOST;

  return n_lost;
}

/* Returns: the aircraft lost; the attacks on targets and bombers are counted as checked */
static int
fly_first_missions (SortiePlayerFunc player)
{
  int n_lost = 0;

  n_checked = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (campaigns); i++)
    {
      g_autoptr (SortieGame) start = new_campaign (campaigns[i], SORTIE_LENGTH_SHORT);

      for (int seed = 0; seed < 150; seed++)
        n_lost += fly_first_mission (start, seed, player);
    }

  return n_lost;
}

static void
test_withdrawal_saves_aircraft (void)
{
  int pressing_on = fly_first_missions (sortie_autopilot);

  g_assert_cmpint (n_checked, >, 0);

  int withdrawing = fly_first_missions (sortie_autopilot_withdraw);

  g_test_message ("Lost %d pressing on, and %d withdrawing", pressing_on, withdrawing);
  g_assert_cmpint (n_checked, ==, 0);
  g_assert_cmpint (withdrawing, <, pressing_on);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/autopilot/balances-the-squadron-and-keeps-a-reserve",
                   test_balances_the_squadron_and_keeps_a_reserve);
  g_test_add_func ("/autopilot/flies-together-and-can-use-its-load",
                   test_flies_together_and_can_use_its_load);
  g_test_add_func ("/autopilot/withdrawal-saves-aircraft", test_withdrawal_saves_aircraft);

  return g_test_run ();
}
