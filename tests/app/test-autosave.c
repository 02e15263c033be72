/* Every fault, against each kind of thing that the window saves. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/saves.h"
#include "app/session-amends.h"
#include "app/settings.h"
#include "app/shelf.h"
#include "app/user-packs.h"
#include "leader/campaign.h"
#include "scratch.h"

#define NOBODY 65534

/* What one window has open. */
typedef struct
{
  SortieAutosave *autosave;
  SortieSession *session;
  SortieUserPacks *packs;
  SortieUserPack *pack;
  GPtrArray *shelf;
  char *notice;
} Window;

typedef struct
{
  const char *id;
  void (*create) (void);
  void (*open) (Window *window);
  void (*edit) (Window *window, const char *text); /* which then stands in the file */
} Subject;

static SortieLibrary *library;

static const SortieScenario *
get_midway (void)
{
  return sortie_library_find_scenario (library, "zero/midway-1942");
}

static SortieMatch *
new_match (guint64 seed)
{
  const SortieScenario *midway = get_midway ();
  g_autoptr (SortieGame) game =
      sortie_game_new (midway->rules, midway->content, midway->card, 0, 0);

  g_settings_set_string (sortie_settings_get (), "pace", "instant");

  return sortie_match_new (game, seed, FALSE);
}

static void
create_campaign (void)
{
  g_autoptr (SortieMatch) match = new_match (1);

  g_free (sortie_saves_add (match, NULL));
}

static void
open_campaign (Window *window)
{
  g_autofree char *path = sortie_saves_get_path ("midway-1942-1.xml");

  window->session = sortie_session_new (sortie_save_read (path, NULL, NULL), path);
  window->autosave = sortie_session_get_autosave (window->session);
}

static void
edit_campaign (Window *window, const char *text)
{
  SortieCardList pilots =
      sortie_content_list (sortie_session_get_game (window->session)->content, &sortie_pilot_cards);

  sortie_session_set_persona (window->session, sortie_ref_card (pilots.cards[0]),
                              sortie_persona_make (text, NULL, NULL));
}

static void
create_pack (void)
{
  g_autoptr (SortieUserPacks) packs = sortie_user_packs_new (scratch_path ("packs"));

  sortie_user_packs_create (packs, get_midway ()->rules, "Mine", NULL);
}

static void
open_pack (Window *window)
{
  window->packs = sortie_user_packs_new (scratch_path ("packs"));
  window->pack = g_list_model_get_item (sortie_user_packs_get_list (window->packs), 0);
  window->autosave = sortie_user_pack_get_autosave (window->pack);
}

static void
edit_pack (Window *window, const char *text)
{
  sortie_draft_set_name (sortie_user_pack_get_draft (window->pack), text);
}

static void
create_squadron (void)
{
  g_free (sortie_shelf_add (&(SortieLineup){ get_midway ()->rules, "Mine", "midway-1942" }, NULL));
}

static void
open_squadron (Window *window)
{
  window->shelf = sortie_shelf_list ();
  window->autosave = ((SortieShelved *)window->shelf->pdata[0])->autosave;
}

static void
edit_squadron (Window *window, const char *text)
{
  SortieShelved *shelved = window->shelf->pdata[0];
  SortieLineup lineup = shelved->lineup;

  lineup.name = text;
  sortie_shelved_edit (shelved, &lineup);
}

static const Subject subjects[] = {
  { "campaign", create_campaign, open_campaign, edit_campaign },
  { "pack", create_pack, open_pack, edit_pack },
  { "squadron", create_squadron, open_squadron, edit_squadron },
};

static void
close_window (Window *window)
{
  g_signal_handlers_disconnect_by_data (window->autosave, window);
  g_clear_object (&window->session);
  g_clear_object (&window->pack);
  g_clear_object (&window->packs);
  g_clear_pointer (&window->shelf, g_ptr_array_unref);
  g_free (window->notice);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Window, close_window)

static void
keep_notice (Window *window, const char *old_path, const char *notice)
{
  window->notice = g_strdup (notice);
}

static void
assert_holds (const char *path, const char *part)
{
  g_autofree char *text = scratch_read (path);

  ASSERT_CONTAINS (text, part);
}

static void
limit_file_size (rlim_t size)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
fill_disk (const char *folder, gboolean on)
{
  limit_file_size (on ? 10 : RLIM_INFINITY);
}

/* Permissions do not bind root. */
static void
lock_folder (const char *folder, gboolean on)
{
  if (!on)
    g_assert_no_errno (seteuid (getuid ()));

  g_assert_no_errno (g_chmod (folder, on ? 0500 : 0700));

  if (on && getuid () == 0)
    g_assert_no_errno (seteuid (NOBODY));
}

static void
outlast (const Subject *subject, void (*fault) (const char *folder, gboolean on), int cause)
{
  g_auto (Window) window = { NULL };

  subject->create ();
  subject->open (&window);

  const char *path = sortie_autosave_get_path (window.autosave);
  g_autofree char *folder = g_path_get_dirname (path);
  SortieStamp last_good = sortie_stamp_of_file (path);

  fault (folder, TRUE);
  subject->edit (&window, "First");
  sortie_autosave_flush (window.autosave);
  subject->edit (&window, "Second");

  g_autoptr (GPtrArray) failed = sortie_autosave_flush_all ();

  fault (folder, FALSE);

  g_autoptr (GBytes) copy = sortie_autosave_serialize (window.autosave);

  g_assert_cmpuint (failed->len, ==, 1);
  ASSERT_CONTAINS (sortie_autosave_get_error (window.autosave), g_strerror (cause));
  g_assert_true (sortie_stamp_equal (sortie_stamp_of_file (path), last_good));
  g_assert_true (sortie_disk_replace (scratch_path ("copy.xml"), NULL, copy, NULL));
  assert_holds (scratch_path ("copy.xml"), "Second");

  /* One fault waits for the timer, and the other is tried again at once. */
  if (fault == lock_folder)
    sortie_autosave_flush (window.autosave);

  while (sortie_autosave_get_error (window.autosave) != NULL)
    g_main_context_iteration (NULL, TRUE);

  assert_holds (path, "Second");
}

static void
test_full_disk (gconstpointer subject)
{
  outlast (subject, fill_disk, EFBIG);
}

static void
test_read_only_folder (gconstpointer subject)
{
  outlast (subject, lock_folder, EACCES);
}

static void
test_vanished_folder (gconstpointer data)
{
  const Subject *subject = data;
  g_auto (Window) window = { NULL };

  subject->create ();
  subject->open (&window);

  g_autofree char *path = g_strdup (sortie_autosave_get_path (window.autosave));
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_rename (folder, scratch_path ("gone")));
  subject->edit (&window, "Afterwards");
  g_assert_true (sortie_autosave_flush (window.autosave));
  assert_holds (path, "Afterwards");
}

static void
test_two_windows (gconstpointer data)
{
  const Subject *subject = data;
  g_auto (Window) first = { NULL };
  g_auto (Window) second = { NULL };

  subject->create ();
  subject->open (&first);
  subject->open (&second);
  g_signal_connect_swapped (first.autosave, "moved", G_CALLBACK (keep_notice), &first);
  g_signal_connect_swapped (second.autosave, "moved", G_CALLBACK (keep_notice), &second);

  subject->edit (&first, "Early");
  g_assert_true (sortie_autosave_flush (first.autosave));
  subject->edit (&second, "Late");
  g_assert_true (sortie_autosave_flush (second.autosave));
  assert_holds (sortie_autosave_get_path (first.autosave), "Early");
  assert_holds (sortie_autosave_get_path (second.autosave), "Late");
  assert_holds (sortie_autosave_get_path (second.autosave), "(copy)");
  ASSERT_CONTAINS (second.notice, "(copy)");

  subject->edit (&first, "Undisturbed");
  g_assert_true (sortie_autosave_flush (first.autosave));
  g_assert_null (first.notice);

  if (second.packs != NULL)
    g_assert_cmpuint (g_list_model_get_n_items (sortie_user_packs_get_list (second.packs)), ==, 2);
}

static void
test_two_new_campaigns_at_one_path (void)
{
  g_autofree char *path = sortie_saves_make_path ("midway-1942");
  g_autoptr (SortieSession) late =
      sortie_session_new_for_file (new_match (2), path, SORTIE_NO_FILE);

  create_campaign ();
  sortie_session_begin (late);
  g_assert_true (sortie_session_flush (late));
  assert_holds (path, "seed=\"1\"");
  assert_holds (sortie_autosave_get_path (sortie_session_get_autosave (late)), "seed=\"2\"");
  g_assert_null (sortie_match_get_history (sortie_session_get_match (late))->name);
}

static void
test_unsaved_squadron_outlasts_its_page (void)
{
  Window window = { NULL };

  create_squadron ();
  open_squadron (&window);
  scratch_write ("sortie/squadrons/torn.xml", "<squ");
  fill_disk (NULL, TRUE);
  edit_squadron (&window, "Unsaved");
  close_window (&window);

  g_autoptr (GPtrArray) shelf = sortie_shelf_list ();
  const SortieShelved *edited = shelf->pdata[0];

  fill_disk (NULL, FALSE);
  g_assert_cmpuint (shelf->len, ==, 2);
  g_assert_cmpstr (edited->lineup.name, ==, "Unsaved");
  ASSERT_CONTAINS (((const SortieShelved *)shelf->pdata[1])->error->message, "torn.xml:1: ");
  g_assert_true (sortie_autosave_flush (edited->autosave));
  assert_holds (edited->path, "Unsaved");
}

static void
add_fault (const char *name, GTestDataFunc test)
{
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *path = g_strdup_printf ("/autosave/%s/%s", name, subjects[i].id);

      g_test_add_data_func (path, &subjects[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  signal (SIGXFSZ, SIG_IGN);
  library = sortie_library_load_game (sortie_find_rules ("zero"), NULL);

  add_fault ("full-disk", test_full_disk);
  add_fault ("read-only-folder", test_read_only_folder);
  add_fault ("vanished-folder", test_vanished_folder);
  add_fault ("two-windows", test_two_windows);
  g_test_add_func ("/autosave/two-new-campaigns-at-one-path", test_two_new_campaigns_at_one_path);
  g_test_add_func ("/autosave/unsaved-squadron-outlasts-its-page",
                   test_unsaved_squadron_outlasts_its_page);

  return g_test_run ();
}
