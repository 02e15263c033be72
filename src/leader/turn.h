/* What a turn over the target is like in every Leader game. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Advances the turn counter, and clears what each pilot has done. */
void sortie_turn_begin (SortieCampaign *campaign, SortieTable *table);

/* Queues the fast, enemy and slow attacks, the moves and the end of the turn. */
void sortie_turn_queue_steps (SortieGame *game);

gboolean sortie_turn_is_last (const SortieMission *mission);

/* Starts the question of the fast or the slow step. */
SortieQuestion *sortie_turn_pose_attacks (const SortieCampaign *campaign, SortieTable *table);

/* He has a free attack in this step, and has neither made it nor given it up. */
static inline gboolean
sortie_pilot_is_due (const SortiePilot *pilot)
{
  return pilot->flight.turn.may_act && !pilot->flight.turn.acted;
}

/* What all his attacks have in common now: free in his own step, 1 SA in the other, or refused. */
SortieAction sortie_turn_get_opening (const SortiePilot *pilot, gboolean has_awareness);

/* Books the attack that he is about to make. Returns whether it must be paid for with SA. */
gboolean sortie_turn_use_attack (SortiePilot *pilot);

/* The first reason is the one that is given. */
static inline SortieAction
sortie_action_refuse (SortieAction action, SortieReason reason)
{
  if (action.refusal == SORTIE_REASON_NONE)
    action.refusal = reason;

  return action;
}

/* Offers `shoot` at @enemy, or at the target for NULL. @action brings its amount and refusal. */
void sortie_turn_offer_guns (const SortiePilot *pilot,
                             const SortieEnemy *enemy,
                             SortieAction action,
                             SortieQuestion *question);

G_END_DECLS
