/* Each site and bandit attacks once a turn, and the flight decoys, suppresses and evades. */
#include "fulcrum/harm.h"
#include "fulcrum/interception.h"
#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "fulcrum/salvo.h"
#include "fulcrum/turn.h"
#include "leader/fire.h"
#include "leader/foresight.h"

/* Where the flight is open to attack. No two bandits interfere with the same aircraft. */
typedef struct
{
  SortieSpots spots;
  gboolean jamming;
} Exposure;

static inline Exposure
get_exposure (const SortieCampaign *campaign)
{
  Exposure exposure = { 0 };

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      if (!pilot->flight.turn.harassed)
        exposure.spots |= (SortieSpots)1 << sortie_pilot_get_spot (pilot);

      exposure.jamming |= pilot->flight.techniques != 0;
    }

  return exposure;
}

/* The nearest is picked. Whom an enemy reaches is quick to see, unless jamming spares somebody. */
static void
find_victims (SortieVictims *victims,
              const SortieMission *mission,
              const SortieEnemy *enemy,
              gboolean jamming)
{
  SortieSpots reach = sortie_fulcrum_get_enemy_reach (mission, enemy, 0);

  sortie_victims_init (victims);

  SORTIE_EACH_FLYING (pilot, mission->campaign)
    if (sortie_spots_have (reach, sortie_pilot_get_spot (pilot)) && !pilot->flight.turn.harassed
        && !(jamming && sortie_fulcrum_is_covered (mission, enemy, pilot->flight.area)))
      sortie_victims_consider (victims, pilot,
                               sortie_area_distance (enemy->area, pilot->flight.area));
}

/* One pilot may try. If he fails, @roll is made anew, since he may have taken stress. */
static gboolean
is_suppressed (SortieEnemy *enemy, const SortiePilot *victim, SortieRoll *roll, SortieTable *table)
{
  SortieQuestion *question = sortie_pose_suppression (roll, table);

  SORTIE_EACH_FLYING (pilot, victim->campaign)
    if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL
        && sortie_fulcrum_may_list_fire (pilot, sortie_fulcrum_get_ranges (pilot), enemy, question))
      sortie_fulcrum_offer_fire (
          pilot, enemy, (SortieAction){ .refusal = sortie_fulcrum_check_able (pilot) }, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DECLINE)
    return FALSE;

  if (!sortie_fulcrum_fire (sortie_campaign_find_pilot (victim->campaign, action.subject),
                            action.verb, enemy, table))
    {
      sortie_fulcrum_enemy_roll (roll, enemy, victim);
      return FALSE;
    }

  SORTIE_TELL (table, SORTIE_EVENT_SUPPRESSED, action.subject, action.object);

  return TRUE;
}

static void
offer_evasion (SortieRoll *roll, const SortieEnemy *enemy, SortiePilot *victim, SortieTable *table)
{
  if (sortie_offer_evasion (victim, roll, table))
    {
      /* The stress of evading may have cost him a skill, or his jamming. */
      sortie_fulcrum_enemy_roll (roll, enemy, victim);
      sortie_roll_keep_one_of_two (roll, SORTIE_KEEP_LOWEST);
    }
}

static void
attack (SortieEnemy *enemy, SortiePilot *victim, SortieTable *table)
{
  SortieRoll roll;

  sortie_fulcrum_enemy_roll (&roll, enemy, victim);

  if (is_suppressed (enemy, victim, &roll, table))
    return;

  offer_evasion (&roll, enemy, victim, table);
  sortie_fulcrum_take_fire (victim, &roll, SORTIE_CAUSE (ENEMY_FIRE), table);
}

static void
interfere (const SortieEnemy *bandit, SortiePilot *victim, SortieTable *table)
{
  SortieRoll roll;

  sortie_fulcrum_enemy_roll (&roll, bandit, victim);

  if (!sortie_fulcrum_is_escorting (victim))
    offer_evasion (&roll, bandit, victim, table);

  if (sortie_fulcrum_take_fire (victim, &roll, SORTIE_CAUSE (INTERFERENCE), table)
      == SORTIE_OUTCOME_DAMAGED)
    sortie_fulcrum_escalate (victim->campaign->mission, SORTIE_ESCALATION_HARASSED);
}

/* In Condition Yellow, bogeys show themselves together before any of them interferes. */
void
sortie_fulcrum_step_open_enemy_attacks (SortieGame *game,
                                        const SortieStep *step,
                                        SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  sortie_step_open_enemy_attacks (game, step, table);

  if (sortie_fulcrum_get_alert (campaign) != SORTIE_ALERT_YELLOW)
    return;

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (sortie_fulcrum_is_stirred (campaign->mission, enemy))
      sortie_fulcrum_activate_bogey (campaign->mission, enemy, table);
}

static void
take_turn (SortieCampaign *campaign, SortieEnemy *enemy, gboolean jamming, SortieTable *table)
{
  SortieVictims victims;

  find_victims (&victims, campaign->mission, enemy, jamming);

  SortiePilot *victim = sortie_victims_choose (&victims, campaign, table);
  gboolean in_earnest = sortie_fulcrum_get_alert (campaign) == SORTIE_ALERT_RED;

  if (victim == NULL)
    return;

  enemy->acted = TRUE;
  victim->flight.turn.harassed = !in_earnest;

  if (sortie_fulcrum_decoy (victim, sortie_mission_ref_enemy (campaign->mission, enemy), table))
    return;

  if (in_earnest)
    attack (enemy, victim, table);
  else
    interfere (enemy, victim, table);
}

static inline gboolean
can_attack (const SortieMission *mission, const SortieEnemy *enemy, Exposure exposure)
{
  SortieVictims victims;

  if (enemy->acted || !sortie_fulcrum_enemy_reaches_any (mission, enemy, exposure.spots))
    return FALSE;
  if (!exposure.jamming || sortie_enemy_is_airborne (enemy))
    return TRUE;

  find_victims (&victims, mission, enemy, TRUE);

  return victims.n_pilots > 0;
}

/* NULL once all have had their turn. */
static SortieEnemy *
choose_attacker (SortieMission *mission, Exposure exposure, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_ENEMY_ORDER, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_EACH_ENEMY (enemy, mission)
    if (can_attack (mission, enemy, exposure))
      {
        SortieAction action = { SORTIE_VERB_RESOLVE, sortie_mission_ref_enemy (mission, enemy) };

        if (question->n_actions == 0 && sortie_table_foresee_first (table, &action))
          return enemy;

        sortie_question_offer (question, &action);
      }

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_fulcrum_is_stirred (mission, enemy))
      SORTIE_OFFER (question, SORTIE_VERB_RESOLVE, sortie_mission_ref_enemy (mission, enemy));

  return question->n_actions > 0
             ? sortie_mission_find_enemy (mission, sortie_table_ask (table).subject)
             : NULL;
}

/* In Condition Red, a bogey stays unknown until its turn, and then attacks at once if it can. */
void
sortie_fulcrum_step_enemy_attack (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  Exposure exposure = get_exposure (campaign);
  SortieEnemy *enemy = choose_attacker (campaign->mission, exposure, table);

  if (enemy == NULL)
    return;

  if (sortie_enemy_is_bogey (enemy))
    sortie_fulcrum_activate_bogey (campaign->mission, enemy, table);
  if (!enemy->gone)
    take_turn (campaign, enemy, exposure.jamming, table);

  sortie_game_repeat (game, step);
  sortie_fulcrum_take_stock (campaign, table);
}
