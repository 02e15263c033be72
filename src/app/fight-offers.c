#include "app/fight-offers.h"

#include <glib/gi18n.h>

#include "mustangs/fight.h"
#include "report/report.h"

/* Whether the action belongs in the bar, since there is nothing on a page to click for it. */
static gboolean
suits_bar (const SortieAction *action)
{
  switch (action->verb)
    {
    case MUSTANGS_VERB_PLACEMENT:
    case MUSTANGS_VERB_KEEP:
    case MUSTANGS_VERB_PASS:
    case MUSTANGS_VERB_HOLD:
    case MUSTANGS_VERB_WATCH:
    case MUSTANGS_VERB_STAY:
    case MUSTANGS_VERB_BREAK:
    case MUSTANGS_VERB_SILENCE:
    case MUSTANGS_VERB_REST:
      return TRUE;
    default:
      return FALSE;
    }
}

SortieOffers
sortie_fight_offers_list (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieAction *suggestion = sortie_session_get_suggestion (session);
  SortieOffers list = { 0 };

  sortie_offers_add (&list, SORTIE_OFFER_ACTION, suggestion);

  for (int i = 0; i < question->n_actions; i++)
    if (suits_bar (sortie_question_get_action (question, i)))
      sortie_offers_add (&list, SORTIE_OFFER_ACTION, sortie_question_get_action (question, i));

  return list;
}

char *
sortie_fight_offers_name_action (SortieSession *session, const SortieAction *action)
{
  /* Coordinates mean nothing beside the sky, which shows the place. */
  if (action->verb == MUSTANGS_VERB_PLACE)
    return g_strdup (_ ("Place as Suggested"));

  /* The question is for all of a seat's aircraft. */
  if (action->verb == MUSTANGS_VERB_FIRE)
    /* Translators: the numbers of two aircraft. */
    return g_strdup_printf (_ ("Fire No. %1$d at No. %2$d"), action->subject.number,
                            action->object.number);

  return sortie_report_action_briefly (sortie_session_get_game (session),
                                       sortie_session_get_question (session), action);
}
