#include "core/question.h"

SortieAction *
sortie_question_make_room (SortieQuestion *question, int refusal)
{
  gboolean full = question->n_actions + question->n_refused == SORTIE_MAX_ACTIONS;

  if (refusal != SORTIE_ALLOWED)
    return full ? NULL : &question->slots[SORTIE_MAX_ACTIONS - ++question->n_refused];

  /* The actions that move the game on come first, so it can do without the rest. */
  if (question->n_actions == SORTIE_MAX_ACTIONS)
    return NULL;

  /* An explanation gives way to a legal action. */
  if (full)
    question->n_refused--;

  return &question->slots[question->n_actions++];
}

void
sortie_question_set_roll (SortieQuestion *question, const SortieRoll *roll)
{
  question->has_roll = TRUE;
  question->roll = *roll;
}

SortieActionId
sortie_question_get_action_id (const SortieQuestion *question, const SortieAction *action)
{
  const SortieRef parts[] = { action->subject, action->object, action->detail };
  SortieActionId id;
  char *end = g_stpcpy (id.text, question->verbs->terms[action->verb].id);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].term != NULL && (i < 2 || action->refusal == SORTIE_ALLOWED))
      {
        SortieRefId part = sortie_ref_get_id (parts[i]);

        end = g_stpcpy (g_stpcpy (end, ":"), part.text);
      }

  return id;
}

const SortieAction *
sortie_question_find (const SortieQuestion *question, const char *id)
{
  for (int i = 0; i < question->n_actions + question->n_refused; i++)
    {
      const SortieAction *action =
          i < question->n_actions ? sortie_question_get_action (question, i)
                                  : sortie_question_get_refused (question, i - question->n_actions);

      if (!g_str_has_prefix (id, question->verbs->terms[action->verb].id))
        continue;

      SortieActionId candidate = sortie_question_get_action_id (question, action);

      if (g_str_equal (id, candidate.text))
        return action;
    }

  return NULL;
}

const SortieAction *
sortie_question_find_verb (const SortieQuestion *question, int verb)
{
  for (int i = 0; i < question->n_actions; i++)
    if (question->slots[i].verb == verb)
      return &question->slots[i];

  return NULL;
}
