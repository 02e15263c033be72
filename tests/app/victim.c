/* Plays or edits at random, through the window's own code, until trials/kills.py kills it.
 *
 * Usage: victim session|window|editor SEED FILE
 *
 * Each line of its output has a word and the fingerprint of the game or pack:
 *   opened  as it was found
 *   begun   an action has been made, and is being handed to the autosave
 *   done    the main loop is free to show that action, and to take the next
 *   over    nothing is left to do
 */
#include "app/application.h"
#include "app/offers.h"
#include "app/post.h"
#include "app/settings.h"
#include "app/user-pack.h"
#include "app/window.h"
#include "report/report.h"

#define MOST_PAUSE_MS 30
#define UNDO_ONE_IN 10

/* One of the first two is set. They are global for the sake of the wrapper. */
static SortieSession *session;
static SortieDraft *draft;
static GRand *whims;

static void
add_text (GChecksum *sum, const char *text)
{
  g_checksum_update (sum, (const guchar *)text, (gssize)strlen (text) + 1);
}

/* Writing the whole save would slow the actions down, and so hide a file that lags behind. */
static void
add_match (GChecksum *sum, const SortieMatch *match)
{
  const SortieHistory *history = sortie_match_get_history (match);
  const SortieQuestion *question = sortie_match_get_question (match);

  for (guint i = 0; i < history->chapters->len; i++)
    {
      const SortieChapter *chapter = history->chapters->pdata[i];

      g_checksum_update (sum, (const guchar *)&chapter->log->len, sizeof chapter->log->len);

      for (guint j = 0; j < chapter->journal->len; j++)
        add_text (sum, g_array_index (chapter->journal, SortieEntry, j).value);
    }

  for (int i = 0; question != NULL && i < question->n_actions; i++)
    add_text (sum, sortie_question_get_action_id (question, &question->slots[i]).text);
}

static void
report (const char *word)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (GBytes) pack = draft != NULL ? sortie_draft_serialize (draft) : NULL;

  if (pack != NULL)
    g_checksum_update (sum, g_bytes_get_data (pack, NULL), (gssize)g_bytes_get_size (pack));
  else
    add_match (sum, sortie_session_get_match (session));

  g_print ("%s %s\n", word, g_checksum_get_string (sum));
}

/* The linker's --wrap gives these their names. A write can end before its action is reported as
 * done, so the trial has to hear of the action first. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __real_sortie_autosave_request (SortieAutosave *autosave);
void __wrap_sortie_autosave_request (SortieAutosave *autosave);

void
__wrap_sortie_autosave_request (SortieAutosave *autosave)
{
  if (session != NULL || draft != NULL)
    report ("begun");

  __real_sortie_autosave_request (autosave);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static gboolean
report_done (gpointer unused)
{
  report ("done");

  return G_SOURCE_REMOVE;
}

/* Just ahead of input, the computer's answers and painting. */
static void
changed (void)
{
  g_idle_add_full (G_PRIORITY_DEFAULT - 1, report_done, NULL, NULL);
}

static gboolean
one_in (int n)
{
  return g_rand_int_range (whims, 0, n) == 0;
}

static void
play (void)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  if (sortie_session_get_wait (session) == SORTIE_WAIT_OVER)
    report ("over");
  else if (sortie_session_get_wait (session) == SORTIE_WAIT_CURTAIN)
    sortie_session_lift_curtain (session);
  else if (one_in (UNDO_ONE_IN) && sortie_session_can_undo (session))
    sortie_session_undo (session);
  else if (question != NULL && one_in (3))
    sortie_session_insist (session,
                           &question->slots[g_rand_int_range (whims, 0, question->n_actions)]);
  else
    sortie_offer_take (sortie_offers_list (session).offers[0], session);
}

static void
edit (void)
{
  const SortieKind *kind = sortie_draft_get_rules (draft)->scenarios;
  GListModel *cards = sortie_draft_get_cards (draft, kind);
  g_autoptr (SortieDraftCard) card = g_list_model_get_item (
      cards, g_rand_int_range (whims, 0, (int)g_list_model_get_n_items (cards)));
  g_autofree char *name = g_strdup_printf ("Söhne & <%u>", g_rand_int (whims));

  if (one_in (UNDO_ONE_IN) && sortie_draft_can_undo (draft))
    sortie_draft_undo (draft);
  else if (one_in (8))
    sortie_draft_copy (draft, card, name);
  else if (one_in (8))
    sortie_draft_remove (draft, card);
  else
    sortie_draft_card_set (card, "name", name);
}

/* Half of the actions come as fast as the main loop takes them. */
static void
act (gpointer unused)
{
  if (draft != NULL)
    edit ();
  else
    play ();

  g_timeout_add_once (one_in (2) ? 0 : g_rand_int_range (whims, 1, MOST_PAUSE_MS), act, NULL);
}

static void
open_session (const char *path)
{
  g_autoptr (GError) error = NULL;
  SortieOpening opening;
  SortieMatch *match = sortie_post_open (path, &opening, &error);

  g_assert_no_error (error);
  g_assert_false (opening.restarted);
  session = sortie_session_new_for_file (match, opening.path, opening.stamp);
  g_free (opening.path);
}

/* Only the first run is told the file. The others must find it as the program does. */
static void
open_window (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *mark = g_strconcat (path, ".known", NULL);
  SortieApplication *application = sortie_application_new ();

  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);

  SortieWindow *window = sortie_window_new (GTK_APPLICATION (application));

  if (g_file_test (mark, G_FILE_TEST_EXISTS))
    sortie_window_reopen (window);
  else
    sortie_window_open (window, path);

  g_assert_true (g_file_set_contents (mark, "", 0, NULL));
  gtk_window_present (GTK_WINDOW (window));
  session = sortie_window_get_session (window);
  g_assert_nonnull (session);
}

static void
open_pack (const char *path)
{
  SortieUserPack *pack = sortie_user_pack_load (path);

  g_assert_cmpstr (sortie_user_pack_get_error (pack), ==, NULL);
  draft = sortie_user_pack_get_draft (pack);
}

int
main (int argc, char **argv)
{
  if (argc != 4)
    {
      g_printerr ("Usage: victim session|window|editor SEED FILE\n");
      return EXIT_FAILURE;
    }

  sortie_report_init ();
  whims = g_rand_new_with_seed ((guint32)g_ascii_strtoull (argv[2], NULL, 10));
  g_settings_set_string (sortie_settings_get (), "pace", "instant");

  if (g_str_equal (argv[1], "editor"))
    open_pack (argv[3]);
  else if (g_str_equal (argv[1], "window"))
    open_window (argv[3]);
  else
    open_session (argv[3]);

  report ("opened");
  g_signal_connect (draft != NULL ? (gpointer)draft : session, "changed", changed, NULL);

  /* The quickest opponent gives the autosave the most to do. Without a person, the default
   * offer would only pause the computer and let it go on, for ever. */
  if (session != NULL && sortie_session_has_seat (session, 1))
    for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
      sortie_session_set_sitter (session, seat,
                                 seat == 0 ? SORTIE_SITTER_PERSON : SORTIE_SITTER_EASY);

  g_timeout_add_once (0, act, NULL);

  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
