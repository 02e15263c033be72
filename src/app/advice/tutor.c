#include "app/advice/tutor.h"

#include "app/orders.h"
#include "leader/questions.h"

/* A move is clearly bad if it costs so many victory points, and so many standard errors. The second
 * is stricter than the advice, since every move of a campaign is put to the test. */
#define LEAST_COST 0.5
#define LEAST_ERRORS 3.0

static gboolean
is_compound (const SortieQuestion *question)
{
  return question->verbs == &sortie_verbs
         && sortie_question_find_verb (question, SORTIE_VERB_DONE) != NULL;
}

/* Of a squadron, flight or salvo, any part can still be taken back or made up for. */
static gboolean
is_tentative (const SortieQuestion *question, const SortieAction *action)
{
  return question->verbs == &sortie_verbs && action->verb != SORTIE_VERB_DONE
         && (sortie_orders_fill_question (question) || question->kind == SORTIE_QUESTION_SALVO);
}

static const SortieAdvice *
find_blunder (const GArray *ranking, int index)
{
  for (guint place = 1; place < ranking->len; place++)
    {
      const SortieAdvice *advice = &g_array_index (ranking, SortieAdvice, place);
      const SortieGap *gap = &advice->over_best;

      if (advice->index == index && gap->clearly < 0
          && -gap->mean >= MAX (LEAST_COST, LEAST_ERRORS * gap->error))
        return advice;
    }

  return NULL;
}

const SortieAdvice *
sortie_tutor_object (SortieTutor *tutor, const SortieMatch *match, const GArray *ranking, int index)
{
  const SortieHistory *history = sortie_match_get_history (match);
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieAdvice *blunder = find_blunder (ranking, index);
  SortieTutor now = { history->chapters->len,
                      sortie_history_get_last_chapter (history)->journal->len, index };

  if (blunder == NULL || is_tentative (question, blunder->action))
    return NULL;

  if (is_compound (question))
    {
      now.entry -= sortie_orders_count_parts (match);
      now.action = -1;
    }

  if (now.chapter == tutor->chapter && now.entry == tutor->entry && now.action == tutor->action)
    return NULL;

  *tutor = now;

  return blunder;
}
