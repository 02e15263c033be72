/* Cards' texts in Russian, in the editor and in play. */
#include <glib/gi18n.h>
#include <locale.h>

#include "files/games.h"
#include "files/translation.h"
#include "leader/sheet.h"
#include "report/report.h"

#define LANDMARK "landmark/0/name"

static SortieDraftCard *
find_midway (SortieDraft *draft)
{
  return sortie_draft_find (draft, &sortie_sheets, "midway-1942");
}

static void
assert_shown (SortieDraftCard *card, const char *path, const char *expected)
{
  g_autofree char *shown = sortie_draft_card_get_shown (card, path);

  g_assert_cmpstr (shown, ==, expected);
}

static void
type (SortieDraftCard *card, const char *path, const char *typed)
{
  g_autofree char *text = sortie_draft_card_untranslate (card, path, typed);

  sortie_draft_card_set (card, path, text);
}

static void
test_override (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_games[0]);
  SortieDraftCard *card = find_midway (draft);

  assert_shown (card, "name", "Мидуэй");
  type (card, "name", "Мидуэй");
  g_assert_false (sortie_draft_can_undo (draft));

  type (card, LANDMARK, "Attack");
  assert_shown (card, LANDMARK, "Attack");
  assert_shown (card, "name", "Мидуэй");

  const SortieCard *read = sortie_draft_card_read (card, NULL);

  g_assert_cmpstr (read->term.name, ==, "Midway");
  g_assert_cmpstr (sortie_report_card_text (read, "name", read->term.name), ==, "Мидуэй");

  type (card, LANDMARK, "Атолл Мидуэй");
  g_assert_cmpint (sortie_draft_card_get_state (card), ==, SORTIE_DRAFT_BUILT_IN);
}

static void
test_copy (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_games[0]);
  g_autofree char *story = sortie_draft_card_get_shown (find_midway (draft), "text");
  SortieDraftCard *copy = sortie_draft_copy (draft, find_midway (draft), "Kure Atoll");
  const SortieCard *read = sortie_draft_card_read (copy, NULL);

  g_assert_cmpstr (read->text, !=, story);
  g_assert_cmpstr (sortie_report_card_text (read, "text", read->text), ==, story);
  g_assert_cmpstr (sortie_report_card_text (read, "name", read->term.name), ==, "Kure Atoll");
  assert_shown (copy, "name", "Kure Atoll");
  assert_shown (copy, "text", story);
  assert_shown (copy, LANDMARK, "Атолл Мидуэй");

  type (copy, LANDMARK, "Атолл Мидуэй");

  g_autofree char *stored = sortie_draft_card_get (copy, LANDMARK);

  g_assert_cmpstr (stored, ==, "Midway Atoll");
}

int
main (int argc, char **argv)
{
  g_setenv ("LANGUAGE", "ru", TRUE);
  g_test_init (&argc, &argv, NULL);
  setlocale (LC_ALL, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, argv[1]);

  g_test_add_func ("/translation/override", test_override);
  g_test_add_func ("/translation/copy", test_copy);

  return g_test_run ();
}
