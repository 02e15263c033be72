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
    case SORTIE_QUESTION_TARGET:
    case SORTIE_QUESTION_SECONDARY:
    case SORTIE_QUESTION_BOOST:
    case SORTIE_QUESTION_EVADE:
    case SORTIE_QUESTION_CANCEL:
    case SORTIE_QUESTION_SUPPRESS:
      return TRUE;
    case SORTIE_QUESTION_ATTACK:
    case SORTIE_QUESTION_MOVE:
      return is_about_same_pilot (action, habit);
    default:
      return FALSE;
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
