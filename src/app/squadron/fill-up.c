#include "app/squadron/fill-up.h"

#include "leader/questions.h"
#include "players/players.h"

/* Only one of those after the player's own @n_kept. */
static gboolean
dismiss (SortieLineup *lineup, int n_kept, SortieRef pilot)
{
  for (int i = n_kept; i < lineup->n_members; i++)
    if (g_str_equal (lineup->members[i].card, pilot.term->id))
      {
        sortie_lineup_remove (lineup, i);
        return TRUE;
      }

  return FALSE;
}

void
sortie_lineup_fill_up (SortieLineup *lineup, SortieContent *content, const SortieCard *scenario)
{
  g_autoptr (SortieMuster) muster =
      sortie_muster_try (lineup, content, scenario, lineup->length, 0);
  const SortieQuestion *question = sortie_match_get_question (muster->match);
  int n_kept = lineup->n_members;

  while (lineup->n_members < SORTIE_MAX_PILOTS
         && (question->kind == SORTIE_QUESTION_SQUADRON
             || question->kind == SORTIE_QUESTION_CONTROLLER))
    {
      const SortieAction *action =
          sortie_autopilot (sortie_match_get_game (muster->match), question, NULL);

      if (action->verb == SORTIE_VERB_RECRUIT)
        lineup->members[lineup->n_members++] =
            (SortieMember){ .card = g_intern_string (action->subject.term->id),
                            .rank = sortie_ref_get_value (action->object) };
      else if (action->verb == SORTIE_VERB_DISMISS && !dismiss (lineup, n_kept, action->subject))
        return;

      sortie_match_choose (muster->match, action, SORTIE_ENTRY_ORDER);
    }
}
