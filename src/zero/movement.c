/* Aircraft move, and then bandits. */
#include "leader/duel.h"
#include "leader/pursuit.h"
#include "zero/engagement.h"
#include "zero/options.h"
#include "zero/turn.h"

gboolean
sortie_zero_is_one_move (const SortiePilot *pilot, SortieArea area)
{
  return sortie_area_distance (pilot->flight.area, area) == 1;
}

static void
offer_moves (const SortiePilot *pilot, SortieQuestion *question)
{
  SortieReason turn = pilot->flight.turn.moved ? SORTIE_REASON_ALREADY_MOVED : SORTIE_REASON_NONE;

  if (sortie_question_omits (question, turn))
    return;

  for (SortieArea area = 0; area < SORTIE_N_INNER_AREAS; area++)
    if (sortie_zero_is_one_move (pilot, area))
      SORTIE_OFFER (question, SORTIE_VERB_MOVE, sortie_pilot_ref (pilot), sortie_area_ref (area),
                    .refusal = turn);

  if (pilot->flight.foe != 0)
    SORTIE_OFFER (question, SORTIE_VERB_BREAK_OFF, sortie_pilot_ref (pilot),
                  .refusal = pilot->flight.position < SORTIE_POSITION_NEUTRAL
                                 ? SORTIE_REASON_NEEDS_POSITION
                                 : turn);
}

/* A bandit with the better position stays on his prey, unless he must guard the center. */
static void
move_pilot (SortiePilot *pilot, SortieArea area, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieEnemy *foe = sortie_mission_get_foe (mission, pilot);
  gboolean followed =
      foe != NULL && !foe->objective && pilot->flight.position < SORTIE_POSITION_NEUTRAL;

  if (followed)
    {
      foe->area = area;
      foe->moved = foe->controlled;
    }
  else
    sortie_zero_disengage (pilot, table);

  pilot->flight.area = area;
  pilot->flight.turn.moved = TRUE;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_MOVED, sortie_pilot_ref (pilot), sortie_area_ref (area));

  if (followed)
    sortie_enemy_move (mission, foe, area, table);
}

static SortieAction
ask_move (const SortieCampaign *campaign, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_MOVE, SORTIE_NOTHING, SORTIE_NOTHING);
  SortieAction action;

  if (sortie_table_foresee (table, &action))
    return action;

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    offer_moves (pilot, question);

  SORTIE_EACH_FLYING (pilot, campaign)
    sortie_zero_offer_asides (pilot, question);

  sortie_zero_offer_head_home (campaign, question);

  return sortie_table_ask (table);
}

void
sortie_zero_step_move (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieAction action = ask_move (campaign, table);
  SortiePilot *mover = sortie_campaign_find_pilot (campaign, action.subject);

  if (action.verb == SORTIE_VERB_DONE)
    {
      /* No bandit follows a flight that has got clear. */
      if (campaign->mission->flying_out && !sortie_zero_must_fly_out (campaign))
        sortie_game_skip_to (game, SORTIE_STEP_END_TURN);

      return;
    }

  sortie_game_repeat (game, step);

  /* For one of two players, leaving is the end of a whole turn. */
  if (action.verb == SORTIE_VERB_HEAD_HOME && sortie_campaign_is_duel (campaign))
    sortie_zero_visit_sites (campaign->mission, table);

  if (action.verb == SORTIE_VERB_MOVE)
    move_pilot (mover, sortie_ref_get_value (action.object), table);
  else if (action.verb == SORTIE_VERB_BREAK_OFF)
    sortie_zero_disengage (mover, table);
  else
    sortie_zero_take_aside (campaign, &action, table);
}

/* The area of the nearest unengaged aircraft; his own if there is none. */
static SortieArea
find_prey (const SortieCampaign *campaign, const SortieEnemy *bandit, SortieTable *table)
{
  SortieRef nearest[SORTIE_MAX_PILOTS];
  int n_nearest = 0;
  int least = G_MAXINT;
  SortieArea first_area = bandit->area;
  gboolean spread = FALSE;

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      int distance = sortie_area_distance (bandit->area, pilot->flight.area);

      if (pilot->flight.foe != 0 || distance > least)
        continue;

      if (distance < least)
        {
          least = distance;
          n_nearest = 0;
          first_area = pilot->flight.area;
          spread = FALSE;
        }

      nearest[n_nearest++] = sortie_pilot_ref (pilot);
      spread |= pilot->flight.area != first_area;
    }

  /* A lot that could change nothing would only bar the way to undo. */
  if (!spread)
    return first_area;

  return sortie_campaign_find_pilot (campaign, sortie_table_lot (table, nearest, n_nearest))
      ->flight.area;
}

/* A diversion draws off even the engaged. */
static void
move_bandit (SortieMission *mission, SortieEnemy *bandit, SortieTable *table)
{
  SortiePilot *opponent = sortie_mission_get_opponent (mission, bandit);

  if (opponent != NULL && !mission->diverted)
    return;

  SortieArea goal =
      mission->diverted ? mission->diversion : find_prey (mission->campaign, bandit, table);

  if (goal == bandit->area)
    return;

  if (opponent != NULL)
    sortie_zero_disengage (opponent, table);

  sortie_enemy_move (mission, bandit,
                     sortie_choose_step (mission->campaign, bandit->area, goal, table), table);
}

void
sortie_zero_step_move_bandits (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;

  campaign->phase = SORTIE_PHASE_BANDITS_MOVE;

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      enemy->moved = FALSE;

      if (sortie_enemy_as_bandit (enemy) != NULL && !enemy->objective && !enemy->controlled)
        move_bandit (mission, enemy, table);
    }

  mission->diverted = FALSE;
}
