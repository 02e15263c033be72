/* LOCPATH must hold the locales, and SORTIE_LOCALEDIR the catalogs. */
#include <glib/gi18n.h>
#include <locale.h>

#include "files/draft.h"
#include "files/games.h"
#include "leader/sheet.h"
#include "samples.h"
#include "scratch.h"
#include "stages.h"

/* A pack that is made in the editor: ids come from names, and a campaign has decimals. */
static char *
make_pack (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_games[0]);

  sortie_draft_set_name (draft, SAMPLE_NAME);
  sortie_draft_copy (draft, sortie_draft_find (draft, &sortie_sheets, "midway-1942"), "MIDWAY II");
  sortie_draft_add (draft, &sortie_target_cards, SAMPLE_NAME);
  g_assert_true (sortie_draft_save (draft, scratch_path ("pack.xml"), NULL));

  return scratch_read (scratch_path ("pack.xml"));
}

static void
add_file (GPtrArray *files, SortieFileType type, char *text)
{
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (files, text);
  g_ptr_array_add (files, sample_rewrite (type, scratch_write ("file.xml", text), &error));
  g_assert_no_error (error);
}

/* The texts of files, each as it is first written, and after it was opened. */
static GPtrArray *
make_files (void)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_free);

  for (const Stage *stage = stages; stage->name != NULL; stage++)
    add_file (files, SORTIE_FILE_SAVE, sample_make_save (stage->scenario, G_MAXINT));

  add_file (files, SORTIE_FILE_PACK, make_pack ());
  add_file (files, SORTIE_FILE_SQUADRON, sample_make (SORTIE_FILE_SQUADRON));

  return files;
}

/* Each runs in a process of its own, which reads the cards under its locale. */
static char *
digest_files (const char *locale)
{
  g_assert_nonnull (setlocale (LC_ALL, locale));

  gboolean has_comma = g_str_equal (localeconv ()->decimal_point, ",");
  gboolean is_translated = !g_str_equal (_ ("The file is empty."), "The file is empty.");

  g_assert_cmpint (has_comma, ==,
                   g_str_has_prefix (locale, "de") || g_str_has_prefix (locale, "tr"));
  g_assert_cmpint (is_translated, ==,
                   g_str_has_prefix (locale, "de") || g_str_has_prefix (locale, "ja"));

  g_autoptr (GPtrArray) files = make_files ();
  GString *digests = g_string_new (NULL);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *digest =
          g_compute_checksum_for_string (G_CHECKSUM_SHA256, files->pdata[i], -1);

      g_string_append_printf (digests, "file %u: %s ", i, digest);
    }

  return g_string_free (digests, FALSE);
}

static void
test_same_files (gconstpointer locales)
{
  if (g_test_subprocess ())
    {
      g_autofree char *digests = digest_files (g_getenv ("LC_ALL"));

      g_print ("%s", digests);
      return;
    }

  g_autofree char *in_c = digest_files ("C");
  g_autofree char *expected = g_strconcat ("*", in_c, "*", NULL);

  for (const char *const *locale = locales; *locale != NULL; locale++)
    {
      g_setenv ("LC_ALL", *locale, TRUE);
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      g_test_trap_assert_stdout (expected);
    }
}

int
main (int argc, char **argv)
{
  static const char *const locales[] = { "tr_TR.UTF-8", "de_DE.UTF-8", "ja_JP.UTF-8", NULL };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("SORTIE_LOCALEDIR"));
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  g_test_add_data_func ("/locales/same-files", locales, test_same_files);

  return g_test_run ();
}
