/* Appointments, shared awareness, and search and rescue. */
#include "players/answers.h"

static double
rate_officer (const SortiePilot *pilot, SortieOffice office)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);

  if (office == SORTIE_OFFICE_FLIGHT_LEADER)
    return sortie_pilot_get_awareness (pilot) - 0.1 * pilot->stress;

  /* The commander takes the stress of saying no. */
  if (office == SORTIE_OFFICE_COMMANDER)
    return level->okay.max_stress + 2 * level->cool;

  /* The Zampolit gives up the place of a skill for those of his office. */
  return sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL ? level->cool - (int)pilot->rank
                                                               : -SORTIE_N_RANKS;
}

const SortieAction *
sortie_answer_appoint (const SortieDecision *decision)
{
  SortieOffice office = sortie_ref_get_value (decision->question->subject);
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_APPOINT)
      sortie_best_consider (
          &best, action,
          rate_officer (sortie_decision_get_pilot (decision, action->subject), office));

  return best.action;
}

/* His own SA can serve nobody else, and a controller's is safest from the enemy. */
const SortieAction *
sortie_answer_awareness (const SortieDecision *decision)
{
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_LEND)
      {
        const SortiePilot *lender = sortie_decision_get_pilot (decision, action->subject);

        sortie_best_consider (&best, action,
                              -lender->flight.leads - 2 * sortie_pilot_is_controller (lender));
      }

  return best.action;
}

/* The weapons are of no other use now. Once he is sure to come back, the next man has first call.
 */
const SortieAction *
sortie_answer_rescue (const SortieDecision *decision)
{
  const SortieRoll *roll = &decision->question->roll;
  const SortiePilot *downed = sortie_decision_get_pilot (decision, decision->question->subject);
  double chances[SORTIE_MAX_BANDS];
  gboolean is_last = TRUE;

  SORTIE_EACH_PILOT (pilot, decision->campaign)
    if (pilot->flight.duty == SORTIE_DUTY_DOWN)
      is_last = pilot == downed;

  sortie_roll_get_chances (roll, chances);

  return chances[0] > 0 || (is_last && chances[roll->n_bands - 1] < 1)
             ? sortie_question_find_verb (decision->question, SORTIE_VERB_EXPEND)
             : NULL;
}
