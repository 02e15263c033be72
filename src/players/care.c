/* Looking after the pilots: who turns back, who takes a card's blow, who evades, and when all rest.
 */
#include "players/answers.h"
#include "players/worth.h"

/* What sake, rest or a day off takes off a pilot's stress, before Cool. */
#define STRESS_RELIEF 2

const SortieAction *
sortie_answer_abort (const SortieDecision *decision)
{
  if (decision->withdrawing)
    return sortie_question_find_verb (decision->question, SORTIE_VERB_ABORT_ALL);

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_ABORT
        && sortie_doctrine_of (decision->campaign)
               ->is_dead_weight (sortie_decision_get_pilot (decision, action->subject)))
      return action;

  return NULL;
}

/* How welcome a deed is if it befalls @pilot. */
static double
weigh_deed (const SortiePilot *pilot, SortieEffectKind kind, int amount)
{
  double importance =
      sortie_worth_of_role (pilot) + 0.1 * (sortie_rank_get_height (pilot->rank) + 1);

  switch (kind)
    {
    case SORTIE_EFFECT_STRESS:
      return -sortie_cost_of_stress (pilot, MAX (amount, -pilot->stress))
             - 0.01 * amount * pilot->stress;
    case SORTIE_EFFECT_XP:
      return amount
             * (sortie_rank_is_top (pilot->rank) ? -99
                                                 : pilot->xp - sortie_pilot_get_level (pilot)->xp);
    case SORTIE_EFFECT_MAINTENANCE:
      return -amount * pilot->maintenance;
    case SORTIE_EFFECT_MINOR_DAMAGE:
      return -sortie_harm_of_outcome (pilot, SORTIE_OUTCOME_MINOR_DAMAGE);
    case SORTIE_EFFECT_DAMAGE:
      return -sortie_harm_of_outcome (pilot, SORTIE_OUTCOME_DAMAGED);
    case SORTIE_EFFECT_LOSE_WEAPON:
      return sortie_doctrine_of (pilot->campaign)->has_ordnance (pilot)
                 ? -importance / pilot->flight.n_weapons
                 : 0;
    case SORTIE_EFFECT_REGAIN_SPIRIT:
      return pilot->spirit_spent * importance;
    case SORTIE_EFFECT_AWARENESS:
      return MAX (amount, -sortie_pilot_get_awareness (pilot)) * importance;
    default:
      return pilot->damaged - importance;
    }
}

const SortieAction *
sortie_answer_pick_pilot (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  SortieEffectKind kind = sortie_ref_get_value (question->object);
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, question)
    sortie_best_consider (
        &best, action,
        weigh_deed (sortie_decision_get_pilot (decision, action->subject), kind, question->amount));

  return best.action;
}

const SortieAction *
sortie_answer_evade (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  const SortiePilot *victim = sortie_decision_get_pilot (decision, question->subject);
  const SortieAction *evade = sortie_question_find_verb (question, SORTIE_VERB_EVADE);
  SortieHarms harms = sortie_harms_of_attack (victim, &question->roll, evade->amount);

  return harms.evading < harms.standing ? evade : NULL;
}

/* How many pilots would otherwise start the next mission below their best, or on the brink. */
static double
count_weary (const SortieCampaign *campaign)
{
  double weary = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      {
        int stress = pilot->stress - (pilot->flew_today ? 0 : STRESS_RELIEF);
        int limit = sortie_pilot_get_level (pilot)->okay.max_stress;

        weary += stress > limit ? 1 : stress >= MAX (limit - 1, STRESS_RELIEF) ? 0.5 : 0;
      }

  return weary;
}

const SortieAction *
sortie_answer_rest (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  const SortieAction *sake = sortie_question_find_verb (decision->question, SORTIE_VERB_SAKE);
  const SortieAction *rest = sortie_question_find_verb (decision->question, SORTIE_VERB_REST);
  int days_left = sortie_days_left (campaign);

  /* Nothing is gained by saving either beyond the last night. */
  if (days_left == 0 || count_weary (campaign) < (days_left == 1 ? 1 : 4))
    return NULL;
  if (sake != NULL)
    return sake;

  return rest != NULL && rest->amount <= sortie_spare_so (campaign) ? rest : NULL;
}
