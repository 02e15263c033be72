/* The debriefing and the night: rewards and repairs. */
#include "players/zero/answers.h"
#include "players/zero/set-up.h"
#include "players/zero/worth.h"

const SortieAction *
sortie_zero_answer_bonus_pilot (const SortieDecision *decision)
{
  const SortieAction *restore =
      sortie_question_find_verb (decision->question, SORTIE_VERB_RESTORE_SPIRIT);
  int spent = 0;

  SORTIE_EACH_PILOT (pilot, decision->campaign)
    if (sortie_pilot_is_alive (pilot))
      spent += pilot->spirit_spent;

  return restore != NULL && spent >= 3 ? restore : sortie_zero_answer_recruit (decision);
}

const SortieAction *
sortie_zero_answer_photo (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      SortieTrack track = sortie_ref_get_value (action->subject);

      sortie_best_consider (&best, action,
                            sortie_sheet_count_spaces (sheet, track) - campaign->tracks[track]);
    }

  return best.action;
}

static double
rate_reward (const SortiePilot *ace, const SortieAction *action)
{
  gboolean fighter = sortie_is_fighter (ace->card->aircraft);

  switch (action->verb)
    {
    case SORTIE_VERB_SHARPEN_AIR:
      return fighter ? 1.2 : 0.2;
    case SORTIE_VERB_SHARPEN_GROUND:
      return fighter ? 0.3 : 1.2;
    case SORTIE_VERB_PROMOTE:
      return sortie_rate_promotion (ace);
    default:
      return sortie_rate_skill (ace, sortie_ref_get_card (action->object, &sortie_skill_cards));
    }
}

const SortieAction *
sortie_zero_answer_ace (const SortieDecision *decision)
{
  const SortiePilot *ace = sortie_decision_get_pilot (decision, decision->question->subject);
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    sortie_best_consider (&best, action, rate_reward (ace, action));

  return best.action;
}

/* The good that one shift does. */
static double
rate_work (int verb)
{
  switch (verb)
    {
    case SORTIE_VERB_PREPARE:
      return 6;
    case SORTIE_VERB_OVERHAUL:
      return 5;
    case SORTIE_VERB_REDUCE:
      return 4.5;
    case SORTIE_VERB_PATCH:
      return 3;
    default:
      return 1.5;
    }
}

/* Those who will fly tomorrow come first. */
static double
rate_urgency (const SortiePilot *pilot)
{
  static const double by_condition[] = { 1, 0.7, 0.3 };

  return by_condition[sortie_pilot_get_condition (pilot)]
         * (1 + 0.05 * sortie_rank_get_height (pilot->rank));
}

const SortieAction *
sortie_zero_answer_repair (const SortieDecision *decision)
{
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb != SORTIE_VERB_DONE)
      {
        const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);

        /* Minor Damage on a Damaged aircraft stands in the way of the larger repair. */
        gboolean blocks = action->verb == SORTIE_VERB_PATCH && pilot->damaged;

        sortie_best_consider (&best, action,
                              (rate_work (action->verb) + blocks) * rate_urgency (pilot));
      }

  return best.action;
}

/* A pushed crew usually misses the next night, so it pays only if that night does not matter, or
 * to get a grounded aircraft back. */
const SortieAction *
sortie_zero_answer_push (const SortieDecision *decision)
{
  int days_left = sortie_days_left (decision->campaign);
  gboolean has_spare_crew = decision->question->amount > 2;
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_PUSH && days_left > 0)
      {
        const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);
        gboolean grounded = pilot->damaged || pilot->standing == SORTIE_STANDING_UNPREPARED;
        double need = 4 * grounded + 2 * pilot->minor_damage + MIN (pilot->maintenance, 2);

        if (days_left == 1 || (grounded && has_spare_crew && !sortie_pilot_is_unfit (pilot)))
          sortie_best_consider (&best, action, need * rate_urgency (pilot));
      }

  return best.action;
}
