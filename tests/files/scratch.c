#include "scratch.h"

const char *
scratch_get_folder (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));

  return g_get_user_data_dir ();
}

const char *
scratch_path (const char *name)
{
  g_autofree char *path = g_build_filename (scratch_get_folder (), name, NULL);

  return g_intern_string (path);
}

const char *
scratch_write (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (scratch_path (name), text, -1, NULL));

  return scratch_path (name);
}

char *
scratch_read (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

const char *
scratch_get_user_pack (void)
{
  return g_test_get_filename (G_TEST_DIST, "files", "user-pack.xml", NULL);
}
