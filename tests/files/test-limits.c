/* The limits are spelled out here as docs/safety.md gives them. */
#include "../report/played.h"
#include "files/csv-file.h"
#include "files/document.h"
#include "files/draft.h"
#include "files/games.h"
#include "files/lineup-file.h"
#include "files/save.h"
#include "samples.h"
#include "scratch.h"

/* A file with an @item so many times. A # in the item becomes its number. */
typedef struct
{
  const char *name;
  const char *root; /* NULL for each of the three */
  const char *before;
  const char *item;
  const char *after;
  int most;
  int excess; /* 0 for one more than the most */
  const char *message;
} Limit;

static const Limit limits[] = {
  { "text", NULL, "<a>", "a", "</a>", 200000, .message = "A text is too long" },
  { "cdata", NULL, "<a>", "<![CDATA[aaaaaaaaaa]]>", "</a>", 20000, .message = "text is too long" },
  { "value", NULL, "<a b='", "a", "'/>", 200000, .message = "up to 200.0" },
  { "attributes", NULL, "<a", " a#=''", "/>", 100, .message = "too many attributes" },
  { "endless-tag", NULL, "<a", " a#=''", "/>", 100, 1000000, "too many attributes" },
  { "namespaces", NULL, "<a", " xmlns:a#='a:a'", "/>", 100, 500000, "too many attributes" },
  { "names", NULL, "<a>", "<a#/>", "</a>", 1900, 500000, "too many different names" },
  { "elements", "save", "<a>", "<a/>", "</a>", 550000 - 4, .message = "The most is 550000" },
  { "comments", "pack", "", "<!---->", "", 550000 - 3, .message = "The most is 550000" },
  { "cards", "pack", "", "<pilot/>", "", 10000, .message = "too many cards" },
  { "saved-cards", "save", "<cards>", "<pilot/>", "</cards>", 10000, .message = "too many cards" },
  { "campaigns", "pack", "", "<campaign/>", "", 200, .message = "too many <campaign>" },
  { "scenarios", "save", "<cards>", "<scenario/>", "</cards>", 200, .message = "many <scenario>" },
  { "chapters", "save", "", "<chapter/>", "", 2000, .message = "too many <chapter>" },
  { "personas", "save", "", "<persona/>", "", 1000, .message = "too many <persona>" },
};

static void
repeat (GString *text, const char *item, int count)
{
  const char *mark = strchr (item, '#');

  for (int i = 0; i < count; i++)
    if (mark != NULL)
      g_string_append_printf (text, "%.*s%d%s", (int)(mark - item), item, i, mark + 1);
    else
      g_string_append (text, item);
}

/* With no @message, the XML must be accepted. */
static void
expect (const char *root, const char *body, const char *message)
{
  g_autofree char *text = g_strdup_printf ("<%s game='zero' format='1'>%s</%s>", root, body, root);
  g_autoptr (GBytes) xml = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) faults = sortie_faults_new ();
  g_autoptr (SortieDocument) document = sortie_document_parse (xml, "file.xml", faults);
  g_autoptr (GError) error = NULL;

  sortie_faults_propagate (faults, &error);

  if (message == NULL)
    {
      g_assert_no_error (error);
      return;
    }

  g_assert_null (document);
  g_assert_true (g_str_has_prefix (error->message, "file.xml:1: "));
  ASSERT_CONTAINS (error->message, message);
}

static void
expect_count (const Limit *limit, int count, const char *message)
{
  g_autoptr (GString) body = g_string_new (limit->before);

  repeat (body, limit->item, count);
  g_string_append (body, limit->after);

  for (SortieFileType type = SORTIE_FILE_PACK; type <= SORTIE_FILE_SQUADRON; type++)
    if (limit->root == NULL || g_str_equal (limit->root, sortie_file_type_get_root (type)))
      expect (sortie_file_type_get_root (type), body->str, message);
}

static void
test_limit (gconstpointer data)
{
  const Limit *limit = data;

  expect_count (limit, limit->most, NULL);
  expect_count (limit, MAX (limit->excess, limit->most + 1), limit->message);
}

static void
test_depth (void)
{
  for (int depth = 20; depth <= 21; depth++)
    {
      g_autoptr (GString) body = g_string_new (NULL);

      repeat (body, "<a>", depth - 1);
      repeat (body, "</a>", depth - 1);
      expect ("pack", body->str, depth == 20 ? NULL : "nested too deeply");
    }
}

static void
test_size (void)
{
  g_autoptr (GString) body = g_string_new (NULL);
  g_autofree char *spaces = g_strnfill (1000, ' ');
  gsize room = 16000000 - strlen ("<save game='zero' format='1'></save>");

  while (body->len + 2000 < room)
    g_string_append_printf (body, "%s<a/>", spaces);

  repeat (body, " ", (int)(room - body->len));
  expect ("save", body->str, NULL);
  expect ("save", g_string_append_c (body, ' ')->str, "too large");
}

static void
expect_portrait (const void *image, gsize size, const char *message)
{
  g_autofree char *portrait = g_base64_encode (image, size);
  g_autofree char *text = g_strdup_printf (
      "<squadron format='1' game='zero'><plan name='a' campaign='a' length='short'/>\n"
      "<pilot card='a' rank='green'><portrait>%s</portrait></pilot></squadron>",
      portrait);
  g_autoptr (GError) error = NULL;
  SortieLineup lineup;

  sortie_lineup_read (&lineup, scratch_write ("squadron.xml", text), &error);

  if (message == NULL)
    g_assert_no_error (error);
  else
    ASSERT_CONTAINS (error->message, message);
}

static void
test_portraits (void)
{
  static guchar png[100001] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x08\0\0\0\x08\0";
  /* A comment that looks like a small frame header, padding, and the real frame header. */
  guchar jpeg[] =
      "\xff\xd8\xff\xfe\0\x0b\xff\xc0\0\x11\x08\0\1\0\1\xff\xff\xc2\0\x11\x08\x08\0\x08\0";
  const char *const too_large = "squadron.xml:2: This <portrait> is too large";

  expect_portrait (png, sizeof png - 1, NULL);
  expect_portrait (png, sizeof png, "of up to 100.0");
  expect_portrait (jpeg, sizeof jpeg, NULL);

  /* Each side in turn goes from 2048 to 2049. */
  for (gsize side = 0; side < 2; side++)
    {
      guchar *png_end = &png[19 + 4 * side];
      guchar *jpeg_end = &jpeg[22 + 2 * side];

      *png_end = *jpeg_end = 1;
      expect_portrait (png, sizeof png - 1, too_large);
      expect_portrait (jpeg, sizeof jpeg, too_large);
      *png_end = *jpeg_end = 0;
    }
}

static void
expect_csv (const char *item, int count, gboolean accepted)
{
  g_autoptr (GString) text = g_string_new ("id");

  repeat (text, item, count);

  g_autoptr (GBytes) bytes = g_bytes_new_static (text->str, text->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieCsv) csv = sortie_csv_parse (bytes, "cards.csv", &error);

  if (accepted)
    g_assert_no_error (error);
  else
    ASSERT_CONTAINS (error->message, "too many rows or cells");
}

static void
test_csv (void)
{
  expect_csv ("\r\n", 100000, TRUE);
  expect_csv ("\r\n", 100001, FALSE);
  expect_csv (",", 1000000 - 1, TRUE);
  expect_csv (",", 1000000, FALSE);
}

/* Takes over @error. */
static void
assert_not_written (GError *error, const char *path)
{
  g_autofree char *text = scratch_read (path);

  g_assert_error (error, SORTIE_FILE_ERROR, SORTIE_FILE_ERROR_UNWRITABLE);
  ASSERT_CONTAINS (error->message, "A text is too long");
  g_assert_cmpstr (text, ==, "old");
  g_error_free (error);
}

static void
test_what_cannot_be_read_is_not_written (void)
{
  g_autofree char *name = g_strnfill (200001, 'a');
  const char *path = scratch_write ("file.xml", "old");
  g_autoptr (SortieMatch) match = play_some (new_campaign (MIDWAY, SORTIE_LENGTH_SHORT), 1, 0);
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_games[0]);
  SortieLineup lineup = sample_make_squadron ();
  GError *error = NULL;

  sortie_match_set_name (match, name);
  sortie_save_write (match, path, &error);
  assert_not_written (g_steal_pointer (&error), path);

  sortie_draft_set_name (draft, name);
  sortie_draft_save (draft, path, &error);
  assert_not_written (g_steal_pointer (&error), path);

  lineup.name = name;
  sortie_lineup_write (&lineup, path, &error);
  assert_not_written (g_steal_pointer (&error), path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_autofree char *path = g_strconcat ("/limits/", limits[i].name, NULL);

      g_test_add_data_func (path, &limits[i], test_limit);
    }

  g_test_add_func ("/limits/depth", test_depth);
  g_test_add_func ("/limits/size", test_size);
  g_test_add_func ("/limits/portraits", test_portraits);
  g_test_add_func ("/limits/csv", test_csv);
  g_test_add_func ("/limits/writing", test_what_cannot_be_read_is_not_written);

  return g_test_run ();
}
