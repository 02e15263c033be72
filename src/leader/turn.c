#include "leader/turn.h"

void
sortie_turn_begin (SortieCampaign *campaign, SortieTable *table)
{
  campaign->mission->turn++;

  SORTIE_EACH_FLYING (pilot, campaign)
    pilot->flight.turn = (SortieTurnState){ FALSE };

  SORTIE_TELL (table, SORTIE_EVENT_TURN_BEGAN, .amount = campaign->mission->turn,
               .total = sortie_mission_get_turns (campaign->mission));
}

void
sortie_turn_queue_steps (SortieGame *game)
{
  sortie_game_queue_word (game, SORTIE_STEP_OPEN_ATTACKS, &sortie_phases, SORTIE_PHASE_FAST);
  sortie_game_queue (game, SORTIE_STEP_OPEN_ENEMY_ATTACKS);
  sortie_game_queue_word (game, SORTIE_STEP_OPEN_ATTACKS, &sortie_phases, SORTIE_PHASE_SLOW);
  sortie_game_queue (game, SORTIE_STEP_OPEN_MOVES);
  sortie_game_queue (game, SORTIE_STEP_END_TURN);
}

gboolean
sortie_turn_is_last (const SortieMission *mission)
{
  return mission->turn >= sortie_mission_get_turns (mission);
}

SortieQuestion *
sortie_turn_pose_attacks (const SortieCampaign *campaign, SortieTable *table)
{
  return sortie_table_pose (table, SORTIE_QUESTION_ATTACK,
                            sortie_ref_word (&sortie_phases, campaign->phase), SORTIE_NOTHING);
}

SortieAction
sortie_turn_get_opening (const SortiePilot *pilot, gboolean has_awareness)
{
  const SortieTurnState *turn = &pilot->flight.turn;
  SortieAction opening = { .subject = sortie_pilot_ref (pilot), .rolls = TRUE };

  if (turn->acted)
    opening.refusal = SORTIE_REASON_ALREADY_ACTED;
  else if (!turn->may_act && !turn->used_awareness && has_awareness)
    opening.amount = 1;
  else if (!turn->may_act)
    opening.refusal = turn->used_attack ? SORTIE_REASON_ALREADY_ACTED : SORTIE_REASON_WRONG_SPEED;

  return opening;
}

gboolean
sortie_turn_use_attack (SortiePilot *pilot)
{
  SortieTurnState *turn = &pilot->flight.turn;

  turn->acted = TRUE;

  if (turn->may_act)
    turn->used_attack = TRUE;
  else
    turn->used_awareness = TRUE;

  return !turn->may_act;
}

void
sortie_turn_offer_guns (const SortiePilot *pilot,
                        const SortieEnemy *enemy,
                        SortieAction action,
                        SortieQuestion *question)
{
  action.verb = SORTIE_VERB_SHOOT;
  action.subject = sortie_pilot_ref (pilot);
  action.object = sortie_mission_ref_aim (pilot->campaign->mission, enemy);
  action.rolls = sortie_enemy_is_known (enemy);

  if (action.refusal == SORTIE_REASON_OUT_OF_RANGE)
    action.amount = sortie_area_distance (pilot->flight.area, sortie_enemy_locate (enemy));

  sortie_question_offer (question, &action);
}

void
sortie_step_open_enemy_attacks (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = SORTIE_PHASE_ENEMY;

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    enemy->acted = FALSE;

  sortie_game_queue (game, SORTIE_STEP_ENEMY_ATTACK);
}
