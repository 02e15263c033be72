#include "app/leader/choice.h"

const SortieAction *
sortie_find_action (SortieSession *session,
                    SortieVerb verb,
                    gconstpointer subject,
                    gconstpointer object)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  for (int i = 0; question != NULL && i < question->n_actions + question->n_refused; i++)
    {
      const SortieAction *action =
          i < question->n_actions ? sortie_question_get_action (question, i)
                                  : sortie_question_get_refused (question, i - question->n_actions);

      if (action->verb == (int)verb && (subject == NULL || action->subject.term == subject)
          && (object == NULL || action->object.term == object))
        return action;
    }

  return NULL;
}
