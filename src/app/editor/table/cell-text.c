#include "app/editor/table/cell-text.h"

#include <glib/gi18n.h>

#include "app/editor/forms/choices.h"
#include "files/cell.h"
#include "leader/cards.h"
#include "report/cards.h"
#include "report/report.h"

static const char *
name_value (SortieDraft *draft, const SortieField *field, const char *value)
{
  if (field->type == SORTIE_FIELD_BOOL && g_str_equal (value, "true"))
    return _ ("Yes");
  if (field->type == SORTIE_FIELD_BOOL && g_str_equal (value, "false"))
    return _ ("No");
  if (field->kind == NULL)
    return value;

  if (field->kind->layout != NULL)
    {
      SortieDraftCard *card = sortie_draft_find (draft, field->kind, value);

      return card != NULL ? sortie_draft_card_get_name (card) : value;
    }

  int word = sortie_kind_find_word (field->kind, value);

  return word >= 0 ? sortie_report_name (sortie_ref_word (field->kind, word)) : value;
}

char *
sortie_describe_cell (SortieDraft *draft, const SortieCardColumn *column, const char *cell)
{
  const SortieField *field = column->field;

  if (field->type == SORTIE_FIELD_TEXT || field->type == SORTIE_FIELD_RECORD)
    return g_strdup (cell);
  if (*cell == '\0' && field->dash && field->capacity == 0)
    return g_strdup ("–");

  g_auto (GStrv) values = g_strsplit (cell, " ", -1);
  GString *text = g_string_new (NULL);

  for (int i = 0; values[i] != NULL; i++)
    {
      if (i > 0)
        g_string_append (text, field->kind != NULL ? ", " : " · ");

      g_string_append (text, name_value (draft, field, values[i]));
    }

  return g_string_free (text, FALSE);
}

/* The record that holds the effects at @path, and the list that it is; NULL if there is none. */
static const SortieEffects *
find_effects (SortieDraftCard *card, const char *path, int *list)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);
  g_autoptr (GString) walked = g_string_new (NULL);
  gconstpointer record = sortie_draft_card_read (card, NULL);

  for (GStrv part = parts; record != NULL && part[1] != NULL; part++)
    {
      const SortieField *field =
          sortie_draft_card_find_field (card, g_string_append (walked, *part)->str);
      int index = field->capacity > 0 ? (int)g_ascii_strtoll (*++part, NULL, 10) : 0;

      g_string_append_printf (walked, field->capacity > 0 ? "/%d/" : "/", index);
      *list = sortie_kind_find_word (&sortie_effect_lists, field->name);
      record = index < sortie_field_count (field, record)
                   ? sortie_field_locate (field, record, index)
                   : NULL;
    }

  return *list >= 0 ? record : NULL;
}

char *
sortie_describe_card_cell (SortieDraftCard *card, const SortieCardColumn *column)
{
  if (g_str_equal (column->path, "picture"))
    return sortie_choices_name (card, column->path, NULL);

  int list = -1;
  const SortieEffects *effects = column->field->layout == &sortie_effect_layout
                                     ? find_effects (card, column->path, &list)
                                     : NULL;

  if (effects != NULL)
    return effects->n_effects > 0 ? sortie_report_effects (effects, list) : g_strdup ("");

  g_autofree char *cell = sortie_cell_get_shown (card, column);

  return sortie_describe_cell (sortie_draft_card_get_draft (card), column, cell);
}
