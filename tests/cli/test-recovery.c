#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "program.h"

#define NEW "new zero/midway-1942 save.xml --seed 1"

static void
test_damaged_save_names_its_backup (void)
{
  g_free (run (0, NEW));
  g_free (run (0, "auto save.xml"));
  g_assert_no_errno (truncate (scratch_path ("save.xml"), 5000));
  expect_refusal ("auto save.xml", "The newest good backup is from day 2.");

  g_autofree char *message = g_strchomp (run (1, "show save.xml"));
  g_autofree char *backup = scratch_read (scratch_path (strrchr (message, ' ') + 1));

  scratch_write ("again.xml", backup);
  expect (0, "show again.xml", "Day 2");
}

static gboolean
has_open (GSubprocess *process, const char *path)
{
  g_autofree char *folder = g_strdup_printf ("/proc/%s/fd", g_subprocess_get_identifier (process));
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  GStatBuf wanted;
  GStatBuf found;

  g_assert_nonnull (files);
  g_assert_no_errno (g_stat (path, &wanted));

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *link = g_build_filename (folder, name, NULL);

      if (g_stat (link, &found) == 0 && found.st_dev == wanted.st_dev
          && found.st_ino == wanted.st_ino)
        return TRUE;
    }

  return FALSE;
}

/* The folder's lock holds the program between its reading and its writing, while the file changes.
 */
static void
test_two_writers_keep_both_games (void)
{
  g_free (run (0, NEW));
  g_free (run (0, "new zero/midway-1942 theirs.xml --seed 2"));

  g_autofree char *theirs = scratch_read (scratch_path ("theirs.xml"));
  int folder = g_open (scratch_get_folder (), O_RDONLY | O_CLOEXEC, 0);

  g_assert_no_errno (flock (folder, LOCK_EX));

  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, SORTIE_CLI, "auto",
                        scratch_path ("save.xml"), "--actions", "3", NULL);
  g_autofree char *message = NULL;

  while (!has_open (process, scratch_get_folder ()))
    g_usleep (1000);

  scratch_write ("save.xml", theirs);
  g_assert_no_errno (flock (folder, LOCK_UN));
  close (folder);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &message, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 1);
  ASSERT_CONTAINS (message, "save-copy-1.xml");

  g_free (run (0, "new zero/midway-1942 ours.xml --seed 1"));
  g_free (run (0, "auto ours.xml --actions 3"));

  g_autofree char *left = scratch_read (scratch_path ("save.xml"));
  g_autofree char *ours = scratch_read (scratch_path ("ours.xml"));
  g_autofree char *copy = scratch_read (scratch_path ("save-copy-1.xml"));

  g_assert_true (g_str_equal (left, theirs));
  g_assert_true (g_str_equal (copy, ours));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/cli/damaged-save-names-its-backup", test_damaged_save_names_its_backup);
  g_test_add_func ("/cli/two-writers-keep-both-games", test_two_writers_keep_both_games);

  return g_test_run ();
}
