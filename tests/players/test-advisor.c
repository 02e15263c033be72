/* The advisor in all three games. What is special to Mustangs is in test-mustangs.c. */
#include "core/replay.h"
#include "games.h"
#include "leader/duel.h"
#include "players/fate.h"
#include "players/player.h"
#include "report/advice.h"

#include <math.h>

#define DUEL "zero/guadalcanal-1942-duel"
#define INTERCEPTORS "fulcrum/baltic-watch-1972"
#define MUSTANGS "mustangs/basic"

static SortieMatch *
new_match (const char *id, guint64 seed)
{
  g_autoptr (SortieGame) start =
      g_str_equal (id, MUSTANGS) ? new_mustangs (id, 0) : new_campaign (id, SORTIE_LENGTH_SHORT);

  return sortie_match_new (start, seed, FALSE);
}

static void
play_to (SortieMatch *match, SortieQuestionKind kind)
{
  while (sortie_match_get_question (match)->kind != (int)kind)
    answer_as (match, sortie_autopilot, NULL);
}

static GArray *
advise (const SortieMatch *match, int playouts, int n_threads)
{
  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);

  return sortie_advise (dilemma, &(SortieEffort){ playouts, n_threads }, 7);
}

/* Frees both. */
static void
assert_same_ranking (GArray *one, GArray *other)
{
  g_assert_cmpuint (one->len, ==, other->len);

  for (guint i = 0; i < one->len; i++)
    {
      const SortieAdvice *ours = &g_array_index (one, SortieAdvice, i);
      const SortieAdvice *theirs = &g_array_index (other, SortieAdvice, i);

      g_assert_cmpint (ours->playouts, >, 0);
      g_assert_cmpint (ours->index, ==, theirs->index);
      g_assert_cmpfloat (ours->value, ==, theirs->value);
      g_assert_cmpfloat (ours->error, ==, theirs->error);
      g_assert_cmpmem (&ours->chances, sizeof ours->chances, &theirs->chances,
                       sizeof theirs->chances);
    }

  g_array_unref (one);
  g_array_unref (other);
}

/* The same game so far, with other dice to come. */
static SortieMatch *
reseed (const SortieMatch *match, guint64 seed)
{
  SortieHistory *history = sortie_history_copy (sortie_match_get_history (match));

  history->seed = seed;

  return sortie_match_resume (sortie_match_get_game (match), history, NULL);
}

static void
play_to_end (SortieMatch *match)
{
  while (sortie_match_get_question (match) != NULL)
    answer_as (match, sortie_autopilot, NULL);
}

/* At the first question of each kind, which in a Leader game may come after dice of its step. */
static void
test_ignores_dice (gconstpointer id)
{
  g_autoptr (SortieMatch) match = new_match (id, 1);
  g_autoptr (SortieMatch) twin = reseed (match, 2);
  const SortieQuestion *question;
  guint64 advised = 0;

  for (; (question = sortie_match_get_question (match)) != NULL;
       answer_as (match, sortie_autopilot, NULL))
    if ((advised >> question->kind & 1) == 0 && question->n_actions < 50)
      {
        g_autoptr (SortieMatch) other = reseed (match, 2);

        assert_same_ranking (advise (match, 8, 1), advise (other, 8, 1));
        advised |= G_GUINT64_CONSTANT (1) << question->kind;
      }

  g_assert_cmpint (__builtin_popcountll (advised), >=, 4);

  play_to_end (twin);
  g_assert_false (
      sortie_history_continues (sortie_match_get_history (twin), sortie_match_get_history (match)));
}

static GArray *
advise_in_slices (const SortieMatch *match, int n_threads)
{
  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);
  g_autoptr (SortieSearch) search = sortie_search_new (dilemma, 7);

  sortie_search_run (search, &(SortieEffort){ 20, n_threads });

  int n_first = sortie_search_count_playouts (search);

  sortie_search_run (search, &(SortieEffort){ 150, n_threads });
  g_assert_cmpint (sortie_search_count_playouts (search), >, n_first + 100);

  return sortie_search_rank (search);
}

static void
test_ignores_threads (gconstpointer id)
{
  g_autoptr (SortieMatch) match = new_match (id, 1);

  play_to (match, SORTIE_QUESTION_MOVE);
  assert_same_ranking (advise_in_slices (match, 1), advise_in_slices (match, 3));
}

static void
test_ignores_japans_orders (void)
{
  g_autoptr (SortieMatch) flying = new_match (DUEL, 1);

  play_to (flying, SORTIE_QUESTION_TARGET);

  g_autoptr (SortieMatch) resting = reseed (flying, 1);

  g_assert_true (sortie_match_apply (resting, "down-time", SORTIE_ENTRY_ANSWER, NULL));

  /* An extra draw would show in Japan's SO. */
  for (const SortieQuestion *question = sortie_match_get_question (flying);
       question->seat == SORTIE_SIDE_JAPAN;)
    {
      const SortieAction *fly = sortie_question_find_verb (question, SORTIE_VERB_FLY);

      sortie_match_choose (flying, fly != NULL ? fly : sortie_question_get_action (question, 0),
                           SORTIE_ENTRY_ANSWER);
    }

  g_assert_nonnull (sortie_campaign_find_order (
      sortie_duel_get_campaign (sortie_match_get_game (flying), SORTIE_SIDE_JAPAN),
      SORTIE_ORDER_PRIMARY));
  assert_same_ranking (advise (flying, 10, 1), advise (resting, 10, 1));
}

static void
test_ignores_what_bogeys_hide (void)
{
  g_autoptr (SortieMatch) match = new_match (INTERCEPTORS, 1);

  play_to (match, SORTIE_QUESTION_MOVE);

  g_autoptr (SortieDilemma) real = sortie_dilemma_new (match);
  g_autoptr (SortieGame) start = sortie_game_duplicate (real->start);
  SortieMission *mission = sortie_campaign_of (start)->mission;
  SortieCardList bandits = sortie_content_list (start->content, &sortie_bandit_cards);
  const SortieBanditCard *quarry = mission->quarry;

  g_assert_cmpint (mission->hidden_objectives, ==, sortie_mission_count_objectives (mission));

  for (int i = 0; i < bandits.n_cards; i++)
    if (bandits.cards[i] != quarry)
      {
        mission->quarry = bandits.cards[i];

        g_autoptr (SortieDilemma) changed =
            sortie_dilemma_new_at (real->game, &real->question, start, real->cues);

        assert_same_ranking (advise (match, 4, 1),
                             sortie_advise (changed, &(SortieEffort){ 4, 1 }, 7));
      }
}

static void
test_giving_up_is_clearly_worse (gconstpointer id)
{
  g_autoptr (SortieMatch) match = new_match (id, 1);

  play_to (match, SORTIE_QUESTION_ABORT);

  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);
  const SortieQuestion *question = &dilemma->question;
  int give_up = (int)(sortie_question_find (question, "abort-all") - question->slots);
  SortieJudgement judgement =
      sortie_judge (dilemma, give_up, dilemma->habit, &(SortieEffort){ 100 }, 7);

  g_assert_cmpint (judgement.chosen.over_best.clearly, ==, -1);
  g_assert_cmpfloat (judgement.chosen.value, <, judgement.advised.value);
  g_assert_cmpfloat (judgement.chosen.chances.success, ==, 0);
  g_assert_cmpfloat (judgement.advised.chances.success, >, 0.2);
}

/* Were the autopilot free to load the weapon again, the two would be the same in every playout. */
static void
test_taking_back_counts (void)
{
  g_autoptr (SortieMatch) match = new_match (MIDWAY, 1);
  const SortieQuestion *question = sortie_match_get_question (match);

  while (sortie_question_find_verb (question, SORTIE_VERB_UNLOAD) == NULL)
    answer_as (match, sortie_autopilot, NULL);

  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);
  int unload = (int)(sortie_question_find_verb (question, SORTIE_VERB_UNLOAD) - question->slots);
  SortieJudgement judgement =
      sortie_judge (dilemma, unload, dilemma->habit, &(SortieEffort){ 60 }, 7);

  g_assert_cmpfloat (judgement.chosen.over_best.mean, !=, 0);
}

/* Real games go on from the same half-made flight, each with the dice of its own seed. */
static void
test_forecast_comes_true (void)
{
  const int n_games = 300;
  g_autoptr (SortieMatch) match = new_match (LEYTE_GULF, 1);

  play_to (match, SORTIE_QUESTION_FLIGHT);
  answer_as (match, sortie_autopilot, NULL);

  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);
  g_autoptr (SortieGame) game = sortie_game_duplicate (dilemma->start);
  g_autofree SortieQuickTable *quick = g_new (SortieQuickTable, 1);
  const SortieCampaign *campaign = sortie_campaign_of (game);
  SortieAdvice forecast = sortie_foresee (dilemma, &(SortieEffort){ n_games }, 7);
  double successes = 0;
  double losses = 0;
  double value = 0;

  for (int seed = 0; seed < n_games; seed++)
    {
      sortie_game_copy (game, dilemma->start);
      sortie_quick_table_init (quick, game, sortie_autopilot, seed);

      while (campaign->mission->target != NULL && !sortie_game_is_over (game))
        sortie_game_run_step (game, &quick->table);

      successes += campaign->legacy.destroyed;
      losses += sortie_campaign_count_losses (campaign) > 0;
      value += sortie_appraise (game, 0);
    }

  /* Three standard errors of a difference, at the most that a chance can vary. */
  g_assert_cmpfloat_with_epsilon (forecast.chances.success, successes / n_games,
                                  3 * sqrt (0.5 / n_games));
  g_assert_cmpfloat_with_epsilon (forecast.chances.loss, losses / n_games,
                                  3 * sqrt (0.5 / n_games));
  g_assert_cmpfloat_with_epsilon (forecast.value, value / n_games, 3 * G_SQRT2 * forecast.error);
}

/* The match's journal and the quick table's notes must lead playouts to the same questions. */
static void
test_plays_alike_at_both_tables (gconstpointer id)
{
  const SortiePlayer advisor = { .effort = { 16, 1 } };
  g_autoptr (SortieGame) game = new_campaign (id, SORTIE_LENGTH_SHORT);
  g_autoptr (SortieMatch) match = sortie_match_new (game, 3, FALSE);
  SortieRandom whims = sortie_random_apart_from (3);

  for (int n_answers = 0; sortie_match_get_question (match) != NULL; n_answers++)
    {
      g_assert_cmpint (n_answers, <, 5000);
      sortie_player_answer (&advisor, match, SORTIE_ENTRY_ANSWER, &whims);
    }

  sortie_players_play ((const SortiePlayer *[]){ &advisor, &advisor }, game, 3, NULL, NULL);

  const SortieCampaign *played = sortie_campaign_of (sortie_match_get_game (match));

  g_assert_cmpint (played->vp, ==, sortie_campaign_of (game)->vp);
  g_assert_cmpmem (&played->event_discards, sizeof (SortieBag),
                   &sortie_campaign_of (game)->event_discards, sizeof (SortieBag));
}

static void
test_block_shows_each_face (void)
{
  guint faces[3] = { 0 };

  for (int playout = 20; playout < 20 + SORTIE_PLAYOUTS_A_BLOCK; playout++)
    {
      SortiePlayoutFate fate;
      SortiePlayoutFate busier;

      sortie_fate_init (&fate, 7, playout);
      sortie_fate_init (&busier, 7, playout);

      for (gsize i = 0; i < G_N_ELEMENTS (faces); i++)
        {
          int face = sortie_fate_below (&fate, 1, SORTIE_DIE_SIDES);

          sortie_fate_below (&busier, 2, SORTIE_DIE_SIDES);
          g_assert_cmpint (sortie_fate_below (&busier, 1, SORTIE_DIE_SIDES), ==, face);
          faces[i] |= 1U << face;
        }
    }

  for (gsize i = 0; i < G_N_ELEMENTS (faces); i++)
    g_assert_cmphex (faces[i], ==, (1U << SORTIE_DIE_SIDES) - 1);
}

static void
test_reason (void)
{
  g_autoptr (SortieMatch) match = new_match (MIDWAY, 1);
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieAdvice bold = { .playouts = 1, .chances = { 0.71, 0.12, 4 } };
  const SortieAdvice careful = { .playouts = 1, .chances = { 0.55, 0.09, 4 } };
  const SortieAdvice calm = { .playouts = 1, .chances = { 0.55, 0.09, 2.5 } };
  g_autofree char *chances = sortie_report_reason (game, question, &bold, &careful);
  g_autofree char *stress = sortie_report_reason (game, question, &calm, &careful);

  g_assert_cmpstr (chances, ==,
                   "Destroys the target in 71% rather than 55%; "
                   "loses a pilot in 12% rather than 9%.");
  g_assert_cmpstr (stress, ==,
                   "Destroys the target in 55%; loses a pilot in 9%. "
                   "The squadron ends with 1.5 less stress.");
}

static void
add_tests (const char *name, GTestDataFunc test, const char *const *ids)
{
  for (; *ids != NULL; ids++)
    {
      g_autofree char *path = g_strdup_printf ("/advisor/%s/%s", name, *ids);

      g_test_add_data_func (path, *ids, test);
    }
}

#define ADD_TESTS(name, test, ...)                                                                 \
  add_tests (name, test, (const char *const[]){ __VA_ARGS__, NULL })

/* A lender is asked for between an extra attack and its salvo. */
static void
test_extra_attack (void)
{
  int n_advised = 0;

  for (guint64 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (SortieMatch) match = new_match ("fulcrum/barents-1987", seed);

      while (sortie_match_get_question (match) != NULL)
        {
          gboolean attacks = sortie_match_get_question (match)->kind == SORTIE_QUESTION_ATTACK;
          g_autoptr (SortieMatch) before = attacks ? sortie_match_copy (match) : NULL;

          answer_as (match, sortie_autopilot, NULL);

          const SortieQuestion *next = sortie_match_get_question (match);

          if (attacks && next != NULL && next->kind == SORTIE_QUESTION_AWARENESS && n_advised++ < 6)
            assert_same_ranking (advise (before, 8, 1), advise (before, 8, 8));
        }
    }

  g_assert_cmpint (n_advised, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  ADD_TESTS ("ignores-dice", test_ignores_dice, MIDWAY, DUEL, ABLE_ARCHER, INTERCEPTORS, MUSTANGS);
  ADD_TESTS ("ignores-threads", test_ignores_threads, MIDWAY, ABLE_ARCHER);
  ADD_TESTS ("giving-up", test_giving_up_is_clearly_worse, MIDWAY, ABLE_ARCHER);
  ADD_TESTS ("both-tables", test_plays_alike_at_both_tables, MIDWAY, INTERCEPTORS);
  g_test_add_func ("/advisor/secrets/orders", test_ignores_japans_orders);
  g_test_add_func ("/advisor/secrets/bogeys", test_ignores_what_bogeys_hide);
  g_test_add_func ("/advisor/taking-back", test_taking_back_counts);
  g_test_add_func ("/advisor/forecast", test_forecast_comes_true);
  g_test_add_func ("/advisor/extra-attack", test_extra_attack);
  g_test_add_func ("/advisor/fate", test_block_shows_each_face);
  g_test_add_func ("/advisor/reason", test_reason);

  return g_test_run ();
}
