/* Each site and bandit attacks once a turn, and the flight reacts. */
#include "leader/duel.h"
#include "leader/fire.h"
#include "leader/salvo.h"
#include "leader/turn.h"
#include "zero/dogfight.h"
#include "zero/engagement.h"
#include "zero/harm.h"
#include "zero/reach.h"
#include "zero/rolls.h"
#include "zero/salvo.h"
#include "zero/spirit.h"
#include "zero/turn.h"

#define SUPPRESSION_STRESS 1

/* The lower, the sooner he is picked: a site takes the nearest, a spare bandit a bomber. */
static int
rank_victim (const SortieEnemy *enemy, const SortiePilot *pilot)
{
  if (!sortie_zero_enemy_reaches (enemy, pilot->flight.area, pilot->flight.altitude))
    return SORTIE_OUT_OF_REACH;
  if (sortie_enemy_as_site (enemy) != NULL)
    return sortie_area_distance (enemy->area, pilot->flight.area);
  if (sortie_mission_get_foe (pilot->campaign->mission, pilot) == enemy)
    return 0;

  return sortie_pilot_is_escort (pilot) ? 2 : 1;
}

static SortieReason
check_suppressor (const SortiePilot *pilot)
{
  if (pilot->flight.kamikaze)
    return SORTIE_REASON_IS_KAMIKAZE;
  if (sortie_pilot_is_unfit (pilot))
    return SORTIE_REASON_UNFIT;
  if (pilot->flight.foe != 0)
    return SORTIE_REASON_IS_ENGAGED;

  return pilot->flight.turn.failed_to_suppress ? SORTIE_REASON_FAILED_THIS_TURN
                                               : SORTIE_REASON_NONE;
}

/* A bomber covers only another bomber, and a gunner only another aircraft with a gunner. */
static gboolean
can_cover (const SortiePilot *pilot, const SortiePilot *victim)
{
  if (sortie_pilot_is_escort (pilot))
    return TRUE;
  if (pilot == victim || sortie_pilot_is_escort (victim))
    return FALSE;

  return pilot->card->aircraft->mount == SORTIE_MOUNT_FIXED
         || victim->card->aircraft->mount != SORTIE_MOUNT_FIXED;
}

static SortieReason
check_suppressing_guns (const SortiePilot *pilot,
                        const SortieEnemy *enemy,
                        const SortiePilot *victim)
{
  if (sortie_enemy_as_site (enemy) != NULL)
    return sortie_pilot_is_escort (pilot) ? sortie_zero_check_strafe (pilot, enemy)
                                          : SORTIE_REASON_IS_BOMBER;

  return can_cover (pilot, victim) ? sortie_zero_check_air_reach (pilot, enemy)
                                   : SORTIE_REASON_BOMBERS_COVER_BOMBERS;
}

static void
offer_suppression (const SortieEnemy *enemy, const SortiePilot *victim, SortieQuestion *question)
{
  SORTIE_EACH_FLYING (pilot, victim->campaign)
    {
      SortieAction shot = { .refusal = check_suppressor (pilot) };

      if (sortie_question_omits (question, shot.refusal))
        continue;

      if (sortie_enemy_as_site (enemy) != NULL)
        sortie_salvo_offer (pilot, enemy, shot, question);

      if (shot.refusal == SORTIE_REASON_NONE)
        shot.refusal = check_suppressing_guns (pilot, enemy, victim);

      sortie_turn_offer_guns (pilot, enemy, shot, question);
    }
}

/* One pilot may try. A hit spoils the enemy's attack, and does him no harm. */
static gboolean
is_suppressed (SortieEnemy *enemy, const SortiePilot *victim, int aim, SortieTable *table)
{
  SortieRoll roll;

  sortie_zero_enemy_roll (&roll, enemy, victim, aim);

  offer_suppression (enemy, victim, sortie_pose_suppression (&roll, table));

  SortieAction action = sortie_table_ask (table);
  SortiePilot *pilot = sortie_campaign_find_pilot (victim->campaign, action.subject);
  gboolean hit;

  if (pilot == NULL)
    return FALSE;

  if (action.verb == SORTIE_VERB_BOMB)
    hit = sortie_zero_release_salvo (pilot, enemy, TRUE, table) > 0;
  else
    {
      sortie_zero_suppression_roll (&roll, pilot, enemy, NULL);
      hit =
          sortie_zero_roll_boosted (pilot, &roll, SORTIE_BOOST_ATTACK, table) == SORTIE_OUTCOME_HIT;
    }

  if (hit)
    SORTIE_TELL (table, SORTIE_EVENT_SUPPRESSED, action.subject, action.object);

  pilot->flight.turn.failed_to_suppress = !hit;
  sortie_ledger_add_stress (pilot, SUPPRESSION_STRESS, SORTIE_CAUSE (SUPPRESSION), table);

  return hit;
}

static void
fire (SortieEnemy *enemy, SortiePilot *victim, int aim, SortieTable *table)
{
  SortieRoll roll;

  if (is_suppressed (enemy, victim, aim, table))
    return;

  sortie_zero_enemy_roll (&roll, enemy, victim, aim);

  if (sortie_offer_evasion (victim, &roll, table))
    {
      /* The stress of evading may have shaken him, which a bandit profits from at once. */
      sortie_zero_enemy_roll (&roll, enemy, victim, aim);
      sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_LOWEST);
    }

  sortie_zero_take_fire (victim, &roll, table);
}

static void
attack (SortieCampaign *campaign, const SortieAction *order, SortieTable *table)
{
  SortieEnemy *enemy = sortie_mission_find_enemy (campaign->mission, order->subject);
  SortiePilot *victim = order->verb == SORTIE_VERB_AIM
                            ? sortie_campaign_find_pilot (campaign, order->object)
                            : sortie_choose_victim (campaign, enemy, rank_victim, table);
  int aim = 0;

  enemy->acted = TRUE;

  if (sortie_enemy_as_site (enemy) != NULL
      || sortie_zero_bandit_closes_in (enemy, victim, &aim, table))
    fire (enemy, victim, aim, table);

  /* One pass at a bomber, and the fighter is away. */
  if (sortie_mission_get_foe (campaign->mission, victim) == enemy
      && !sortie_pilot_is_escort (victim))
    sortie_zero_disengage (victim, table);
}

static SortieQuestion *
pose_order (const SortieCampaign *campaign, SortieTable *table)
{
  SortieQuestion *question = sortie_pose_enemy_order (campaign, rank_victim, table);

  SORTIE_EACH_FLYING (pilot, campaign)
    if (question->n_actions > 0 && sortie_zero_can_steady (pilot))
      SORTIE_OFFER (question, SORTIE_VERB_STEADY, sortie_pilot_ref (pilot));

  return question;
}

/* A defending player aims every site, and his own bandits unless they are engaged. */
static SortieQuestion *
pose_aim (const SortieCampaign *campaign, SortieTable *table)
{
  const SortieMission *mission = campaign->mission;
  SortieQuestion *question =
      sortie_duel_pose_defender (table, SORTIE_QUESTION_AIM, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      SortieRef ref = sortie_mission_ref_enemy (mission, enemy);
      gboolean site = sortie_enemy_as_site (enemy) != NULL;
      gboolean aimed =
          site || (enemy->controlled && sortie_mission_get_opponent (mission, enemy) == NULL);

      SORTIE_EACH_FLYING (pilot, campaign)
        {
          if (enemy->acted || rank_victim (enemy, pilot) == SORTIE_OUT_OF_REACH)
            continue;
          if (!aimed)
            {
              SORTIE_OFFER (question, SORTIE_VERB_RESOLVE, ref);
              break;
            }

          SORTIE_OFFER (question, SORTIE_VERB_AIM, ref, sortie_pilot_ref (pilot), .rolls = site);
        }
    }

  return question;
}

void
sortie_zero_step_enemy_attack (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieQuestion *question = sortie_campaign_is_duel (campaign)
                                       ? pose_aim (campaign, table)
                                       : pose_order (campaign, table);

  if (question->n_actions == 0)
    return;

  SortieAction action = sortie_table_ask (table);

  if (!sortie_zero_take_aside (campaign, &action, table))
    attack (campaign, &action, table);

  sortie_game_repeat (game, step);
  sortie_zero_leave_if_over (campaign, table);
}
