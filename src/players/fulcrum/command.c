/* The officers, the Zampolit's cards, and the squadron's losses. */
#include "leader/effects.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/worth.h"

const SortieAction *
sortie_fulcrum_answer_zampolit (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  const SortieQuestion *question = decision->question;
  const SortieZampolitCard *card = sortie_ref_get_card (question->subject, &sortie_zampolit_cards);
  const SortiePilot *commander =
      sortie_squadron_find_officer (campaign->squadron, SORTIE_OFFICE_COMMANDER);
  double worth = sortie_fulcrum_worth_of_effects (campaign, &card->day)
                 + sortie_fulcrum_worth_of_effects (campaign, &card->primary)
                 + 0.75 * sortie_fulcrum_worth_of_effects (campaign, &card->reward)
                 + 0.25 * sortie_fulcrum_worth_of_effects (campaign, &card->penalty);
  gboolean defies =
      commander != NULL && worth < -sortie_cost_of_stress (commander, question->amount);

  return sortie_question_find_verb (question, defies ? SORTIE_VERB_DEFY : SORTIE_VERB_OBEY);
}

const SortieAction *
sortie_fulcrum_answer_ignore (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  const SortieCard *event = sortie_ref_get_card (question->subject, &sortie_event_cards);
  const SortieEffects *section =
      sortie_card_get_effects (event, sortie_ref_get_value (question->object));

  return sortie_fulcrum_worth_of_effects (decision->campaign, section) < 0
             ? sortie_question_find_verb (question, SORTIE_VERB_ROLL)
             : NULL;
}

/* It is offered on Loyalty's Last Turn, where the campaign is about to be cut short. */
const SortieAction *
sortie_fulcrum_answer_sack (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;

  return sortie_days_left (campaign) > (campaign->on_notice ? 0 : 3)
             ? sortie_question_find_verb (decision->question, SORTIE_VERB_SACK)
             : NULL;
}

const SortieAction *
sortie_fulcrum_answer_replace (const SortieDecision *decision)
{
  return sortie_question_find_verb (decision->question, SORTIE_VERB_REPLACE);
}
