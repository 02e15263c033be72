#include "files/import.h"

#include <glib/gi18n.h>

#include "files/card-reader.h"
#include "files/cell.h"
#include "files/export.h"

#define LETTERS 26
#define NOTE_MARK '#'

static const SortieCardColumn *
get_column (const SortieImport *import, guint index)
{
  return import->columns->pdata[index];
}

static int
get_place (const SortieImport *import, guint index)
{
  return import->places[index];
}

/* Takes over both texts. */
static void
add_fault (const SortieImport *import, guint row, char *where, char *message)
{
  SortieImportFault fault = { row, where, message };

  g_array_append_val (import->faults, fault);
}

/* At a @place of -1, the file lacks the column @name, or the fault is the whole row's. */
static void
add_cell_fault (const SortieImport *import, guint row, int place, const char *name, char *message)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  char *where;

  for (int rest = place; rest >= 0; rest = rest / LETTERS - 1)
    g_string_prepend_c (letters, (char)('A' + rest % LETTERS));

  if (place >= 0)
    name = sortie_csv_get_cell (import->csv, import->csv->header, place);

  if (place >= 0 && *name != '\0')
    /* Translators: %2$s is a spreadsheet's letter for a column, and %3$s its name. */
    where = g_strdup_printf (_ ("Row %1$u, column %2$s (%3$s)"), row + 1, letters->str,
                             sortie_excerpt (name).text);
  else if (place >= 0)
    /* Translators: %2$s is a spreadsheet's letter for a column. */
    where = g_strdup_printf (_ ("Row %1$u, column %2$s"), row + 1, letters->str);
  else if (name != NULL)
    /* Translators: %2$s is the name of a column. */
    where = g_strdup_printf (_ ("Row %1$u, missing column “%2$s”"), row + 1, name);
  else
    where = g_strdup_printf (_ ("Row %u"), row + 1);

  add_fault (import, row + 1, where, message);
}

/* The header */

static void
refuse_column (const SortieImport *import, int place, gboolean with_choices)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint i = 0; i < import->columns->len; i++)
    if (get_place (import, i) < 0 && get_column (import, i)->item == 0)
      sortie_choices_add (choices, get_column (import, i)->name);

  add_cell_fault (
      import, import->csv->header, place, NULL,
      with_choices && choices->len > 0
          /* Translators: %s is a list of the names of columns. */
          ? g_strdup_printf (_ ("These cards have no such column. To keep notes in it, put # "
                                "before its name. The columns that the file lacks are: %s."),
                             choices->str)
          : g_strdup (
              _ ("These cards have no such column. To keep notes in it, put # before its name.")));
}

static void
read_header (SortieImport *import)
{
  const SortieCsv *csv = import->csv;
  const GPtrArray *header = csv->rows->pdata[csv->header];
  g_autoptr (GArray) unknown = g_array_new (FALSE, FALSE, sizeof (int));
  int game = -1;

  for (int place = 0; place < (int)header->len && unknown->len < SORTIE_MAX_FAULTS; place++)
    {
      const char *name = header->pdata[place];
      int *known = g_ascii_strcasecmp (name, SORTIE_GAME_COLUMN) == 0 ? &game : NULL;
      guint index;

      if (g_ptr_array_find (import->columns, sortie_columns_find (import->columns, name), &index))
        known = &import->places[index];

      if (known != NULL && *known >= 0)
        add_cell_fault (import, csv->header, place, NULL,
                        g_strdup (_ ("The file has this column twice.")));
      else if (known != NULL)
        *known = place;
      else if (*name != '\0' && *name != NOTE_MARK)
        g_array_append_val (unknown, place);
    }

  for (guint i = 0; i < unknown->len; i++)
    refuse_column (import, g_array_index (unknown, int, i), i == 0);
}

static void
check_game (const SortieImport *import, const SortieRules *rules)
{
  int place = sortie_csv_find_column (import->csv, SORTIE_GAME_COLUMN);

  for (guint row = import->csv->header + 1; row < import->csv->rows->len; row++)
    {
      const char *game = sortie_csv_get_cell (import->csv, row, place);

      if (*game != '\0' && g_ascii_strcasecmp (game, rules->id) != 0)
        {
          add_cell_fault (import, row, place, NULL,
                          /* Translators: Both are ids of games. */
                          g_strdup_printf (_ ("This card is for the game “%1$s”, but the pack is "
                                              "for “%2$s”."),
                                           sortie_excerpt (game).text, rules->id));
          return;
        }
    }
}

/* The rows */

/* Returns whether the row holds anything. */
static gboolean
check_row (const SortieImport *import, guint row)
{
  const GPtrArray *cells = import->csv->rows->pdata[row];
  gboolean filled = FALSE;

  for (int place = 0; place < (int)cells->len; place++)
    if (*sortie_csv_get_cell (import->csv, row, place) != '\0')
      {
        if (*sortie_csv_get_cell (import->csv, import->csv->header, place) == '\0')
          {
            add_cell_fault (import, row, place, NULL,
                            g_strdup (_ ("This cell is in a column without a name. If a text holds "
                                         "the separator, put it in quotation marks.")));
            return FALSE;
          }

        filled = TRUE;
      }

  return filled;
}

static char *
check_id (const SortieImport *import, const char *id)
{
  if (*id == '\0')
    return g_strdup (_ ("Each card needs an id."));

  if (!sortie_id_is_valid (id))
    /* Translators: %1$s is quoted from a cell. */
    return g_strdup_printf (
        _ ("“%1$s” cannot be an id. Use up to %2$d of the letters a to z, digits and hyphens."),
        sortie_excerpt (id).text, SORTIE_MAX_ID_LENGTH);

  for (guint i = 0; i < import->cards->len; i++)
    {
      const SortieImportCard *earlier = &g_array_index (import->cards, SortieImportCard, i);

      if (g_str_equal (earlier->id, id))
        /* Translators: %2$s is the id of a card. */
        return g_strdup_printf (_ ("Row %1$u already has the id “%2$s”."), earlier->row + 1, id);
    }

  return NULL;
}

static void
list_cards (SortieImport *import, SortieDraft *draft)
{
  const SortieCsv *csv = import->csv;
  int place = sortie_csv_find_column (csv, SORTIE_CSV_KEY);

  for (guint row = csv->header + 1; row < csv->rows->len && import->faults->len < SORTIE_MAX_FAULTS;
       row++)
    {
      if (!check_row (import, row))
        continue;

      if (import->cards->len == SORTIE_MAX_IMPORTED_CARDS)
        {
          add_cell_fault (import, row, -1, NULL,
                          g_strdup_printf (_ ("The file has too many cards. The most is %d."),
                                           SORTIE_MAX_IMPORTED_CARDS));
          g_array_set_size (import->cards, 0);
          return;
        }

      g_autofree char *id = g_ascii_strdown (sortie_csv_get_cell (csv, row, place), -1);
      char *cause = check_id (import, id);

      if (cause != NULL)
        {
          add_cell_fault (import, row, place, NULL, cause);
          continue;
        }

      gboolean is_new = sortie_draft_find (draft, import->kind, id) == NULL;
      SortieImportCard card = { row, g_steal_pointer (&id), NULL,
                                is_new ? SORTIE_IMPORT_NEW : SORTIE_IMPORT_CHANGED,
                                g_array_new (FALSE, FALSE, sizeof (SortieImportChange)) };

      g_array_append_val (import->cards, card);
    }
}

/* Changing a draft */

/* NULL if the row has no such cell. A new card has nothing to keep, so for it that is empty. */
static const char *
get_given (const SortieImport *import, const SortieImportCard *row, guint index)
{
  const GPtrArray *cells = import->csv->rows->pdata[row->row];
  int place = get_place (import, index);

  if ((place < 0 || place >= (int)cells->len) && row->outcome != SORTIE_IMPORT_NEW)
    return NULL;

  return sortie_csv_get_cell (import->csv, row->row, place);
}

/* Whether the file has emptied the item that @column is in, and the card has nothing left in it. */
static gboolean
is_item_emptied (const SortieImport *import,
                 const SortieImportCard *row,
                 SortieDraftCard *card,
                 const SortieCardColumn *column)
{
  for (guint i = 0; i < import->columns->len; i++)
    {
      const SortieCardColumn *other = get_column (import, i);
      const char *given = get_given (import, row, i);

      if (other->item == column->item && g_strcmp0 (other->list, column->list) == 0
          && (given != NULL ? *given != '\0' : sortie_draft_card_count (card, other->path) > 0))
        return FALSE;
    }

  return TRUE;
}

static void
fill_card (const SortieImport *import, const SortieImportCard *row, SortieDraftCard *card)
{
  /* The first column is the id. */
  for (guint i = 1; i < import->columns->len; i++)
    {
      const char *given = get_given (import, row, i);
      char *cause = given != NULL ? sortie_cell_set (card, get_column (import, i), given) : NULL;

      if (cause != NULL)
        add_cell_fault (import, row->row, get_place (import, i), NULL, cause);
    }

  for (guint i = import->columns->len; i-- > 0;)
    {
      const SortieCardColumn *column = get_column (import, i);

      if (column->list != NULL && get_given (import, row, i) != NULL
          && column->item == sortie_draft_card_count (card, column->list) - 1
          && is_item_emptied (import, row, card, column))
        sortie_draft_card_remove_item (card, column->list, column->item);
    }
}

void
sortie_import_apply (const SortieImport *import, SortieDraft *draft)
{
  sortie_draft_begin_group (draft);

  /* All ids come first, since whatever names a card follows a change of its id. */
  for (guint i = 0; i < import->cards->len; i++)
    {
      const SortieImportCard *row = &g_array_index (import->cards, SortieImportCard, i);

      if (row->outcome == SORTIE_IMPORT_NEW)
        sortie_draft_card_set (sortie_draft_add (draft, import->kind, row->id), "id", row->id);
    }

  for (guint i = 0; i < import->cards->len; i++)
    {
      const SortieImportCard *row = &g_array_index (import->cards, SortieImportCard, i);

      if (row->outcome != SORTIE_IMPORT_UNCHANGED)
        fill_card (import, row, sortie_draft_find (draft, import->kind, row->id));
    }

  sortie_draft_end_group (draft);
}

/* What a trial shows */

static void
clear_change (gpointer data)
{
  SortieImportChange *change = data;

  g_free (change->before);
  g_free (change->after);
}

static void
compare_card (const SortieImport *import,
              SortieImportCard *row,
              SortieDraft *draft,
              SortieDraft *trial)
{
  SortieDraftCard *before = sortie_draft_find (draft, import->kind, row->id);
  SortieDraftCard *after = sortie_draft_find (trial, import->kind, row->id);

  row->name = g_strdup (sortie_draft_card_get_name (after));
  g_array_set_clear_func (row->changes, clear_change);

  for (guint i = 0; before != NULL && i < import->columns->len; i++)
    {
      const SortieCardColumn *column = get_column (import, i);
      SortieImportChange change = { column, sortie_cell_get (before, column),
                                    sortie_cell_get (after, column) };

      if (g_str_equal (change.before, change.after))
        clear_change (&change);
      else
        g_array_append_val (row->changes, change);
    }

  if (before != NULL && row->changes->len == 0)
    row->outcome = SORTIE_IMPORT_UNCHANGED;
}

static char *
identify_fault (const SortieDraftFault *fault)
{
  SortieDraftCard *card = fault->card;

  return g_strdup_printf ("%s %s %s %s", card != NULL ? sortie_draft_card_get_kind (card)->id : "",
                          card != NULL ? sortie_draft_card_get_id (card) : "",
                          fault->path != NULL ? fault->path : "", fault->message);
}

/* The column that shows @path, or else the first that is within it; or -1. */
static int
find_column_at (const SortieImport *import, const char *path)
{
  g_autofree char *prefix = g_strconcat (path, "/", NULL);

  for (guint i = 0; path != NULL && i < import->columns->len; i++)
    if (sortie_card_column_holds (get_column (import, i), path)
        || g_str_has_prefix (get_column (import, i)->path, prefix))
      return (int)i;

  return -1;
}

/* The draft words its faults for a form, where the value and the choices are in view. */
static char *
explain_fault (const SortieDraftFault *fault, const SortieCardColumn *column)
{
  const SortieField *field = sortie_draft_card_find_field (fault->card, fault->path);
  g_autofree char *value = sortie_draft_card_get (fault->card, fault->path);
  g_autofree char *cause = NULL;

  if (field->type == SORTIE_FIELD_WORD || field->type == SORTIE_FIELD_FLAGS
      || field->type == SORTIE_FIELD_BOOL)
    {
      g_autofree char *choices = field->kind != NULL
                                     ? sortie_choices_of (column->rules, field->kind)
                                     : g_strdup ("true, false");

      /* Translators: %1$s is a sentence about a fault, and %2$s a list of ids. */
      cause = g_strdup_printf (_ ("%1$s The choices are: %2$s."), fault->message, choices);
    }
  else if (value != NULL && field->type != SORTIE_FIELD_CARD)
    {
      /* Translators: %1$s is quoted from a cell, and %2$s is a sentence on what would fit. */
      cause = g_strdup_printf (_ ("“%1$s” does not fit. %2$s"), sortie_excerpt (value).text,
                               fault->message);
    }
  else
    {
      cause = g_strdup (fault->message);
    }

  if (field == column->field || !sortie_card_column_holds (column, fault->path))
    return g_steal_pointer (&cause);

  int item = (int)g_ascii_strtoll (fault->path + strlen (column->path) + 1, NULL, 10);

  /* Translators: %2$s is the id of a part of an effect or the like, and %3$s a sentence. */
  return g_strdup_printf (_ ("Item %1$d, “%2$s”: %3$s"), item + 1, field->name, cause);
}

static void
locate_fault (const SortieImport *import, const SortieDraftFault *fault)
{
  SortieDraftCard *card = fault->card;
  gboolean of_kind = card != NULL && sortie_draft_card_get_kind (card) == import->kind;

  for (guint i = 0; of_kind && i < import->cards->len; i++)
    {
      const SortieImportCard *row = &g_array_index (import->cards, SortieImportCard, i);

      if (g_str_equal (row->id, sortie_draft_card_get_id (card)))
        {
          int index = find_column_at (import, fault->path);

          if (index < 0)
            add_cell_fault (import, row->row, -1, NULL, g_strdup (fault->message));
          else
            add_cell_fault (import, row->row, get_place (import, index),
                            get_column (import, index)->name,
                            explain_fault (fault, get_column (import, index)));

          return;
        }
    }

  add_fault (import, 0,
             /* Translators: %s is the name of a card that an import would spoil. */
             card != NULL
                 ? g_strdup_printf (_ ("Another card, “%s”"), sortie_draft_card_get_name (card))
                 : g_strdup (_ ("The whole pack")),
             g_strdup (fault->message));
}

static void
try_out (SortieImport *import, SortieDraft *draft)
{
  g_autoptr (SortieDraft) trial = sortie_draft_duplicate (draft);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const GPtrArray *faults = sortie_draft_get_faults (draft);

  for (guint i = 0; i < faults->len; i++)
    g_hash_table_add (known, identify_fault (faults->pdata[i]));

  sortie_import_apply (import, trial);

  for (guint i = 0; i < import->cards->len; i++)
    compare_card (import, &g_array_index (import->cards, SortieImportCard, i), draft, trial);

  faults = sortie_draft_get_faults (trial);

  for (guint i = 0; i < faults->len; i++)
    if (g_hash_table_add (known, identify_fault (faults->pdata[i])))
      locate_fault (import, faults->pdata[i]);
}

static void
clear_card (gpointer data)
{
  SortieImportCard *card = data;

  g_free (card->id);
  g_free (card->name);
  g_array_unref (card->changes);
}

static void
clear_fault (gpointer data)
{
  SortieImportFault *fault = data;

  g_free (fault->place);
  g_free (fault->message);
}

static int
compare_faults (gconstpointer a, gconstpointer b)
{
  return (int)((const SortieImportFault *)a)->row - (int)((const SortieImportFault *)b)->row;
}

SortieImport *
sortie_import_new (SortieDraft *draft, const SortieKind *kind, SortieCsv *csv)
{
  SortieImport *import = g_new0 (SortieImport, 1);

  import->kind = kind;
  import->csv = sortie_csv_ref (csv);
  import->columns = sortie_columns_new (sortie_draft_get_rules (draft), kind);
  import->places = g_new0 (int, import->columns->len);
  import->cards = g_array_new (FALSE, FALSE, sizeof (SortieImportCard));
  import->faults = g_array_new (FALSE, FALSE, sizeof (SortieImportFault));
  g_array_set_clear_func (import->cards, clear_card);
  g_array_set_clear_func (import->faults, clear_fault);

  for (guint i = 0; i < import->columns->len; i++)
    import->places[i] = -1;

  /* Under the wrong game or columns, every row would only repeat the cause. */
  check_game (import, sortie_draft_get_rules (draft));

  if (import->faults->len == 0)
    read_header (import);

  if (import->faults->len == 0)
    {
      list_cards (import, draft);
      try_out (import, draft);
    }

  g_array_sort (import->faults, compare_faults);
  g_array_set_size (import->faults, MIN (import->faults->len, SORTIE_MAX_FAULTS));

  return import;
}

int
sortie_import_count (const SortieImport *import, SortieImportOutcome outcome)
{
  int count = 0;

  for (guint i = 0; i < import->cards->len; i++)
    count += g_array_index (import->cards, SortieImportCard, i).outcome == outcome;

  return count;
}

void
sortie_import_free (SortieImport *import)
{
  g_array_unref (import->faults);
  g_array_unref (import->cards);
  g_free (import->places);
  g_ptr_array_unref (import->columns);
  sortie_csv_unref (import->csv);
  g_free (import);
}
