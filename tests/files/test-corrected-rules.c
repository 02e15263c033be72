/* To the program, a history that was changed looks like one that an older rule wrote. */
#include "../report/played.h"
#include "core/replay.h"
#include "files/save.h"
#include "samples.h"
#include "stages.h"

/* So that the chapter has a past. */
#define LEAST_ENTRIES 20

#define N_POINTS 8

static SortieChapter *
get_last_chapter (const SortieMatch *match)
{
  return sortie_history_get_last_chapter (sortie_match_get_history (match));
}

static SortieMatch *
start (const Stage *stage)
{
  g_autoptr (SortieGame) game = sample_new_game (stage->scenario);
  SortieMatch *match = sortie_match_new (game, 1, TRUE);

  while (sortie_match_get_history (match)->step.n_entries < LEAST_ENTRIES
         || sortie_match_get_history (match)->step.n_events < LEAST_ENTRIES)
    answer_as (match, sortie_autopilot, NULL);

  return match;
}

static SortieMatch *
reopen (const SortieMatch *match, gboolean *restarted)
{
  g_autoptr (GBytes) xml = sortie_save_serialize (match);
  SortieMatch *copy = sortie_save_parse (xml, "save.xml", restarted, NULL);

  g_assert_nonnull (copy);

  return copy;
}

static void
assert_saved_as (const SortieMatch *match, GBytes *expected)
{
  g_autoptr (GBytes) xml = sortie_save_serialize (match);

  g_assert_true (g_bytes_equal (xml, expected));
}

static void
test_step_is_resumed (gconstpointer stage)
{
  g_autoptr (SortieMatch) match = start (stage);

  for (int i = 0; i < N_POINTS; i++, answer_as (match, sortie_autopilot, NULL))
    {
      g_autoptr (SortieMatch) old = sortie_match_copy (match);
      g_autoptr (GBytes) expected = sortie_save_serialize (match);
      const SortieHistory *history = sortie_match_get_history (match);
      gboolean restarted = FALSE;

      sortie_chapter_add_entry (get_last_chapter (old),
                                &(SortieEntry){ SORTIE_ENTRY_ANSWER, (char *)"gone", (char *)"a" });

      g_autoptr (SortieMatch) resumed = reopen (old, &restarted);

      g_assert_true (restarted);
      g_assert_nonnull (sortie_match_get_question (resumed));
      g_assert_cmpuint (sortie_match_get_history (resumed)->step.n_entries, ==,
                        history->step.n_entries);

      /* Where the step has had no answer or die yet, nothing at all is different. */
      if (get_last_chapter (match)->journal->len == history->step.n_entries)
        assert_saved_as (resumed, expected);
      if (i == 0)
        sample_finish (resumed);
    }
}

static void
test_step_is_told_anew (gconstpointer stage)
{
  g_autoptr (SortieMatch) match = start (stage);
  g_autoptr (GBytes) expected = sortie_save_serialize (match);
  GArray *log = get_last_chapter (match)->log;
  SortieEvent surplus = g_array_index (log, SortieEvent, 0);

  sortie_log_append (log, &surplus);

  g_autoptr (SortieMatch) resumed = reopen (match, NULL);

  assert_saved_as (resumed, expected);
}

static void
ignore (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
}

static void
assert_past_stands (const SortieMatch *old)
{
  gboolean restarted = TRUE;
  g_autoptr (SortieMatch) match = reopen (old, &restarted);
  g_autoptr (GBytes) before = sortie_save_serialize (match);
  g_autoptr (GError) error = NULL;

  g_assert_false (restarted);
  g_assert_false (sortie_match_undo (match, &error));
  g_assert_nonnull (strstr (error->message, "no longer fit the rules"));
  g_assert_false (sortie_match_replay (match, sortie_match_get_history (match)->chapters->len - 1,
                                       ignore, NULL));
  sortie_match_recap (match, 0, ignore, NULL);
  assert_saved_as (match, before);
  sample_finish (match);
}

static void
test_answers_do_not_fit (gconstpointer stage)
{
  g_autoptr (SortieMatch) match = start (stage);
  SortieEntry *first = &g_array_index (get_last_chapter (match)->journal, SortieEntry, 0);

  g_free (first->value);
  first->value = g_strdup ("gone");
  assert_past_stands (match);
}

static void
test_answers_lead_elsewhere (gconstpointer stage)
{
  g_autoptr (SortieMatch) match = start (stage);

  g_array_index (get_last_chapter (match)->log, SortieEvent, 0).amount++;
  assert_past_stands (match);
}

static void
add_test (const Stage *stage, const char *name, GTestDataFunc func)
{
  g_autofree char *path = g_strdup_printf ("/corrected-rules/%s/%s", stage->name, name);

  g_test_add_data_func (path, stage, func);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const Stage *stage = stages; stage->name != NULL; stage++)
    {
      add_test (stage, "step-is-resumed", test_step_is_resumed);
      add_test (stage, "step-is-told-anew", test_step_is_told_anew);
      add_test (stage, "answers-do-not-fit", test_answers_do_not_fit);
      add_test (stage, "answers-lead-elsewhere", test_answers_lead_elsewhere);
    }

  return g_test_run ();
}
