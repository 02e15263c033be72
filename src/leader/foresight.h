/* Runs of foreseen answers; see sortie_table_foresee(). */
#pragma once

#include "core/table.h"

G_BEGIN_DECLS

/* Foresees the same question again, after @action was foreseen and carried out, and nothing else
 * was done. So the player need not look at the whole position anew. */
static inline gboolean
sortie_table_foresee_next (SortieTable *table, SortieAction *action)
{
  table->question.detail = action->subject;

  return sortie_table_foresee (table, action);
}

/* Whether the player would take @action, which is the first that the question would list. His
 * foresight for such a question finds it filled in, and only agrees. */
static inline gboolean
sortie_table_foresee_first (const SortieTable *table, SortieAction *action)
{
  return sortie_table_foresee (table, action);
}

static inline gboolean
sortie_question_is_foreseen (const SortieQuestion *question)
{
  return question->n_actions == 0;
}

/* For the player: the subject of his last answer if it goes on from there, or else nothing. */
static inline SortieRef
sortie_question_get_last_subject (const SortieQuestion *question)
{
  return sortie_question_is_foreseen (question) ? question->detail : SORTIE_NOTHING;
}

G_END_DECLS
