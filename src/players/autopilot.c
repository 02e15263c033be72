#include "players/mustangs/autopilot.h"
#include "mustangs/mustangs.h"
#include "players/answers.h"
#include "players/players.h"

/* The order in which enemies attack is left as it is offered. */
static SortieAnswerFunc *const shared_answers[SORTIE_N_QUESTIONS] = {
  [SORTIE_QUESTION_SQUADRON] = sortie_answer_squadron,
  [SORTIE_QUESTION_TARGET] = sortie_answer_target,
  [SORTIE_QUESTION_SECONDARY] = sortie_answer_secondary,
  [SORTIE_QUESTION_ABORT] = sortie_answer_abort,
  [SORTIE_QUESTION_PICK_PILOT] = sortie_answer_pick_pilot,
  [SORTIE_QUESTION_EVADE] = sortie_answer_evade,
  [SORTIE_QUESTION_REST] = sortie_answer_rest,
  [SORTIE_QUESTION_APPOINT] = sortie_answer_appoint,
  [SORTIE_QUESTION_AWARENESS] = sortie_answer_awareness,
  [SORTIE_QUESTION_RESCUE] = sortie_answer_rescue,
};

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
  SortieAnswerFunc *answer = sortie_doctrine_of (campaign)->answers[question->kind];

  if (answer == NULL)
    answer = shared_answers[question->kind];

  const SortieAction *action = answer != NULL ? answer (&decision) : NULL;

  return action != NULL ? action : leave_as_is (question);
}

const SortieAction *
sortie_autopilot (const SortieGame *game, const SortieQuestion *question, SortieRandom *random)
{
  if (game->rules == &sortie_mustangs)
    return mustangs_autopilot (game, question);

  return decide (game, question, FALSE);
}

const SortieAction *
sortie_autopilot_withdraw (const SortieGame *game,
                           const SortieQuestion *question,
                           SortieRandom *random)
{
  return decide (game, question, TRUE);
}

gboolean
sortie_autopilot_foresee (const SortieGame *game,
                          const SortieQuestion *question,
                          SortieAction *action)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieDoctrine *doctrine = sortie_doctrine_of (campaign);

  return doctrine->foresights[question->kind] != NULL
         && doctrine->foresights[question->kind](
             &(SortieDecision){ campaign, campaign->mission, question }, action);
}

void
sortie_autopilot_play (SortieQuickTable *quick, SortieGame *game, guint64 seed)
{
  sortie_quick_table_init (quick, game, sortie_autopilot, seed);
  quick->table.foresee = sortie_autopilot_foresee;

  while (!sortie_game_is_over (game))
    sortie_game_run_step (game, &quick->table);
}
