/* The parts of Zero Leader's doctrine. */
#pragma once

#include "players/doctrine.h"

G_BEGIN_DECLS

/* @decision with @excerpt, emptied, as its question. A foresight has the rules list there only the
 * actions that it needs to see. */
static inline SortieDecision
sortie_decision_narrow (const SortieDecision *decision, SortieQuestion *excerpt)
{
  excerpt->kind = decision->question->kind;
  excerpt->lists_refusals = FALSE;
  excerpt->n_actions = 0;
  excerpt->n_refused = 0;

  return (SortieDecision){ decision->campaign, decision->mission, excerpt, decision->withdrawing };
}

/* set-up.c */
SortieAnswerFunc sortie_zero_answer_outfit;
SortieAnswerFunc sortie_zero_answer_recruit;
SortieAnswerFunc sortie_zero_answer_exchange;
SortieAnswerFunc sortie_zero_answer_trainee;
SortieAnswerFunc sortie_zero_answer_leadership;

/* targets.c */
double sortie_zero_weigh_mission (const SortieCampaign *campaign,
                                  const SortieTargetCard *target,
                                  SortiePilotSet *pool);

/* arming.c */
gboolean sortie_zero_is_dead_weight (const SortiePilot *pilot);
SortieAnswerFunc sortie_zero_answer_flight;
SortieForesightFunc sortie_zero_foresee_flight;
SortieAnswerFunc sortie_zero_answer_pull_rank;

/* movement.c */
SortieAnswerFunc sortie_zero_answer_place;
SortieForesightFunc sortie_zero_foresee_place;
SortieAnswerFunc sortie_zero_answer_dive;
SortieAnswerFunc sortie_zero_answer_move;
SortieForesightFunc sortie_zero_foresee_move;

/* Heading home, if it is offered and overkill is not worth staying for; else NULL. */
SortieAnswerFunc sortie_zero_choose_head_home;

/* dogfight.c */
SortieAnswerFunc sortie_zero_answer_engage;
SortieAnswerFunc sortie_zero_answer_intercept;

/* attack.c */
SortieAnswerFunc sortie_zero_answer_attack;
SortieForesightFunc sortie_zero_foresee_attack;
SortieAnswerFunc sortie_zero_answer_salvo;
SortieAnswerFunc sortie_zero_answer_boost;

/* defense.c */
SortieAnswerFunc sortie_zero_answer_remove_enemy;
SortieAnswerFunc sortie_zero_answer_fend_off;
SortieAnswerFunc sortie_zero_answer_suppress;
SortieAnswerFunc sortie_zero_answer_cancel;

/* night.c */
SortieAnswerFunc sortie_zero_answer_bonus_pilot;
SortieAnswerFunc sortie_zero_answer_photo;
SortieAnswerFunc sortie_zero_answer_ace;
SortieAnswerFunc sortie_zero_answer_repair;
SortieAnswerFunc sortie_zero_answer_push;

/* two-players.c */
SortieAnswerFunc sortie_zero_answer_ploy;
SortieAnswerFunc sortie_zero_answer_arrange;
SortieAnswerFunc sortie_zero_answer_aim;
SortieAnswerFunc sortie_zero_answer_steer;
SortieAnswerFunc sortie_zero_answer_pounce;
SortieAnswerFunc sortie_zero_answer_direct;

/* The SO that one of two players keeps for the options of his missions. */
int sortie_zero_keep_back (const SortieCampaign *campaign);

G_END_DECLS
