#include "fulcrum/interception.h"

#include "fulcrum/harm.h"
#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "leader/deal.h"

/* An objective that was shot down can no longer be escorted. */
static gboolean
is_dealt_with (const SortieEnemy *objective, SortieTask task)
{
  if (task == SORTIE_TASK_ESCORT)
    return objective->escort != NULL;

  return task == SORTIE_TASK_IDENTIFY || objective->gone;
}

void
sortie_fulcrum_judge_task (SortieMission *mission, SortieTable *table)
{
  SortieTask task = sortie_fulcrum_get_task (mission->campaign);

  if (!sortie_campaign_get_sheet (mission->campaign)->interceptor || mission->destroyed
      || mission->hidden_objectives > 0)
    return;

  for (int i = 0; i < mission->n_enemies; i++)
    if (mission->enemies[i].objective && !is_dealt_with (&mission->enemies[i], task))
      return;

  mission->destroyed = TRUE;
  SORTIE_TELL (table, SORTIE_EVENT_TASK_DONE, sortie_ref_word (&sortie_tasks, (int)task),
               sortie_ref_card (mission->target));
}

/* As likely as if every bogey's counter lay in a cup of their own. */
static gboolean
hides_objective (const SortieMission *mission, const SortieEnemy *bogey, SortieTable *table)
{
  SortieRef cup[SORTIE_MAX_ENEMIES];
  int n_bogeys = mission->hidden_objectives + sortie_count_unseen_bandits (mission);

  if (mission->hidden_objectives == 0 || mission->hidden_objectives >= n_bogeys)
    return mission->hidden_objectives > 0;

  for (int i = 0; i < n_bogeys; i++)
    cup[i] =
        sortie_ref_card (i < mission->hidden_objectives ? &mission->quarry->card : bogey->card);

  return sortie_ref_is (sortie_table_lot (table, cup, n_bogeys), &sortie_bandit_cards);
}

static void
unmask (SortieMission *mission, SortieEnemy *bogey, SortieTable *table)
{
  SortieRef before = sortie_mission_ref_enemy (mission, bogey);
  const SortieBanditCard *bandit = mission->quarry;

  bogey->objective = hides_objective (mission, bogey, table);

  if (bogey->objective)
    mission->hidden_objectives--;
  else
    {
      bogey->counter = sortie_table_draw_for (
          table, &mission->campaign->cup,
          (SortieDrawPurpose){ &sortie_bandit_cards, sortie_area_ref (bogey->area) });
      bandit = bogey->counter != NULL ? bogey->counter->bandit : NULL;
    }

  if (bandit != NULL)
    bogey->card = &bandit->card;
  else
    bogey->gone = TRUE;

  SORTIE_TELL (table, SORTIE_EVENT_BOGEY_REVEALED, before,
               bandit != NULL ? sortie_mission_ref_enemy (mission, bogey) : SORTIE_NOTHING);
}

void
sortie_fulcrum_reveal (SortieMission *mission, SortieEnemy *bogey, SortieTable *table)
{
  unmask (mission, bogey, table);
  sortie_fulcrum_judge_task (mission, table);
}

static gboolean
is_bomber_objective (const SortieEnemy *enemy)
{
  return enemy->objective && sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_BOMBER);
}

/* A second bomber joins the first, and a bogey drawn by lot was that one all along. */
static void
complete_pair (SortieMission *mission, const SortieEnemy *bomber, SortieTable *table)
{
  SortieRef bogeys[SORTIE_MAX_ENEMIES];
  int n_bogeys = 0;

  if (mission->hidden_objectives == 0 || mission->n_enemies == SORTIE_MAX_ENEMIES)
    return;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_enemy_is_bogey (enemy))
      bogeys[n_bogeys++] = sortie_mission_ref_enemy (mission, enemy);

  SortieRef removed = sortie_table_lot (table, bogeys, n_bogeys);

  sortie_mission_find_enemy (mission, removed)->gone = TRUE;
  mission->hidden_objectives--;
  SORTIE_TELL (table, SORTIE_EVENT_ENEMY_REMOVED, removed, .detail = SORTIE_CAUSE (BOMBER_PAIR));
  sortie_place_enemy (mission->campaign,
                      (SortieEnemy){ bomber->card, .area = bomber->area, .objective = TRUE },
                      table);
}

gboolean
sortie_fulcrum_is_stirred (const SortieMission *mission, const SortieEnemy *enemy)
{
  if (!sortie_enemy_is_bogey (enemy))
    return FALSE;

  SORTIE_EACH_FLYING (pilot, mission->campaign)
    if (sortie_fulcrum_bogey_stirs (mission, enemy, pilot->flight.area))
      return TRUE;

  return FALSE;
}

void
sortie_fulcrum_activate_bogey (SortieMission *mission, SortieEnemy *bogey, SortieTable *table)
{
  sortie_fulcrum_reveal (mission, bogey, table);

  if (is_bomber_objective (bogey)
      && sortie_fulcrum_get_alert (mission->campaign) == SORTIE_ALERT_RED)
    complete_pair (mission, bogey, table);
}

/* Returns whether it succeeded. */
static gboolean
fly_close_pass (SortiePilot *pilot, SortieRoll *roll, SortieTable *table)
{
  SortieOutcome outcome = sortie_fulcrum_take_fire (pilot, roll, SORTIE_CAUSE (CLOSE_PASS), table);

  if (outcome == SORTIE_OUTCOME_DAMAGED)
    sortie_fulcrum_escalate (pilot->campaign->mission, SORTIE_ESCALATION_COLLIDED);
  else if (outcome == SORTIE_OUTCOME_FAILURE)
    sortie_ledger_add_stress (pilot, 1, SORTIE_CAUSE (CLOSE_PASS), table);

  return outcome == SORTIE_OUTCOME_SUCCESS;
}

void
sortie_fulcrum_identify (SortiePilot *pilot, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieRoll roll;

  pilot->flight.turn.identified = TRUE;
  sortie_fulcrum_identify_roll (&roll, pilot, pilot->flight.area);

  if (!fly_close_pass (pilot, &roll, table))
    return;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_enemy_is_bogey (enemy) && enemy->area == pilot->flight.area)
      unmask (mission, enemy, table);

  sortie_fulcrum_judge_task (mission, table);
}

static void
take_in_charge (const SortiePilot *pilot, SortieEnemy *objective, SortieTable *table)
{
  objective->escort = pilot->card;
  SORTIE_TELL (table, SORTIE_EVENT_ESCORT_BEGAN, sortie_pilot_ref (pilot),
               sortie_mission_ref_enemy (pilot->campaign->mission, objective));
}

void
sortie_fulcrum_escort (SortiePilot *pilot, SortieEnemy *objective, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieRoll roll;

  sortie_fulcrum_escort_roll (&roll, pilot, objective);

  if (!fly_close_pass (pilot, &roll, table))
    return;

  take_in_charge (pilot, objective, table);

  /* Two bombers share a counter, and so an escort. */
  SORTIE_EACH_ENEMY (other, mission)
    if (is_bomber_objective (other) && other->card == objective->card
        && other->area == objective->area && other->escort == NULL)
      {
        take_in_charge (pilot, other, table);
        break;
      }

  sortie_fulcrum_judge_task (mission, table);
}

static void
release_charges (const SortiePilot *pilot, SortieTable *table)
{
  const SortieMission *mission = pilot->campaign->mission;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->escort == pilot->card)
      {
        enemy->escort = NULL;
        SORTIE_TELL (table, SORTIE_EVENT_ESCORT_ENDED, sortie_pilot_ref (pilot),
                     sortie_mission_ref_enemy (mission, enemy));
      }
}

void
sortie_fulcrum_turn_on_charge (const SortiePilot *pilot,
                               const SortieEnemy *enemy,
                               SortieTable *table)
{
  if (enemy != NULL && enemy->escort == pilot->card)
    release_charges (pilot, table);
}

void
sortie_fulcrum_review_escorts (SortieMission *mission, SortieTable *table)
{
  if (!sortie_campaign_get_sheet (mission->campaign)->interceptor)
    return;

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      const SortiePilot *pilot =
          enemy->escort != NULL
              ? sortie_campaign_find_pilot (mission->campaign, sortie_ref_card (enemy->escort))
              : NULL;

      if (pilot != NULL
          && (!sortie_pilot_is_flying (pilot) || pilot->flight.area != enemy->area
              || sortie_fulcrum_check_able (pilot) != SORTIE_REASON_NONE))
        release_charges (pilot, table);
    }
}
