/* Filling the squadron, and spending SO on it. */
#include "leader/charts.h"
#include "players/answers.h"
#include "players/worth.h"

/* More than any difference in quality, so that a squadron in debt takes the cheapest. */
#define OVERDRAFT_PENALTY 1000

static int
get_rank (const SortieAction *recruit)
{
  return sortie_ref_get_value (recruit->object);
}

/* A second trainee in one place is never worth the SO that he forfeits. */
static gboolean
fills_place (const SortieDecision *decision, const SortieAction *action)
{
  const SortieCampaign *campaign = decision->campaign;

  return action->verb == SORTIE_VERB_RECRUIT
         && (decision->question->kind != SORTIE_QUESTION_SQUADRON
             || sortie_squadron_count_rank (campaign->squadron, get_rank (action))
                    < sortie_campaign_get_mix (campaign)[get_rank (action)]);
}

/* Recruits are offered rank by rank, from the lowest. */
static int
find_highest_vacancy (const SortieDecision *decision)
{
  for (int i = decision->question->n_actions - 1; i >= 0; i--)
    if (fills_place (decision, sortie_question_get_action (decision->question, i)))
      return get_rank (sortie_question_get_action (decision->question, i));

  return 0;
}

const SortieAction *
sortie_choose_recruit (const SortieDecision *decision, SortieRecruitFunc *rate, gpointer user_data)
{
  const SortieCampaign *campaign = decision->campaign;
  int budget = sortie_spare_so (campaign);
  int allowed = campaign->so < 0 ? campaign->so : MAX (budget, 0);
  double per_so = 1.0 / (sortie_campaign_get_length (campaign) + 1);
  SortieBest best = SORTIE_BEST_OF_ANY;
  int rank = find_highest_vacancy (decision);

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->object.term == &sortie_ranks.terms[rank] && action->verb == SORTIE_VERB_RECRUIT)
      sortie_best_consider (
          &best, action,
          rate (sortie_ref_get_card (action->subject, &sortie_pilot_cards), rank, user_data)
              - per_so * action->amount - OVERDRAFT_PENALTY * MAX (action->amount - allowed, 0));

  return best.action;
}

const SortieAction *
sortie_answer_squadron (const SortieDecision *decision)
{
  SortieBest dearest = SORTIE_BEST_OF_ANY;

  if (sortie_question_get_action (decision->question, 0)->verb == SORTIE_VERB_DONE)
    return NULL;

  SORTIE_EACH_ACTION (action, decision->question)
    if (fills_place (decision, action))
      return sortie_doctrine_of (decision->campaign)->choose_recruit (decision);

  /* The squadron is complete, but costs more than there is. */
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_DISMISS)
      sortie_best_consider (&dearest, action, action->amount);

  return dearest.action;
}

const SortieAction *
sortie_choose_purchase (const SortieDecision *decision,
                        SortiePurchaseFunc *rate,
                        gpointer user_data,
                        int budget)
{
  SortieBest best = { NULL, 0.25 / (sortie_campaign_get_length (decision->campaign) + 1) };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->amount <= budget
        && (action->verb == SORTIE_VERB_TRAIN || action->verb == SORTIE_VERB_PROMOTE
            || action->verb == SORTIE_VERB_BUY))
      sortie_best_consider (&best, action,
                            rate (decision, action, user_data) / MAX (action->amount, 1));

  return best.action;
}
