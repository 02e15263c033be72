#include "toy-game.h"

#define SEED 7

static SortieMatch *
start (gboolean free_undo)
{
  g_autoptr (SortieGame) game = toy_game_new ();

  return sortie_match_new (game, SEED, free_undo);
}

/* @ids are separated by spaces. */
static void
play_as (SortieMatch *match, SortieEntryKind by, const char *ids)
{
  g_auto (GStrv) actions = g_strsplit (ids, " ", -1);

  for (GStrv action = actions; *action != NULL; action++)
    {
      g_autoptr (GError) error = NULL;

      sortie_match_apply (match, *action, by, &error);
      g_assert_no_error (error);
    }
}

static void
play (SortieMatch *match, const char *ids)
{
  play_as (match, SORTIE_ENTRY_ANSWER, ids);
}

static void
assert_asked (const SortieMatch *match, ToyQuestion kind, int day)
{
  g_assert_cmpint (sortie_match_get_question (match)->kind, ==, kind);
  g_assert_cmpint (toy_purse_of (match)->day, ==, day);
}

static void
assert_fails (SortieMatch *match, const char *id, SortieMatchError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (sortie_match_apply (match, id, SORTIE_ENTRY_ANSWER, &error));
  g_assert_error (error, SORTIE_MATCH_ERROR, (int)code);
}

static char *
list_journal (const SortieMatch *match)
{
  const SortieHistory *history = sortie_match_get_history (match);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < history->chapters->len; i++)
    {
      const GArray *journal = ((const SortieChapter *)history->chapters->pdata[i])->journal;

      for (guint j = 0; j < journal->len; j++)
        g_string_append_printf (text, "%s ", g_array_index (journal, SortieEntry, j).value);
    }

  return g_strchomp (g_string_free (text, FALSE));
}

static void
assert_journal (const SortieMatch *match, const char *expected)
{
  g_autofree char *journal = list_journal (match);

  g_assert_cmpstr (journal, ==, expected);
}

static void
test_single_answer_is_not_asked (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);

  play (match, "add add add");
  assert_asked (match, TOY_QUESTION_PLAY, 1);
  assert_journal (match, "add add add");
}

static void
test_bad_actions_change_nothing (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);

  play (match, "done");
  assert_fails (match, "fly", SORTIE_MATCH_ERROR_UNKNOWN_ACTION);
  assert_fails (match, "roll", SORTIE_MATCH_ERROR_REFUSED);
  assert_journal (match, "done");

  play (match, "done done done done done");
  g_assert_null (sortie_match_get_question (match));
  assert_fails (match, "done", SORTIE_MATCH_ERROR_OVER);
}

static void
count_event (const SortieEvent *event, const SortieGame *game, gpointer n_heard)
{
  (*(int *)n_heard)++;
}

/* The step runs three times here, once for each answer. */
static void
test_events_are_heard_once (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);
  int n_heard = 0;

  sortie_match_watch (match, count_event, &n_heard);
  sortie_match_script_die (match, 7);
  sortie_match_script_die (match, 6);
  play (match, "add add add roll roll roll");

  g_assert_cmpint (n_heard, ==, 2);
  g_assert_cmpint (toy_purse_of (match)->coins, ==, 1);
  assert_journal (match, "add add add roll roll 7 roll 6");
}

static void
test_scripted_draw (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);

  sortie_match_script_draw (match, "king");
  play (match, "done draw done");

  sortie_match_script_draw (match, "king");
  assert_fails (match, "draw", SORTIE_MATCH_ERROR_SCRIPT);
  assert_asked (match, TOY_QUESTION_PLAY, 2);
  assert_journal (match, "done draw king done");
  g_assert_cmpint (toy_purse_of (match)->deck.n_cards, ==, 2);
}

static void
test_undo_crosses_steps_and_days (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);

  g_assert_false (sortie_match_can_undo (match));
  play (match, "add done done");
  assert_asked (match, TOY_QUESTION_STAKE, 2);

  g_assert_true (sortie_match_undo (match, NULL));
  assert_asked (match, TOY_QUESTION_PLAY, 1);
  g_assert_true (sortie_match_undo (match, NULL));
  assert_asked (match, TOY_QUESTION_STAKE, 1);
  g_assert_cmpint (toy_purse_of (match)->stake, ==, 1);
}

static void
test_undo_passes_over_orders (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);

  play (match, "add");
  play_as (match, SORTIE_ENTRY_ORDER, "add done");

  g_assert_true (sortie_match_undo (match, NULL));
  g_assert_cmpint (toy_purse_of (match)->stake, ==, 0);
  assert_journal (match, "");
}

static void
test_undo_stops_at_chance (void)
{
  const char *const chances[] = { "add done roll roll", "done draw" };

  for (gsize i = 0; i < G_N_ELEMENTS (chances); i++)
    {
      g_autoptr (SortieMatch) match = start (FALSE);
      g_autoptr (GError) error = NULL;

      play (match, chances[i]);
      play (match, "add");
      g_assert_true (sortie_match_undo (match, NULL));

      g_assert_false (sortie_match_can_undo (match));
      g_assert_false (sortie_match_undo (match, &error));
      g_assert_error (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_UNDO);
      assert_asked (match, TOY_QUESTION_STAKE, 2);
    }
}

static void
test_free_undo_is_counted (void)
{
  g_autoptr (SortieMatch) match = start (TRUE);

  play (match, "add done roll wish");
  g_autofree char *first = list_journal (match);

  g_assert_true (sortie_match_undo (match, NULL));
  g_assert_true (sortie_match_undo (match, NULL));
  g_assert_cmpint (sortie_match_get_history (match)->n_rewinds, ==, 1);

  play (match, "roll wish");
  assert_journal (match, first);
}

static void
test_resume_gives_the_same_dice (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);
  gboolean restarted = TRUE;

  play (match, "add add add roll wish");

  g_autoptr (SortieMatch) resumed =
      sortie_match_resume (sortie_match_get_game (match),
                           sortie_history_copy (sortie_match_get_history (match)), &restarted);

  play (match, "wish wish done draw");
  play (resumed, "wish wish done draw");

  g_autofree char *journal = list_journal (match);

  g_assert_false (restarted);
  assert_journal (resumed, journal);
}

static void
test_resume_drops_answers_that_no_longer_fit (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);
  gboolean restarted = FALSE;

  play (match, "add add done roll");

  SortieHistory *history = sortie_history_copy (sortie_match_get_history (match));

  sortie_chapter_add_entry (sortie_history_get_last_chapter (history),
                            &(SortieEntry){ SORTIE_ENTRY_ANSWER, (char *)"luck", (char *)"pray" });

  g_autoptr (SortieMatch) resumed =
      sortie_match_resume (sortie_match_get_game (match), history, &restarted);

  g_assert_true (restarted);
  assert_asked (resumed, TOY_QUESTION_PLAY, 1);
  assert_journal (resumed, "add add done");
}

static void
test_preview (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);
  SortieOdds odds;
  const SortieGame *seen = sortie_match_preview (
      match, (const char *const[]){ "add", "add", "done", "roll", "wish", NULL }, &odds);

  /* A wished coin wins 1 − 0.6², a plain one 0.4. */
  g_assert_cmpint (TOY_PURSE (seen->root)->stake, ==, 2);
  g_assert_cmpint (odds.n_rolls, ==, 2);
  g_assert_cmpfloat_with_epsilon (odds.hits[2], 0.64 * 0.4, 1e-12);
  g_assert_cmpfloat_with_epsilon (odds.hits[0], 0.36 * 0.6, 1e-12);

  g_assert_null (sortie_match_preview (match, (const char *const[]){ "roll", NULL }, &odds));
  g_assert_cmpint (toy_purse_of (match)->stake, ==, 0);
  assert_journal (match, "");
}

static void
test_preview_does_not_peek (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);
  SortieOdds odds;
  const SortieGame *seen =
      sortie_match_preview (match, (const char *const[]){ "done", "draw", NULL }, &odds);

  g_assert_cmpint (TOY_PURSE (seen->root)->deck.n_cards, ==, 3);
  g_assert_cmpint (odds.n_rolls, ==, 0);
}

static void
note_property (GObject *object, GParamSpec *pspec, GString *names)
{
  g_string_append_printf (names, "%s ", pspec->name);
}

static void
test_sync_notifies_what_differs (void)
{
  g_autoptr (SortieMatch) match = start (FALSE);
  g_autoptr (SortieGame) shown = sortie_game_duplicate (sortie_match_get_game (match));
  g_autoptr (GString) names = g_string_new (NULL);
  int stake;

  g_signal_connect (shown->root, "notify", G_CALLBACK (note_property), names);
  play (match, "add");

  g_autoptr (GBytes) position = sortie_game_store (sortie_match_get_game (match));

  sortie_game_sync (shown, position);
  sortie_game_sync (shown, position);
  g_object_get (shown->root, "stake", &stake, NULL);

  g_assert_cmpstr (names->str, ==, "stake ");
  g_assert_cmpint (stake, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/match/single-answer-is-not-asked", test_single_answer_is_not_asked);
  g_test_add_func ("/match/bad-actions-change-nothing", test_bad_actions_change_nothing);
  g_test_add_func ("/match/events-are-heard-once", test_events_are_heard_once);
  g_test_add_func ("/match/scripted-draw", test_scripted_draw);
  g_test_add_func ("/match/undo/crosses-steps-and-days", test_undo_crosses_steps_and_days);
  g_test_add_func ("/match/undo/passes-over-orders", test_undo_passes_over_orders);
  g_test_add_func ("/match/undo/stops-at-chance", test_undo_stops_at_chance);
  g_test_add_func ("/match/undo/free-undo-is-counted", test_free_undo_is_counted);
  g_test_add_func ("/match/resume/same-dice", test_resume_gives_the_same_dice);
  g_test_add_func ("/match/resume/misfit", test_resume_drops_answers_that_no_longer_fit);
  g_test_add_func ("/match/preview/odds", test_preview);
  g_test_add_func ("/match/preview/does-not-peek", test_preview_does_not_peek);
  g_test_add_func ("/game/sync-notifies-what-differs", test_sync_notifies_what_differs);

  return g_test_run ();
}
