#include "files/columns.h"

#include "leader/cards.h"

/* Longer lists of plain records go into one cell. */
#define MOST_NUMBERED_ITEMS 6

static void
free_column (gpointer data)
{
  SortieCardColumn *column = data;

  g_free (column->name);
  g_free (column->path);
  g_free (column->list);
  g_free (column);
}

static gboolean
fits_one_cell (const SortieField *field)
{
  if (field->type != SORTIE_FIELD_RECORD || field->layout == &sortie_effect_layout)
    return TRUE;

  for (int i = 0; i < field->layout->n_fields; i++)
    if (field->layout->fields[i].type == SORTIE_FIELD_RECORD)
      return FALSE;

  return field->capacity > MOST_NUMBERED_ITEMS;
}

static char *
name_item (const SortieKind *kind, const char *list, int item)
{
  if (kind == &sortie_pilot_cards && g_str_equal (list, "level"))
    return g_strconcat (sortie_ranks.terms[item].id, ".", NULL);

  return g_strdup_printf ("%s.%d.", list, item + 1);
}

/* The name and path of @within are prefixes. */
static void
add_columns (GPtrArray *columns,
             const SortieKind *kind,
             const SortieForm *form,
             const SortieCardColumn *within)
{
  SortieForm own = sortie_form_select (form, within->rules);

  for (int i = 0; i < own.n_fields; i++)
    {
      const SortieField *field = own.fields[i];
      g_autofree char *name = g_strconcat (within->name, field->name, NULL);
      g_autofree char *path = g_strconcat (within->path, field->name, NULL);

      if (fits_one_cell (field))
        {
          SortieCardColumn column = {
            g_steal_pointer (&name), g_steal_pointer (&path), field,
            within->rules,           g_strdup (within->list), within->item
          };

          g_ptr_array_add (columns, g_memdup2 (&column, sizeof column));
          continue;
        }

      SortieForm parts = sortie_form_of (field->layout);
      gboolean is_list = field->capacity > 0;

      for (int item = 0; item < sortie_field_get_most (field); item++)
        {
          g_autofree char *item_name =
              is_list ? name_item (kind, name, item) : g_strconcat (name, ".", NULL);
          g_autofree char *item_path =
              is_list ? g_strdup_printf ("%s/%d/", path, item) : g_strconcat (path, "/", NULL);
          gboolean varies = field->min_count < field->capacity;

          add_columns (columns, kind, &parts,
                       &(SortieCardColumn){ item_name, item_path, field, within->rules,
                                            varies ? path : within->list,
                                            varies ? item : within->item });
        }
    }
}

GPtrArray *
sortie_columns_new (const SortieRules *rules, const SortieKind *kind)
{
  GPtrArray *columns = g_ptr_array_new_with_free_func (free_column);
  SortieForm form = sortie_form_of_card (kind, SORTIE_FILE_PACK);
  char top[] = "";

  add_columns (columns, kind, &form, &(SortieCardColumn){ top, top, .rules = rules });

  /* Long text would push the figures out of sight, so it goes last, with the origin. */
  for (guint i = 0, end = columns->len; i < end;)
    {
      const SortieField *field = ((const SortieCardColumn *)columns->pdata[i])->field;

      if (field->prose || field->kind == &sortie_origins)
        {
          g_ptr_array_add (columns, g_ptr_array_steal_index (columns, i));
          end--;
        }
      else
        {
          i++;
        }
    }

  return columns;
}

void
sortie_columns_drop_unused (GPtrArray *columns, GListModel *cards)
{
  for (guint i = columns->len; i-- > 0;)
    {
      const SortieCardColumn *column = columns->pdata[i];
      gboolean used = column->item == 0;

      for (guint row = 0; !used && row < g_list_model_get_n_items (cards); row++)
        {
          g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, row);

          used = sortie_card_column_applies (column, card);
        }

      if (!used)
        g_ptr_array_remove_index (columns, i);
    }
}

static gboolean
names_match (const char *a, const char *b)
{
  static const char punctuation[] = " \n._-/";

  for (;; a++, b++)
    {
      a += strspn (a, punctuation);
      b += strspn (b, punctuation);

      if (*a == '\0' || g_ascii_tolower (*a) != g_ascii_tolower (*b))
        return *a == *b;
    }
}

const SortieCardColumn *
sortie_columns_find (const GPtrArray *columns, const char *name)
{
  for (guint i = 0; i < columns->len; i++)
    if (names_match (((const SortieCardColumn *)columns->pdata[i])->name, name))
      return columns->pdata[i];

  return NULL;
}

gboolean
sortie_card_column_applies (const SortieCardColumn *column, SortieDraftCard *card)
{
  return column->list == NULL || column->item < sortie_draft_card_count (card, column->list);
}

gboolean
sortie_card_column_holds (const SortieCardColumn *column, const char *path)
{
  gsize length = strlen (column->path);

  return path != NULL && g_str_has_prefix (path, column->path)
         && (path[length] == '\0' || path[length] == '/');
}
