/* Nothing that a pack can hold lacks a name for the editors. */
#include "expect.h"
#include "files/form.h"
#include "files/games.h"
#include "leader/sheet.h"
#include "report/labels.h"
#include "report/report.h"

static void
check_fields (const SortieRules *rules, const SortieKind *kind, SortieForm all, const char *prefix)
{
  SortieForm form = sortie_form_select (&all, rules);

  for (int i = 0; i < form.n_fields; i++)
    {
      const SortieField *field = form.fields[i];
      g_autofree char *path = g_strconcat (prefix, field->name, NULL);

      if (sortie_report_field (kind, path) == NULL)
        g_test_fail_printf ("%s: %s/%s has no label", rules->id, kind->id, path);

      for (int index = 0; index < field->capacity; index++)
        {
          g_autofree char *item = sortie_report_item (kind, path, index);

          if (g_str_has_prefix (item, "No. "))
            g_test_fail_printf ("%s: %s/%s/%d has no name", rules->id, kind->id, path, index);
        }

      for (int word = 0; field->kind != NULL && word < field->kind->n_terms; word++)
        if (*sortie_report_name (sortie_ref_word (field->kind, word)) == '\0')
          g_test_fail_printf ("%s: %s has no name", field->kind->id, field->kind->terms[word].id);

      if (field->type == SORTIE_FIELD_RECORD)
        {
          g_autofree char *inner = g_strconcat (path, "/", NULL);

          check_fields (rules, kind, sortie_form_of (field->layout), inner);
        }
    }
}

static void
test_everything (void)
{
  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    for (const SortieKind *const *kind = (*rules)->card_kinds; *kind != NULL; kind++)
      {
        g_assert_cmpstr (sortie_report_kind (*kind), !=, "");
        g_assert_cmpstr (sortie_report_kinds (*kind), !=, "");
        g_assert_cmpstr (sortie_report_explain_kind (*kind), !=, "");
        check_fields (*rules, *kind, sortie_form_of_card (*kind, SORTIE_FILE_PACK), "");
      }
}

static void
test_paths (void)
{
  g_assert_null (sortie_report_field (&sortie_pilot_cards, "wingspan"));
  g_assert_cmpstr (sortie_report_field (&sortie_target_cards, "aircraft"), ==, "Most aircraft");
  EXPECT_TEXT (sortie_report_path (&sortie_pilot_cards, "level/2/okay/air"),
               "Average › Okay › Air");
  EXPECT_TEXT (sortie_report_path (&sortie_site_cards, "numbers/1"), "Attack numbers › Damaged");
  EXPECT_TEXT (sortie_report_path (&sortie_weapon_cards, "numbers/1"), "Attack numbers › 2 hits");
  EXPECT_TEXT (sortie_report_path (&sortie_sheets, "zone/1/place/0/name"),
               "Zone 2 › Target 1 › Place");
  EXPECT_TEXT (sortie_report_path (&sortie_pilot_cards, "level/6"), "No. 7");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/labels/everything", test_everything);
  g_test_add_func ("/labels/paths", test_paths);

  return g_test_run ();
}
