#include "players/contenders.h"

#include "mustangs/mustangs.h"
#include "players/decision.h"
#include "players/playout.h"

/* Another pilot's action can wait: it comes up when the autopilot turns to him, or is done. */
static gboolean
is_about_same_pilot (const SortieAction *action, const SortieAction *habit)
{
  return action->subject.term == NULL || habit->subject.term == NULL
         || sortie_ref_equal (action->subject, habit->subject);
}

/* The rest of the flight follows the first to be placed. */
static gboolean
is_first_placing (const SortieCampaign *campaign)
{
  const SortieFlightState *first = NULL;

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      first = first != NULL ? first : &pilot->flight;

      if (pilot->flight.area != first->area || pilot->flight.altitude != first->altitude)
        return FALSE;
    }

  return TRUE;
}

static gboolean
contends (const SortieGame *game,
          const SortieQuestion *question,
          const SortieAction *action,
          const SortieAction *habit)
{
  /* A playout sees too little of what a set-up or an assignment leads to. */
  if (game->rules == &sortie_mustangs)
    return mustangs_is_in_flight (question);

  if (sortie_leader_takes_back (action) || sortie_leader_takes_back (habit))
    return FALSE;

  switch (question->kind)
    {
    /* Here the autopilot may take back an addition, or the actions can go round in circles. */
    case SORTIE_QUESTION_SALVO:
    case SORTIE_QUESTION_LONG_SHOTS:
    case SORTIE_QUESTION_ARRANGE:
      return action->verb == SORTIE_VERB_DONE;

    /* The autopilot places each pilot once. */
    case SORTIE_QUESTION_PLACE:
      return habit->verb == SORTIE_VERB_PLACE && sortie_ref_equal (action->subject, habit->subject)
             && is_first_placing (sortie_campaign_of (game));

    case SORTIE_QUESTION_ATTACK:
    case SORTIE_QUESTION_MOVE:
      return is_about_same_pilot (action, habit);

    case SORTIE_QUESTION_FLIGHT:
      return habit->verb == SORTIE_VERB_ASSIGN ? action->verb != SORTIE_VERB_DONE
                                               : is_about_same_pilot (action, habit);

    case SORTIE_QUESTION_TARGET:
    case SORTIE_QUESTION_SECONDARY:
    case SORTIE_QUESTION_ZAMPOLIT:
      return TRUE;

    case SORTIE_QUESTION_ENEMY_ORDER:
      return FALSE;

    /* What is chosen at set-up or by night does too little in one day to show through the dice. */
    default:
      return sortie_campaign_of (game)->mission->target != NULL;
    }
}

int
sortie_list_contenders (const SortieGame *game,
                        const SortieQuestion *question,
                        const SortieAction *habit,
                        int indexes[SORTIE_MAX_ACTIONS])
{
  int n_indexes = 0;

  SORTIE_EACH_ACTION (action, question)
    if (action != habit && contends (game, question, action, habit))
      indexes[n_indexes++] = (int)(action - question->slots);

  return n_indexes;
}
