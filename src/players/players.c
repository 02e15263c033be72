#include "players/players.h"

#include "leader/questions.h"

/* Two for each answer. */
#define MOST_WHIMS_FOR_SQUADRON 5000

/* Where the options leave SO only for the cheapest squadrons, chance may never come upon one. The
 * squadron is chosen at the set-up, so the generator tells how long that has taken. */
static gboolean
is_stuck (const SortieQuestion *question, const SortieRandom *random)
{
  return question->verbs == &sortie_verbs && question->kind == SORTIE_QUESTION_SQUADRON
         && random->n_used > MOST_WHIMS_FOR_SQUADRON;
}

const SortieAction *
sortie_random_player (const SortieGame *game, const SortieQuestion *question, SortieRandom *random)
{
  const SortieAction *chosen = NULL;
  int verb = -1;
  int n_verbs = 0;
  int n_alike = 0;
  gboolean seen[G_MAXUINT8 + 1] = { FALSE };
  int verbs[G_N_ELEMENTS (seen)];

  g_assert (question->verbs->n_terms <= (int)G_N_ELEMENTS (seen));

  if (is_stuck (question, random))
    return sortie_autopilot (game, question, random);

  for (int i = 0; i < question->n_actions; i++)
    {
      verb = sortie_question_get_action (question, i)->verb;
      if (!seen[verb])
        verbs[n_verbs++] = verb;
      seen[verb] = TRUE;
    }

  g_assert (n_verbs > 0);
  verb = verbs[sortie_random_below (random, n_verbs)];

  for (int i = 0; i < question->n_actions; i++)
    n_alike += sortie_question_get_action (question, i)->verb == verb;

  for (int i = 0, left = sortie_random_below (random, n_alike); left >= 0; i++)
    {
      chosen = sortie_question_get_action (question, i);
      left -= chosen->verb == verb;
    }

  return chosen;
}

SortiePlayerFunc
sortie_find_player (const char *id)
{
  if (g_str_equal (id, "random"))
    return sortie_random_player;

  return g_str_equal (id, "autopilot") ? sortie_autopilot : NULL;
}
