#include "players/autopilot.h"

/* The order in which enemies attack is left as it is offered. */
static SortieAnswerFunc *const answers[] = {
  [SORTIE_QUESTION_SQUADRON] = sortie_answer_squadron,
  [SORTIE_QUESTION_OUTFIT] = sortie_answer_outfit,
  [SORTIE_QUESTION_TARGET] = sortie_answer_target,
  [SORTIE_QUESTION_SECONDARY] = sortie_answer_secondary,
  [SORTIE_QUESTION_FLIGHT] = sortie_answer_flight,
  [SORTIE_QUESTION_ABORT] = sortie_answer_abort,
  [SORTIE_QUESTION_PLACE] = sortie_answer_place,
  [SORTIE_QUESTION_REMOVE_ENEMY] = sortie_answer_remove_enemy,
  [SORTIE_QUESTION_PICK_PILOT] = sortie_answer_pick_pilot,
  [SORTIE_QUESTION_FEND_OFF] = sortie_answer_fend_off,
  [SORTIE_QUESTION_ENGAGE] = sortie_answer_engage,
  [SORTIE_QUESTION_INTERCEPT] = sortie_answer_intercept,
  [SORTIE_QUESTION_DIVE] = sortie_answer_dive,
  [SORTIE_QUESTION_ATTACK] = sortie_answer_attack,
  [SORTIE_QUESTION_SALVO] = sortie_answer_salvo,
  [SORTIE_QUESTION_BOOST] = sortie_answer_boost,
  [SORTIE_QUESTION_SUPPRESS] = sortie_answer_suppress,
  [SORTIE_QUESTION_EVADE] = sortie_answer_evade,
  [SORTIE_QUESTION_CANCEL] = sortie_answer_cancel,
  [SORTIE_QUESTION_MOVE] = sortie_answer_move,
  [SORTIE_QUESTION_BONUS_PILOT] = sortie_answer_bonus_pilot,
  [SORTIE_QUESTION_PHOTO] = sortie_answer_photo,
  [SORTIE_QUESTION_REST] = sortie_answer_rest,
  [SORTIE_QUESTION_ACE] = sortie_answer_ace,
  [SORTIE_QUESTION_REINFORCE] = sortie_answer_recruit,
  [SORTIE_QUESTION_REPAIR] = sortie_answer_repair,
  [SORTIE_QUESTION_PUSH] = sortie_answer_push,
};

const SortieAction *
sortie_decision_find (const SortieDecision *decision, SortieVerb verb, SortieRef subject)
{
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == (int)verb && sortie_ref_equal (action->subject, subject))
      return action;

  return NULL;
}

static const SortieAction *
leave_as_is (const SortieQuestion *question)
{
  SORTIE_EACH_ACTION (action, question)
    if (action->verb == SORTIE_VERB_DONE || action->verb == SORTIE_VERB_DECLINE)
      return action;

  return sortie_question_get_action (question, 0);
}

static const SortieAction *
decide (const SortieGame *game, const SortieQuestion *question, gboolean withdrawing)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieDecision decision = { campaign, campaign->mission, question, withdrawing };
  const SortieAction *action = NULL;

  if (question->kind < (int)G_N_ELEMENTS (answers) && answers[question->kind] != NULL)
    action = answers[question->kind](&decision);

  return action != NULL ? action : leave_as_is (question);
}

const SortieAction *
sortie_autopilot (const SortieGame *game, const SortieQuestion *question, SortieRandom *random)
{
  return decide (game, question, FALSE);
}

const SortieAction *
sortie_autopilot_withdraw (const SortieGame *game,
                           const SortieQuestion *question,
                           SortieRandom *random)
{
  return decide (game, question, TRUE);
}
