#include "program.h"

char *
run (int status, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *program = g_shell_quote (SORTIE_CLI);
  g_autofree char *line = g_strjoin (" ", program, words, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_auto (GStrv) argv = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_subprocess_launcher_set_cwd (launcher, scratch_get_folder ());
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C", TRUE);

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *)argv, NULL);

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &out, &err, NULL));
  g_assert_cmpstr (status == 0 ? err : out, ==, "");
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);

  return status == 0 ? g_steal_pointer (&out) : g_steal_pointer (&err);
}

void
expect (int status, const char *words, const char *part)
{
  g_autofree char *text = run (status, "%s", words);

  ASSERT_CONTAINS (text, part);
}

void
expect_refusal (const char *words, const char *part)
{
  g_autofree char *before = scratch_read (scratch_path ("save.xml"));
  g_autofree char *message = run (1, "%s", words);
  g_autofree char *after = scratch_read (scratch_path ("save.xml"));

  ASSERT_CONTAINS (message, part);
  g_assert_cmpstr (strchr (message, '\n'), ==, "\n");
  g_assert_true (g_str_equal (before, after));
}

JsonNode *
run_json (const char *words)
{
  g_autofree char *text = run (0, "%s --json", words);
  JsonNode *root = json_from_string (text, NULL);

  g_assert_nonnull (root);

  return root;
}

const char *
query (JsonNode *root, const char *path)
{
  g_autoptr (JsonNode) matches = json_path_query (path, root, NULL);
  g_autofree char *text = json_to_string (matches, FALSE);

  return g_intern_string (text);
}

JsonObject *
get_item (JsonNode *root, const char *list, guint index)
{
  return json_array_get_object_element (
      json_object_get_array_member (json_node_get_object (root), list), index);
}

JsonNode *
find_campaign (JsonNode *list, const char *id)
{
  JsonArray *campaigns = json_node_get_array (list);

  for (guint i = 0; i < json_array_get_length (campaigns); i++)
    if (g_str_equal (
            json_object_get_string_member (json_array_get_object_element (campaigns, i), "id"), id))
      return json_array_get_element (campaigns, i);

  g_error ("“%s” is not listed", id);
}

JsonNode *
read_log_with (const char *flags)
{
  g_autofree char *text = run (0, "log save.xml --json %s", flags);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_autofree char *items = g_strjoinv (",", lines);
  g_autofree char *array = g_strdup_printf ("[%s]", items);

  return json_from_string (array, NULL);
}
