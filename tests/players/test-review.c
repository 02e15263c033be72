/* Luck and skill. The Leader games use the cards of the drills, so that the tests do not move when
 * the packs are tuned. */
#include "files/library.h"
#include "leader/questions.h"
#include "leader/steps.h"
#include "mustangs/play-words.h"
#include "players/players.h"
#include "players/review.h"
#include "support/rule-test.h"

#define PLAYOUTS 3000

static void
assert_adds_up (const SortieReview *review)
{
  g_assert_cmpfloat_with_epsilon (review->expected + review->decisions + review->luck,
                                  review->result, 1e-9);
}

static SortieReview *
review_as (const SortieMatch *match, int seat, int playouts)
{
  g_autoptr (GArray) flown = sortie_list_flown_chapters (sortie_match_get_history (match));

  g_assert_cmpuint (flown->len, ==, 1);

  SortieReview *review = sortie_review_new (
      match, &(SortieReviewOrder){ g_array_index (flown, guint, 0), seat, { playouts } });

  g_assert_nonnull (review);
  assert_adds_up (review);

  return review;
}

static void
answer_as (SortieMatch *match, SortiePlayerFunc player)
{
  sortie_match_choose (
      match, player (sortie_match_get_game (match), sortie_match_get_question (match), NULL),
      SORTIE_ENTRY_ANSWER);
}

/* Lets @player answer until a mission or fight has ended. */
static void
fly_out (SortieMatch *match, SortiePlayerFunc player)
{
  for (;;)
    {
      g_autoptr (GArray) flown = sortie_list_flown_chapters (sortie_match_get_history (match));

      if (flown->len > 0)
        return;

      answer_as (match, player);
    }
}

static const SortieAction *
never_attack (const SortieGame *game, const SortieQuestion *question, SortieRandom *random)
{
  return question->kind == SORTIE_QUESTION_ATTACK
             ? sortie_question_find_verb (question, SORTIE_VERB_DONE)
             : sortie_autopilot (game, question, NULL);
}

static gboolean
is_zero (void)
{
  return g_str_has_prefix (g_test_get_path (), "/zero");
}

static const char *
get_striker (void)
{
  return is_zero () ? "diver" : "hammer";
}

/* In the last turn, with one bomb that destroys the undefended depot, worth 3 VP, on a 6. */
static SortieMatch *
fly_last_chance (SortiePlayerFunc player, int die)
{
  const char *bomb = is_zero () ? "bomblet" : "bomb";

  reprint ("depot", "hits=1");
  reprint (bomb, "numbers=6");
  over_target (get_striker ());
  set (get_striker (), "weapons=%s", bomb);
  set ("mission", "turn=%d", sortie_mission_get_turns (get_campaign ()->mission));

  if (!is_zero ())
    get_game ()->steps[get_game ()->n_steps++] =
        (SortieStep){ sortie_ref_word (&sortie_steps, SORTIE_STEP_TURN) };

  SortieMatch *match = sortie_match_new (get_game (), 1, FALSE);

  for (int i = 0; i < 5; i++)
    sortie_match_script_die (match, die);

  fly_out (match, player);

  return match;
}

static void
check_dice_are_luck (void)
{
  g_autoptr (SortieMatch) hit = fly_last_chance (sortie_autopilot, 10);
  g_autoptr (SortieMatch) missed = fly_last_chance (sortie_autopilot, 1);
  g_autoptr (SortieReview) lucky = review_as (hit, 0, PLAYOUTS);
  g_autoptr (SortieReview) unlucky = review_as (missed, 0, PLAYOUTS);

  /* An even chance of at least 3 VP. */
  g_assert_cmpfloat (lucky->luck, >, 1.2);
  g_assert_cmpfloat (unlucky->luck, <, -1.2);
  g_assert_cmpfloat_with_epsilon (lucky->luck, -unlucky->luck, 0.5);

  g_assert_cmpfloat (lucky->expected, ==, unlucky->expected);
  g_assert_cmpfloat (lucky->decisions, ==, 0);
  g_assert_cmpfloat (unlucky->decisions, ==, 0);
  g_assert_cmpint (lucky->n_mistakes + unlucky->n_mistakes, ==, 0);
}

/* The die that would have come is a 1, so by hindsight nothing was lost. */
static void
check_blunder_is_named (void)
{
  g_autoptr (SortieMatch) match = fly_last_chance (never_attack, 1);
  g_autoptr (SortieReview) review = review_as (match, 0, PLAYOUTS);
  const SortieMistake *mistake = &review->mistakes[0];

  g_assert_cmpint (review->n_mistakes, ==, 1);
  g_assert_cmpint (mistake->answers[0].question->kind, ==, SORTIE_QUESTION_ATTACK);
  g_assert_cmpint (mistake->answers[0].action->verb, ==, SORTIE_VERB_DONE);
  g_assert_cmpint (mistake->better.action->verb, ==, SORTIE_VERB_BOMB);
  g_assert_cmpfloat_with_epsilon (mistake->better.chances.success, 0.5, 0.1);
  g_assert_cmpfloat (mistake->chosen.chances.success, ==, 0);

  g_assert_cmpfloat (review->decisions, <, -1.2);
  g_assert_cmpfloat_with_epsilon (review->decisions, mistake->chosen.over_best.mean, 0.06);
  g_assert_cmpfloat_with_epsilon (review->luck, 0, 0.35);
}

RULE_TEST ("/zero/review/dice-are-luck") { check_dice_are_luck (); }

RULE_TEST ("/fulcrum/review/dice-are-luck") { check_dice_are_luck (); }

RULE_TEST ("/zero/review/a-blunder-is-named") { check_blunder_is_named (); }

RULE_TEST ("/fulcrum/review/a-blunder-is-named") { check_blunder_is_named (); }

/* The autopilot arms the hammer for the depot. Then all his weapons come off, and perhaps back on.
 */
static SortieMatch *
fly_unloaded (gboolean reloads)
{
  reprint ("depot", "hits=1 vp=5");
  at_briefing ("hammer");

  SortieMatch *match = sortie_match_new (get_game (), 1, FALSE);
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieAction *unload;

  g_assert_cmpint (question->kind, ==, SORTIE_QUESTION_FLIGHT);

  while (sortie_autopilot (sortie_match_get_game (match), question, NULL)->verb != SORTIE_VERB_DONE)
    answer_as (match, sortie_autopilot);

  while ((unload = sortie_question_find_verb (question, SORTIE_VERB_UNLOAD)) != NULL)
    sortie_match_choose (match, unload, SORTIE_ENTRY_ANSWER);

  if (!reloads)
    g_assert_true (sortie_match_apply (match, "done", SORTIE_ENTRY_ANSWER, NULL));

  fly_out (match, sortie_autopilot);

  return match;
}

RULE_TEST ("/fulcrum/review/a-flight-is-judged-as-it-takes-off")
{
  g_autoptr (SortieMatch) rearmed = fly_unloaded (TRUE);
  g_autoptr (SortieMatch) unarmed = fly_unloaded (FALSE);
  g_autoptr (SortieReview) harmless = review_as (rearmed, 0, PLAYOUTS);
  g_autoptr (SortieReview) costly = review_as (unarmed, 0, PLAYOUTS);

  g_assert_cmpfloat (harmless->decisions, ==, 0);
  g_assert_cmpfloat (costly->decisions, <, -1);
  g_assert_cmpint (costly->n_mistakes, >=, 1);
  g_assert_cmpint (costly->mistakes[0].answers[0].action->verb, ==, SORTIE_VERB_UNLOAD);
  g_assert_cmpint (costly->mistakes[0].n_answers, >, 1);
}

typedef struct
{
  GCancellable *cancellable;
  double cancel_at;
  double share;
} Watch;

static void
watch_progress (double share, gpointer user_data)
{
  Watch *watch = user_data;

  g_assert_cmpfloat (share, >=, watch->share - 1e-9);
  g_assert_cmpfloat (share, <=, 1);
  watch->share = share;

  if (share >= watch->cancel_at)
    g_cancellable_cancel (watch->cancellable);
}

RULE_TEST ("/zero/review/tells-its-progress-and-can-be-cancelled")
{
  g_autoptr (SortieMatch) match = fly_last_chance (never_attack, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Watch watch = { cancellable, .cancel_at = 2 };
  SortieReviewOrder order = { .effort = { PLAYOUTS, 1, cancellable },
                              .progress = watch_progress,
                              .user_data = &watch };
  g_autoptr (SortieReview) alone = sortie_review_new (match, &order);

  g_assert_cmpfloat (watch.share, >, 0.8);

  watch.share = 0;
  order.effort.n_threads = 3;

  g_autoptr (SortieReview) shared = sortie_review_new (match, &order);

  g_assert_cmpfloat (shared->mistakes[0].chosen.over_best.mean, ==,
                     alone->mistakes[0].chosen.over_best.mean);

  watch = (Watch){ cancellable, .cancel_at = 0.01 };
  g_assert_null (sortie_review_new (match, &order));
  g_assert_cmpfloat (watch.share, <, 0.5);
}

RULE_TEST ("/zero/review/is-refused-where-the-journal-no-longer-fits")
{
  g_autoptr (SortieMatch) match = fly_last_chance (sortie_autopilot, 10);

  reprint ("bomblet", "numbers=11");
  g_assert_null (sortie_review_new (match, &(SortieReviewOrder){ .effort = { PLAYOUTS } }));
}

/* Every shot of @favored hits, and every other misses. With @holder's seat, that never fires. */
static SortieMatch *
fight (int favored, int holder)
{
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, NULL);
  const SortieScenario *basic = sortie_library_find_scenario (library, "mustangs/basic");
  g_autoptr (SortieGame) start = sortie_game_new (basic->rules, basic->content, basic->card, 0, 0);
  SortieMatch *match = sortie_match_new (start, 1, FALSE);
  const SortieQuestion *question;

  while ((question = sortie_match_get_question (match)) != NULL)
    {
      const SortieAction *action = sortie_autopilot (sortie_match_get_game (match), question, NULL);

      if (action->verb == MUSTANGS_VERB_FIRE && question->seat == holder)
        action = sortie_question_find_verb (question, MUSTANGS_VERB_HOLD);

      if (action->verb == MUSTANGS_VERB_FIRE)
        {
          sortie_match_script_die (match, question->seat == favored ? 10 : 1);
          sortie_match_script_die (match, question->seat == favored ? 1 : 10);
        }

      sortie_match_choose (match, action, SORTIE_ENTRY_ANSWER);
    }

  return match;
}

RULE_TEST ("/mustangs/review/one-side-s-luck-is-the-other-s-loss")
{
  g_autoptr (SortieMatch) match = fight (0, -1);
  g_autoptr (SortieReview) allies = review_as (match, 0, PLAYOUTS / 3);
  g_autoptr (SortieReview) axis = review_as (match, 1, PLAYOUTS / 3);

  g_assert_cmpfloat (allies->result, ==, sortie_appraise (sortie_match_get_game (match), 0));
  g_assert_cmpfloat (allies->luck, >, 5);
  g_assert_cmpfloat (allies->decisions, ==, 0);
  g_assert_cmpfloat (axis->luck, ==, -allies->luck);
}

RULE_TEST ("/mustangs/review/holding-fire-is-a-decision-and-only-its-own-seat-is-told")
{
  g_autoptr (SortieMatch) match = fight (-1, 0);
  g_autoptr (SortieReview) allies = review_as (match, 0, 3 * PLAYOUTS);
  g_autoptr (SortieReview) axis = review_as (match, 1, PLAYOUTS);
  int n_named = 0;

  for (int i = 0; i < allies->n_mistakes; i++)
    n_named += allies->mistakes[i].answers[0].action->verb == MUSTANGS_VERB_HOLD;
  for (int i = 0; i < axis->n_mistakes; i++)
    g_assert_cmpint (axis->mistakes[i].answers[0].question->seat, ==, 1);

  g_assert_cmpint (n_named, >, 0);
  g_assert_cmpfloat (allies->decisions, <, 0);
  g_assert_cmpfloat (axis->decisions, >, 0);
}
