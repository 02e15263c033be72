/* The last line of build-aux/test must never hide a failure. */

#include <glib.h>
#include <glib/gstdio.h>

typedef struct
{
  const char *path;
  const char *log;
  const char *last_line;
  gboolean succeeds;
} Case;

#define PROGRAM(result, output)                                                                    \
  "{\"name\": \"t\", \"result\": \"" result "\", \"stdout\": \"" output "\"}\n"

static const Case CASES[] = {
  { "/count-tests/cases", PROGRAM ("OK", "ok 1 /a\\nok 2 /b\\nok 3 /c # SKIP") PROGRAM ("OK", ""),
    "3 passed, 0 failed\n", TRUE },
  { "/count-tests/failures", PROGRAM ("FAIL", "ok 1 /a\\nnot ok 2 /b\\nnot ok 3 /c"),
    "1 passed, 2 failed\n", FALSE },
  { "/count-tests/crash", PROGRAM ("ERROR", "ok 1 /a\\nBail out!"), "1 passed, 1 failed\n", FALSE },
  { "/count-tests/timeout", PROGRAM ("TIMEOUT", ""), "0 passed, 1 failed\n", FALSE },
  { "/count-tests/no-tests", "", "0 passed, 1 failed\n", FALSE },
};

static void
test_count (gconstpointer data)
{
  const Case *expected = data;
  g_autofree char *folder = g_dir_make_tmp ("sortie-XXXXXX", NULL);
  g_autofree char *log = g_build_filename (folder, "testlog.json", NULL);
  const char *script = g_test_get_filename (G_TEST_DIST, "..", "build-aux", "count-tests.py", NULL);
  const char *argv[] = { script, log, NULL };
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  int status = 0;

  g_assert_true (g_file_set_contents (log, expected->log, -1, NULL));
  g_spawn_sync (NULL, (char **)argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, &status,
                &error);
  g_remove (log);
  g_rmdir (folder);

  g_assert_no_error (error);
  g_assert_true (g_str_has_suffix (output, expected->last_line));
  g_assert_cmpint (g_spawn_check_wait_status (status, NULL), ==, expected->succeeds);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    g_test_add_data_func (CASES[i].path, &CASES[i], test_count);

  return g_test_run ();
}
