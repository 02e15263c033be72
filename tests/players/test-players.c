#include "players/players.h"

#include "leader/questions.h"

static void
test_random_is_fair_by_verb (void)
{
  const int n_answers = 6000;
  const int verbs[] = { SORTIE_VERB_MOVE, SORTIE_VERB_DONE, SORTIE_VERB_MOVE, SORTIE_VERB_MOVE };
  g_autofree SortieQuestion *question = g_new0 (SortieQuestion, 1);
  SortieRandom random = { .seed = 1 };
  int counts[G_N_ELEMENTS (verbs)] = { 0 };

  question->kind = SORTIE_QUESTION_FLIGHT;
  question->verbs = &sortie_verbs;
  question->lists_refusals = TRUE;
  SORTIE_OFFER (question, SORTIE_VERB_DIVE, .refusal = SORTIE_REASON_NOT_IN_CENTER);

  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    SORTIE_OFFER (question, verbs[i]);

  for (int i = 0; i < n_answers; i++)
    {
      gssize index = sortie_random_player (NULL, question, &random) - question->slots;

      g_assert_cmpint (index, <, question->n_actions);
      counts[index]++;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    g_assert_cmpfloat_with_epsilon ((double)counts[i] / n_answers,
                                    verbs[i] == SORTIE_VERB_DONE ? 1 / 2.0 : 1 / 6.0, 0.025);
}

static void
test_find (void)
{
  g_assert_true (sortie_find_player ("random") == sortie_random_player);
  g_assert_true (sortie_find_player ("autopilot") == sortie_autopilot);
  g_assert_true (sortie_find_player ("Autopilot") == NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/players/random-is-fair-by-verb", test_random_is_fair_by_verb);
  g_test_add_func ("/players/find", test_find);

  return g_test_run ();
}
