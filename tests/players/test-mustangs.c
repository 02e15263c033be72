#include "games.h"
#include "mustangs/fight.h"
#include "players/duel.h"

#define BASIC "mustangs/basic"

static const SortiePlayer random_player = { sortie_random_player };
static const SortiePlayer autopilot = { sortie_autopilot };

/* A maneuver to mark in turn 3, when the sides have met. */
static SortieMatch *
new_dogfight (void)
{
  g_autoptr (SortieGame) start = new_mustangs (BASIC, 1U << MUSTANGS_OPTION_UMPIRE);
  SortieMatch *match = sortie_match_new (start, 1, FALSE);

  while (mustangs_fight_of (sortie_match_get_game (match))->turn < 3
         || sortie_match_get_question (match)->kind != MUSTANGS_ASK_MARK)
    answer_as (match, sortie_autopilot, NULL);

  return match;
}

static GArray *
advise (const SortieMatch *match, SortieEffort effort)
{
  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);

  return sortie_advise (dilemma, &effort, 5);
}

static void
test_autopilot_beats_random (void)
{
  g_autoptr (SortieGame) start = new_mustangs (BASIC, 0);
  SortieDuel duel = sortie_simulate_duel (start, &autopilot, &random_player, 100, 1, 2);

  g_assert_cmpuint (duel.wins, >=, 80);
  g_assert_cmpfloat (duel.mean_vp, >, 0);
}

static void
test_autopilots_fight (void)
{
  g_autoptr (SortieGame) start = new_mustangs (BASIC, 0);
  SortieDuel duel = sortie_simulate_duel (start, &autopilot, &autopilot, 200, 1, 2);
  guint64 n_decided = duel.wins + duel.losses;

  g_assert_cmpuint (duel.games_with_kill, >=, 120);
  g_assert_cmpuint (duel.side_wins[0] + duel.side_wins[1], ==, n_decided);
  g_assert_cmpuint (10 * MAX (duel.side_wins[0], duel.side_wins[1]), <=, 7 * n_decided);
}

static void
test_sides_alternate (void)
{
  g_autoptr (SortieGame) start = new_mustangs (BASIC, 0);
  SortieDuel both = sortie_simulate_duel (start, &autopilot, &random_player, 2, 7, 2);
  SortieDuel even = sortie_simulate_duel (start, &autopilot, &random_player, 1, 7, 1);
  SortieDuel odd = sortie_simulate_duel (start, &random_player, &autopilot, 1, 8, 1);

  g_assert_cmpuint (both.wins, ==, even.wins + odd.losses);
  g_assert_cmpuint (both.kills, ==, even.kills + odd.kills);
  g_assert_cmpfloat (2 * both.mean_vp, ==, even.mean_vp - odd.mean_vp);
}

static void
test_advisor_beats_autopilot (void)
{
  g_autoptr (SortieGame) start = new_mustangs (BASIC, 0);
  const SortiePlayer advisor = { .effort.playouts = 24 };
  SortieDuel duel = sortie_simulate_duel (start, &advisor, &autopilot, 12, 1, 2);

  g_assert_cmpuint (duel.wins, >, duel.losses);
}

static void
test_advice_ignores_threads (void)
{
  g_autoptr (SortieMatch) match = new_dogfight ();
  g_autoptr (GArray) one = advise (match, (SortieEffort){ .playouts = 500, .n_threads = 1 });
  g_autoptr (GArray) many = advise (match, (SortieEffort){ .playouts = 500, .n_threads = 5 });
  double previous = G_MAXDOUBLE;
  int playouts = 0;

  g_assert_cmpuint (one->len, ==, sortie_match_get_question (match)->n_actions);

  for (guint i = 0; i < one->len; i++)
    {
      const SortieAdvice *advice = &g_array_index (one, SortieAdvice, i);

      g_assert_cmpint (advice->index, ==, g_array_index (many, SortieAdvice, i).index);
      g_assert_cmpfloat (advice->value, ==, g_array_index (many, SortieAdvice, i).value);
      g_assert_cmpfloat (advice->value, <=, previous);
      previous = advice->value;
      playouts += advice->playouts;
    }

  g_assert_cmpint (playouts, >, 450);
  g_assert_cmpint (playouts, <=, 500);
}

static void
test_cancelled_advice_is_the_autopilots (void)
{
  g_autoptr (SortieMatch) match = new_dogfight ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);

  g_autoptr (GArray) advice = advise (match, (SortieEffort){ SORTIE_MAX_PLAYOUTS, 2, cancellable });
  const SortieAdvice *best = &g_array_index (advice, SortieAdvice, 0);

  g_assert_cmpint (best->playouts, ==, 0);
  g_assert_true (
      sortie_question_get_action (sortie_match_get_question (match), best->index)
      == sortie_autopilot (sortie_match_get_game (match), sortie_match_get_question (match), NULL));
}

typedef struct
{
  const SortieMatch *match;
  SortieEffort effort;
} Search;

static gpointer
run_search (gpointer user_data)
{
  const Search *search = user_data;

  return advise (search->match, search->effort);
}

/* Cancels ever later, until it catches a search under way. */
static void
test_cancelled_search_ranks_what_it_has (void)
{
  g_autoptr (SortieMatch) match = new_dogfight ();
  int playouts = 0;

  for (gulong delay = 1000; playouts == 0; delay *= 2)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Search search = { match, { SORTIE_MAX_PLAYOUTS, 2, cancellable } };
      GThread *thread = g_thread_new ("search", run_search, &search);

      g_usleep (delay);
      g_cancellable_cancel (cancellable);

      g_autoptr (GArray) ranking = g_thread_join (thread);
      const SortieAdvice *advice = &g_array_index (ranking, SortieAdvice, 0);

      g_assert_cmpint (ranking->len, ==, sortie_match_get_question (match)->n_actions);

      for (guint i = 0; i < ranking->len; i++)
        {
          playouts += advice[i].playouts;
          g_assert_cmpfloat (advice[i].value, <=, advice[0].value);
          g_assert_true (advice[i].playouts == 0 || advice[0].playouts > 0);
        }
    }

  g_assert_cmpint (playouts, <, SORTIE_MAX_PLAYOUTS / 2);
}

static void
test_advisor_plays_campaign (void)
{
  g_autoptr (SortieGame) start = new_mustangs ("mustangs/campaign", G_MAXUINT);
  const SortiePlayer advisor = { .effort.playouts = 1 };
  SortieDuel duel = sortie_simulate_duel (start, &advisor, &autopilot, 1, 1, 1);

  g_assert_cmpuint (duel.missions, >, 1);
}

static void
test_advice_on_every_question (void)
{
  const char *const ids[] = { BASIC, "mustangs/equal-points", "mustangs/campaign" };
  guint advised = 0;

  for (guint seed = 0; advised != (1U << MUSTANGS_N_QUESTIONS) - 1; seed++)
    {
      g_autoptr (SortieGame) start =
          new_mustangs (ids[seed % G_N_ELEMENTS (ids)],
                        seed == 0 ? 1U << MUSTANGS_OPTION_LARGER_GAMES : G_MAXUINT);
      g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);
      SortieRandom random = { .seed = seed };
      const SortieQuestion *question;

      g_assert_cmpuint (seed, <, 30);

      for (; (question = sortie_match_get_question (match)) != NULL;
           answer_as (match, sortie_random_player, &random))
        if ((advised & 1U << question->kind) == 0)
          {
            g_autoptr (GArray) advice = advise (match, (SortieEffort){ .playouts = 1 });

            g_assert_cmpuint (advice->len, ==, question->n_actions);
            g_assert_cmpint (g_array_index (advice, SortieAdvice, 0).playouts, >, 0);
            advised |= 1U << question->kind;
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mustangs/autopilot/beats-random", test_autopilot_beats_random);
  g_test_add_func ("/mustangs/autopilot/fights", test_autopilots_fight);
  g_test_add_func ("/mustangs/duel/sides-alternate", test_sides_alternate);
  g_test_add_func ("/mustangs/advisor/beats-autopilot", test_advisor_beats_autopilot);
  g_test_add_func ("/mustangs/advisor/ignores-threads", test_advice_ignores_threads);
  g_test_add_func ("/mustangs/advisor/cancelled", test_cancelled_advice_is_the_autopilots);
  g_test_add_func ("/mustangs/advisor/interrupted", test_cancelled_search_ranks_what_it_has);
  g_test_add_func ("/mustangs/advisor/campaign", test_advisor_plays_campaign);
  g_test_add_func ("/mustangs/advisor/every-question", test_advice_on_every_question);

  return g_test_run ();
}
