/* Files from other versions of Sortie, and saves that outlive their packs. */
#include <glib/gstdio.h>

#include "program.h"

#define NEWER "save.xml:1: This file is in format 2, from a newer version of Sortie"

static void
change (const char *name, const char *old, const char *replacement)
{
  g_autofree char *text = scratch_read (scratch_path (name));
  g_autoptr (GString) changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, replacement, 1), ==, 1);
  scratch_write (name, changed->str);
}

/* Each is called save.xml, which is the file that expect_refusal() watches. */
static void
test_newer_format (void)
{
  scratch_write ("save.xml", "<save format='2' game='zero'><future/></save>");
  expect_refusal ("show save.xml", NEWER);
  expect_refusal ("act save.xml done", NEWER);
  expect_refusal ("auto save.xml", NEWER);
  expect_refusal ("undo save.xml", NEWER);
  expect_refusal ("check save.xml", NEWER);

  scratch_write ("save.xml", "<pack format='2' game='zero'><future/></pack>");
  scratch_write ("targets.csv", "id,vp\ncrippled-carrier,3\n");
  expect_refusal ("new zero/midway-1942 new.xml --pack save.xml", NEWER);
  expect_refusal ("import targets targets.csv save.xml", NEWER);
  expect_refusal ("check save.xml", NEWER);

  scratch_write ("save.xml", "<squadron format='2' game='zero'><future/></squadron>");
  expect_refusal ("new zero/midway-1942 new.xml --squadron save.xml", NEWER);
  expect_refusal ("check save.xml", NEWER);

  g_assert_false (g_file_test (scratch_path ("new.xml"), G_FILE_TEST_EXISTS));
}

static void
test_answers_that_no_longer_fit (void)
{
  g_free (run (0, "new zero/midway-1942 save.xml --seed 1"));
  g_free (run (0, "auto save.xml --actions 3"));
  change ("save.xml", "<entry kind=\"answer\" question=\"",
          "<entry kind=\"answer\" question=\"old-");
  expect_refusal ("undo save.xml", "The earlier answers no longer fit the rules");

  change ("save.xml", "</journal>", "<entry kind='answer' question='old' value='a'/></journal>");

  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
                        SORTIE_CLI, "auto", scratch_path ("save.xml"), NULL);
  g_autofree char *notice = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &notice, NULL));
  g_assert_true (g_subprocess_get_successful (process));
  ASSERT_CONTAINS (notice, "save.xml: The last answers do not fit the rules. Play will resume");
  g_free (run (0, "check save.xml"));
}

typedef struct
{
  const char *pack; /* from the folder of the tests */
  const char *scenario;
  const char *old;
  const char *edited;
} Edit;

static const Edit edits[] = {
  { "files/user-pack.xml", "zero/drill", "hits=\"3\"", "hits=\"9\"" },
  { "files/fulcrum-pack.xml", "fulcrum/drill", "hits=\"3\"", "hits=\"9\"" },
  { "../data/packs/mustangs/scenarios.xml", "mustangs/basic", "start=\"basic\"", "start=\"free\"" },
};

static char *
finish_copy (const char *save)
{
  scratch_write ("copy.xml", save);
  g_free (run (0, "auto copy.xml"));

  return scratch_read (scratch_path ("copy.xml"));
}

static void
test_pack_is_edited_or_removed (void)
{
  for (const Edit *edit = edits; edit < edits + G_N_ELEMENTS (edits); edit++)
    {
      g_autofree char *pack = scratch_read (g_test_get_filename (G_TEST_DIST, edit->pack, NULL));

      scratch_write ("pack.xml", pack);
      g_free (run (0, "new %s save.xml --seed 1 --pack pack.xml", edit->scenario));
      g_free (run (0, "auto save.xml --actions 20"));

      g_autofree char *save = scratch_read (scratch_path ("save.xml"));
      g_autofree char *expected = finish_copy (save);

      change ("pack.xml", edit->old, edit->edited);

      g_autofree char *after_edit = finish_copy (save);

      g_assert_no_errno (g_unlink (scratch_path ("pack.xml")));
      g_assert_no_errno (g_unlink (scratch_path ("save.xml")));

      g_autofree char *after_removal = finish_copy (save);

      ASSERT_CONTAINS (expected, " result=\"");
      g_assert_true (g_str_equal (after_edit, expected));
      g_assert_true (g_str_equal (after_removal, expected));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/cli/versions/newer-format", test_newer_format);
  g_test_add_func ("/cli/versions/answers-that-no-longer-fit", test_answers_that_no_longer_fit);
  g_test_add_func ("/cli/versions/pack-is-edited-or-removed", test_pack_is_edited_or_removed);

  return g_test_run ();
}
