/* The ITS rules give translators a pack's text under the context that the game looks it up by. */

#include <glib.h>
#include <string.h>

static void
test_pack_text (void)
{
  const char *sample = g_test_get_filename (G_TEST_DIST, "po", "sample-pack.xml", NULL);
  const char *argv[] = { "xgettext", "--no-location", "--output=-", sample, NULL };
  g_auto (GStrv) environment =
      g_environ_setenv (g_get_environ (), "GETTEXTDATADIRS",
                        g_test_get_filename (G_TEST_DIST, "..", "data", NULL), TRUE);
  g_autoptr (GError) error = NULL;
  g_autofree char *template = NULL;
  int status = 0;

  g_spawn_sync (NULL, (char **)argv, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &template, NULL,
                &status, &error);
  g_assert_no_error (error);
  g_assert_true (g_spawn_check_wait_status (status, NULL));

  /* The messages follow the header's blank line. */
  g_assert_cmpstr (strstr (template, "\n\n"), ==,
                   "\n"
                   "\nmsgctxt \"event/tailwind/title\"\n"
                   "msgid \"Tailwind\"\nmsgstr \"\"\n"
                   "\nmsgctxt \"event/tailwind/summary\"\n"
                   "msgid \"Wind & weather help today.\"\nmsgstr \"\"\n"
                   "\nmsgctxt \"event/tailwind/name\"\n"
                   "msgid \"Outbound\"\nmsgstr \"\"\n"
                   "\nmsgctxt \"event/tailwind/text\"\n"
                   "msgid \"Remove 1 stress.\"\nmsgstr \"\"\n"
                   "\nmsgctxt \"pilot/mori/name\"\n"
                   "msgid \"Mōri\"\nmsgstr \"\"\n"
                   "\nmsgctxt \"pilot/mori/title\"\n"
                   "msgid \"The \\\"Old Man\\\"\"\nmsgstr \"\"\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/po/extraction/pack-text", test_pack_text);

  return g_test_run ();
}
