#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files/backups.h"
#include "files/library.h"
#include "files/save.h"
#include "mustangs/campaign.h"
#include "players/players.h"
#include "scratch.h"

#define MIDWAY "zero/midway-1942"
#define N_WRITERS 4
#define N_LINES 10

static SortieLibrary *library;

static SortieMatch *
start (const char *id, guint64 seed)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  int length = g_str_has_prefix (id, "mustangs/") ? MUSTANGS_LENGTH_SHORT : 0;
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, 0);

  return sortie_match_new (game, seed, FALSE);
}

static void
answer (SortieMatch *match)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  sortie_match_choose (match, sortie_autopilot (sortie_match_get_game (match), question, NULL),
                       SORTIE_ENTRY_ANSWER);
}

static void
play_to_day (SortieMatch *match, int day)
{
  const SortieGame *game = sortie_match_get_game (match);

  while (game->rules->get_score (game).day < day)
    answer (match);
}

static guint
count_files (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;

  return count;
}

static GBytes *
to_bytes (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

static void
assert_is_backup (const SortieMatch *match, const SortieBackup *backup)
{
  g_autoptr (GBytes) expected = sortie_save_serialize (match);
  g_autoptr (GBytes) found = sortie_save_serialize (backup->match);

  g_assert_true (g_bytes_equal (found, expected));
}

/* The file */

/* Each adds lines to one file, and reads it again whenever another came between. */
G_GNUC_NORETURN static void
add_lines (const char *path)
{
  for (int n_added = 0; n_added < N_LINES;)
    {
      SortieStamp stamp = sortie_stamp_of_file (path);
      g_autofree char *text = scratch_read (path);
      g_autofree char *longer = g_strdup_printf ("%s%08d\n", text, getpid ());
      g_autoptr (GBytes) bytes = to_bytes (longer);

      n_added += sortie_disk_replace (path, &stamp, bytes, NULL);
    }

  _exit (0);
}

static void
test_racing_writers_lose_nothing (void)
{
  const char *path = scratch_write ("shared", "");
  int status;

  /* Half of them come by a link in another folder. */
  g_assert_no_errno (g_mkdir (scratch_path ("elsewhere"), 0700));
  g_assert_no_errno (symlink (path, scratch_path ("elsewhere/link")));

  for (int i = 0; i < N_WRITERS; i++)
    if (fork () == 0)
      add_lines (i % 2 == 0 ? path : scratch_path ("elsewhere/link"));

  while (wait (&status) > 0)
    g_assert_cmpint (status, ==, 0);

  g_autofree char *text = scratch_read (path);

  g_assert_cmpuint (strlen (text), ==, strlen ("12345678\n") * N_WRITERS * N_LINES);
}

/* Past the limit on a file's size, the kernel ends the process in the middle of its write. */
static void
test_kills_leave_no_pile (void)
{
  const char *path = scratch_write ("save.xml", "old");
  g_autoptr (GBytes) bytes = to_bytes ("a good deal longer");
  int status;

  for (int i = 0; i < 3; i++)
    {
      if (fork () == 0)
        {
          signal (SIGXFSZ, SIG_DFL);
          setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
          setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5, 5 });
          _exit (sortie_disk_replace (i == 0 ? path : scratch_path ("new.xml"), NULL, bytes, NULL));
        }

      wait (&status);
      g_assert_true (WIFSIGNALED (status));
    }

  g_autofree char *text = scratch_read (path);

  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpuint (count_files (scratch_get_folder ()), ==, 2);
  g_assert_true (sortie_disk_replace (path, NULL, bytes, NULL));
  g_assert_cmpuint (count_files (scratch_get_folder ()), ==, 1);
}

static void
test_damaged_file_is_not_replaced (void)
{
  g_autoptr (SortieMatch) match = start (MIDWAY, 1);
  const char *path = scratch_path ("save.xml");
  SortieStamp stamp = SORTIE_NO_FILE;
  g_autoptr (GError) error = NULL;

  g_assert_true (sortie_save_store (match, path, &stamp, NULL));
  scratch_write ("save.xml", "<sa");
  g_assert_false (sortie_save_store (match, path, &stamp, &error));
  g_assert_error (error, SORTIE_FILE_ERROR, SORTIE_FILE_ERROR_CHANGED);

  g_autofree char *text = scratch_read (path);

  g_assert_cmpstr (text, ==, "<sa");
}

/* Backups */

/* One write, long after the mornings, gives the saves that were there at their first questions. */
static void
test_days_are_kept (gconstpointer id)
{
  g_autoptr (SortieMatch) match = start (id, 1);
  g_autoptr (GHashTable) mornings =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  const char *path = scratch_path ("save.xml");
  int newest_day = 0;

  for (int day = 0; day <= 2; day++)
    {
      play_to_day (match, day);
      g_hash_table_add (mornings, sortie_save_serialize (match));
    }

  answer (match);
  g_assert_true (sortie_save_create (match, path, NULL));

  /* Each damaged one uncovers the one before. */
  for (SortieBackup *backup; (backup = sortie_backups_find (path, NULL)) != NULL;)
    {
      const SortieGame *game = sortie_match_get_game (backup->match);
      g_autoptr (GBytes) xml = sortie_save_serialize (backup->match);

      g_assert_true (newest_day != 0 || game->rules->get_score (game).day == 2);
      newest_day = 2;
      g_assert_true (g_hash_table_remove (mornings, xml) || !sortie_is_leader_game (game->rules));
      g_assert_true (g_file_set_contents (backup->path, "<save", -1, NULL));
      sortie_backup_free (backup);
    }

  g_assert_cmpuint (g_hash_table_size (mornings), ==, 0);
}

static void
test_backups_follow_the_campaign (void)
{
  g_autoptr (SortieMatch) first = start (MIDWAY, 1);
  g_autoptr (SortieMatch) second = start (MIDWAY, 2);
  const char *path = scratch_path ("save.xml");
  SortieStamp stamp = SORTIE_NO_FILE;

  play_to_day (first, 2);
  g_assert_true (sortie_save_store (first, path, &stamp, NULL));
  sortie_match_set_name (first, "Renamed");
  g_assert_true (sortie_save_store (first, path, &stamp, NULL));

  g_autoptr (SortieBackup) renamed = sortie_backups_find (path, NULL);

  assert_is_backup (first, renamed);
  g_assert_cmpuint (count_files (scratch_path ("save.xml.backups")), ==, 3);

  const char *note = scratch_write ("save.xml.backups/notes.xml", "mine");

  g_assert_no_errno (g_unlink (path));
  g_assert_true (sortie_save_create (second, path, NULL));

  g_autoptr (SortieBackup) successor = sortie_backups_find (path, NULL);

  assert_is_backup (second, successor);
  g_assert_true (g_file_test (note, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_files (scratch_path ("save.xml.backups")), ==, 2);
}

static void
test_oldest_give_way (void)
{
  g_autoptr (SortieMatch) match = start (MIDWAY, 1);
  const char *path = scratch_path ("save.xml");
  SortieStamp stamp = SORTIE_NO_FILE;

  play_to_day (match, 2);
  g_assert_true (sortie_save_store (match, path, &stamp, NULL));

  g_autoptr (SortieBackup) newest = sortie_backups_find (path, NULL);

  g_assert_no_errno (truncate (newest->path, SORTIE_MAX_BACKUP_MEGABYTES * 1000L * 1000));
  g_assert_true (sortie_save_store (match, path, &stamp, NULL));
  g_assert_cmpuint (count_files (scratch_path ("save.xml.backups")), ==, 1);
  g_assert_true (g_file_test (newest->path, G_FILE_TEST_EXISTS));
}

static void
test_newer_save_is_not_damaged (void)
{
  g_autoptr (SortieMatch) match = start (MIDWAY, 1);
  const char *path = scratch_path ("save.xml");
  g_autoptr (GError) error = NULL;

  g_assert_true (sortie_save_create (match, path, NULL));
  scratch_write ("save.xml", "<save format='99' game='zero'/>");
  g_assert_null (sortie_save_read (path, NULL, &error));
  g_assert_null (sortie_backups_find (path, error));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  library = sortie_library_load (NULL, NULL);

  g_test_add_func ("/disk/racing-writers-lose-nothing", test_racing_writers_lose_nothing);
  g_test_add_func ("/disk/kills-leave-no-pile", test_kills_leave_no_pile);
  g_test_add_func ("/disk/damaged-file-is-not-replaced", test_damaged_file_is_not_replaced);
  g_test_add_data_func ("/backups/days-are-kept/zero", MIDWAY, test_days_are_kept);
  g_test_add_data_func ("/backups/days-are-kept/fulcrum", "fulcrum/able-archer-1983",
                        test_days_are_kept);
  g_test_add_data_func ("/backups/days-are-kept/mustangs", "mustangs/campaign", test_days_are_kept);
  g_test_add_func ("/backups/follow-the-campaign", test_backups_follow_the_campaign);
  g_test_add_func ("/backups/oldest-give-way", test_oldest_give_way);
  g_test_add_func ("/backups/newer-save-is-not-damaged", test_newer_save_is_not_damaged);

  int status = g_test_run ();

  sortie_library_free (library);

  return status;
}
