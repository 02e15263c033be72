/* Drawing targets, and choosing the day's missions. */
#include "players/answers.h"
#include "players/worth.h"

static double
weigh_mission (const SortieCampaign *campaign, const SortieTargetCard *target, SortiePilotSet *pool)
{
  return sortie_doctrine_of (campaign)->weigh_mission (campaign, target, pool);
}

static double
weigh_down_time (const SortieCampaign *campaign)
{
  const SortieDoctrine *doctrine = sortie_doctrine_of (campaign);

  return doctrine->cost_of_down_time != NULL ? -doctrine->cost_of_down_time (campaign) : 0;
}

/* A second mission keeps from their rest the very pilots who would be fresh tomorrow. */
static double
weigh_secondary (const SortieCampaign *campaign,
                 const SortieTargetCard *target,
                 SortiePilotSet pool)
{
  return weigh_mission (campaign, target, &pool)
         - sortie_doctrine_of (campaign)->thrift * (2 + MIN (sortie_days_left (campaign), 2));
}

static double
weigh_day (const SortieCampaign *campaign, const SortieTargetCard *primary)
{
  SortiePilotSet pool = sortie_find_fit_pilots (campaign);
  double worth = weigh_mission (campaign, primary, &pool);
  double second = 0;

  SORTIE_EACH_TARGET (target, campaign)
    if (target->card != primary
        && sortie_target_card_has_trait (target->card, SORTIE_TARGET_TRAIT_SECONDARY))
      {
        double other = weigh_secondary (campaign, target->card, pool);

        second = MAX (second, other);
      }

  return worth + second;
}

static const SortieTargetCard *
get_target (SortieRef ref)
{
  return sortie_ref_get_card (ref, &sortie_target_cards);
}

static double
get_mean_vp (const SortieBag *deck)
{
  double vp = 0;

  for (int i = 0; i < deck->n_cards; i++)
    vp += ((const SortieTargetCard *)deck->cards[i])->vp;

  return vp / MAX (deck->n_cards, 1);
}

/* Whether a day on the ground would bring a good part of the squadron back to its best. */
static gboolean
needs_rest (const SortieCampaign *campaign)
{
  int balance = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      balance +=
          sortie_pilot_get_condition (pilot) != SORTIE_CONDITION_OKAY || pilot->damaged ? 1 : -1;

  return balance >= 0 && sortie_days_left (campaign) > 0;
}

const SortieAction *
sortie_answer_target (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  const SortieQuestion *question = decision->question;
  const SortieAction *draw = sortie_question_find_verb (question, SORTIE_VERB_DRAW);
  const SortieAction *recon = sortie_question_find_verb (question, SORTIE_VERB_RECON_PRIORITY);
  const SortieAction *down_time = sortie_question_find_verb (question, SORTIE_VERB_DOWN_TIME);
  double usual_vp = get_mean_vp (&campaign->target_deck);
  SortieBest best = SORTIE_BEST_OF_ANY;

  /* While draws are free, only a rich target is worth a closer look. */
  SORTIE_EACH_ACTION (action, question)
    if (action->verb == SORTIE_VERB_FLY
        && (draw == NULL || get_target (action->subject)->vp > usual_vp + 1))
      sortie_best_consider (&best, action, weigh_day (campaign, get_target (action->subject)));

  if (draw != NULL)
    return best.score > sortie_doctrine_of (campaign)->choosiness * (usual_vp + 1) ? best.action
                                                                                   : draw;

  double idle = weigh_down_time (campaign);

  if (down_time != NULL && needs_rest (campaign) && best.score < idle + 0.25 * usual_vp)
    return down_time;
  if (recon != NULL && best.score < 0.9 * usual_vp && !needs_rest (campaign)
      && campaign->n_drawn < sortie_campaign_get_quota (campaign) + 2
      && recon->amount <= sortie_spare_so (campaign))
    return recon;

  return best.action == NULL || (best.score < idle && down_time != NULL) ? down_time : best.action;
}

const SortieAction *
sortie_answer_secondary (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  SortiePilotSet pool = sortie_find_fit_pilots (campaign);
  SortieBest best = { 0 };

  weigh_mission (campaign, get_target (decision->question->subject), &pool);

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_FLY)
      sortie_best_consider (&best, action,
                            weigh_secondary (campaign, get_target (action->subject), pool));

  return best.action;
}
