#include "files/cell.h"

#include <glib/gi18n.h>

#include "files/card-node.h"
#include "files/translation.h"
#include "leader/cards.h"

#define WHITE_SPACE " \t\r\n"

/* An empty list of records, where an empty cell would mean that its item is not there. */
#define NO_ITEMS "none"

/* Spreadsheets write truth values in their own language. */
static const char *const yes_words[] = {
  "yes",    "y",      "1",      "x",    "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar",
  "prawda", "pravda", "истина", "sant", "sann", "sand", "tosi",      "igaz",       NULL,
};
static const char *const no_words[] = {
  "no",       "n",    "0",      "falsch", "faux",  "falso",   "onwaar", "fałsz",
  "nepravda", "ложь", "falskt", "usann",  "falsk", "epätosi", "hamis",  NULL,
};

static gboolean
takes_numbers (const SortieField *field)
{
  return field->type == SORTIE_FIELD_INT || field->type == SORTIE_FIELD_DECIMAL;
}

static gboolean
takes_many (const SortieField *field)
{
  return field->capacity > 0 || field->type == SORTIE_FIELD_FLAGS;
}

/* The words of @text between any of @separators, joined by @joint. */
static char *
rejoin (const char *text, const char *separators, const char *joint)
{
  g_auto (GStrv) words = g_strsplit_set (text, separators, -1);
  GString *joined = g_string_new (NULL);

  for (int i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0')
      g_string_append_printf (joined, "%s%s", joined->len > 0 ? joint : "", words[i]);

  return g_string_free (joined, FALSE);
}

static char *
replace_all (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

/* "+1", "−1", "01" and "1,00" are plain to read. "1,000" could be two things, and stays. */
static char *
tidy_number (const SortieField *field, const char *word)
{
  g_autofree char *pointed = g_strdelimit (g_strdup (word), ",", '.');
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;
  double number = g_ascii_strtod (pointed, &end);
  const char *point = strchr (pointed, '.');

  if (end == pointed || *end != '\0' || pointed[strspn (pointed, "+-.e0123456789")] != '\0'
      || (field->type == SORTIE_FIELD_INT && point != NULL && strlen (point) == strlen (".000")))
    return g_strdup (word);

  return g_strdup (g_ascii_formatd (text, sizeof text, "%.15g", number == 0 ? 0 : number));
}

static int
compare_flags (gconstpointer a, gconstpointer b, gpointer vocabulary)
{
  return sortie_kind_find_word (vocabulary, *(char *const *)a)
         - sortie_kind_find_word (vocabulary, *(char *const *)b);
}

/* Gives values that mean the same one spelling: flags in one order, and numbers without a plus sign
 * or needless zeros. */
static char *
unify (const SortieField *field, const char *value)
{
  g_auto (GStrv) words = sortie_split_items (value);

  if (field->type == SORTIE_FIELD_FLAGS)
    g_qsort_with_data (words, (int)g_strv_length (words), sizeof *words, compare_flags,
                       (gpointer)field->kind);

  for (int i = 0; takes_numbers (field) && words[i] != NULL; i++)
    {
      g_autofree char *word = words[i];

      words[i] = tidy_number (field, word);
    }

  return g_strjoinv (" ", words);
}

/* @text in the spelling of packs. What cannot be understood is left for the draft to object to. */
static char *
tidy_value (const SortieField *field, const char *text)
{
  if (field->type == SORTIE_FIELD_TEXT)
    return rejoin (text, WHITE_SPACE, " ");

  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE);
  g_autofree char *lower = g_utf8_strdown (plain, -1);
  g_autofree char *dashed =
      g_str_is_ascii (lower) ? g_strdup (lower) : replace_all ("[−‐‑‒–—]", lower, "-");
  g_autofree char *spaced = rejoin (dashed, takes_many (field) ? WHITE_SPACE ",;" : WHITE_SPACE,
                                    takes_many (field) || takes_numbers (field) ? " " : "-");

  if (field->type == SORTIE_FIELD_BOOL && g_strv_contains (yes_words, spaced))
    return g_strdup ("true");
  if (field->type == SORTIE_FIELD_BOOL && g_strv_contains (no_words, spaced))
    return g_strdup ("false");

  return unify (field, spaced);
}

/* What a value stands for when it is left out. */
static const char *
get_assumed (const SortieField *field)
{
  if (field->required || field->dash || takes_many (field))
    return "";
  if (field->type == SORTIE_FIELD_WORD)
    return field->kind->terms[0].id;
  if (field->type == SORTIE_FIELD_BOOL)
    return "false";

  return takes_numbers (field) ? "0" : "";
}

static gboolean
is_assumed (const SortieField *field, const char *value)
{
  return *value == '\0' || g_str_equal (value, get_assumed (field))
         || (field->dash && !field->required && !takes_many (field) && g_str_equal (value, "-"));
}

typedef char *(*ReadFunc) (SortieDraftCard *card, const char *path);

static char *
get_value (SortieDraftCard *card, const char *path, const SortieField *field, ReadFunc read)
{
  g_autofree char *text = read (card, path);
  g_autofree char *value = unify (field, text);

  return is_assumed (field, value) ? g_strdup (get_assumed (field)) : g_steal_pointer (&value);
}

/* The short form of a list of records: `so +2; stress +1 who=flight if=low,shaken`. A record is a
 * GStrv with a value for each field of its form. */

static SortieForm
get_item_form (const SortieCardColumn *column)
{
  SortieForm form = sortie_form_of (column->field->layout);

  return sortie_form_select (&form, column->rules);
}

/* How many of the first fields go without their names: an effect's kind and amount. */
static int
count_bare_fields (const SortieCardColumn *column)
{
  return column->field->layout == &sortie_effect_layout ? 2 : 0;
}

static void
append_value (GString *cell, const SortieField *field, const char *value, gboolean bare)
{
  g_autofree char *listed = takes_many (field) ? rejoin (value, " ", ",") : g_strdup (value);
  g_autoptr (GString) text = g_string_new (listed);

  if (!bare)
    g_string_append_printf (cell, "%s=", field->name);
  else if (takes_numbers (field) && g_ascii_isdigit (*value))
    g_string_append_c (cell, '+');

  if (strpbrk (text->str, " ;=\"") != NULL)
    {
      g_string_replace (text, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (text, '"'), '"');
    }

  g_string_append (cell, text->str);
}

static char *
format_items (const SortieCardColumn *column, const GPtrArray *items)
{
  SortieForm form = get_item_form (column);
  GString *cell = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      char **values = items->pdata[i];
      const char *separator = i > 0 ? "; " : "";

      for (int j = 0; j < form.n_fields; j++)
        if (!is_assumed (form.fields[j], values[j]))
          {
            append_value (g_string_append (cell, separator), form.fields[j], values[j],
                          j < count_bare_fields (column));
            separator = " ";
          }
    }

  return g_string_free (cell, FALSE);
}

static GPtrArray *
get_items (SortieDraftCard *card, const SortieCardColumn *column, ReadFunc read)
{
  SortieForm form = get_item_form (column);
  GPtrArray *items = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);
  int n_items = sortie_draft_card_count (card, column->path);

  for (int i = 0; i < n_items; i++)
    {
      GStrv values = g_new0 (char *, form.n_fields + 1);

      for (int j = 0; j < form.n_fields; j++)
        {
          g_autofree char *path =
              g_strdup_printf ("%s/%d/%s", column->path, i, form.fields[j]->name);

          values[j] = get_value (card, path, form.fields[j], read);
        }

      g_ptr_array_add (items, values);
    }

  return items;
}

/* Reads up to one of @stops that is not within quotation marks. NULL if those are not closed. */
static char *
scan_word (const char **text, const char *stops)
{
  g_autoptr (GString) word = g_string_new (NULL);
  gboolean quoted = FALSE;

  for (; **text != '\0' && (quoted || strchr (stops, **text) == NULL); (*text)++)
    if (**text != '"')
      g_string_append_c (word, **text);
    else if (quoted && (*text)[1] == '"')
      g_string_append_c (word, *(*text)++);
    else
      quoted = !quoted;

  return quoted ? NULL : g_strdup (word->str);
}

static char *
refuse_part (const SortieCardColumn *column, const SortieForm *form, const char *word)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (int i = count_bare_fields (column); i < form->n_fields; i++)
    sortie_choices_add (choices, form->fields[i]->name);

  /* Translators: %1$s is quoted from a cell, and %2$s is a list of ids. */
  return g_strdup_printf (_ ("“%1$s” has no place here. Put a semicolon between items, and write "
                             "each further part once, as name=value. The names are: %2$s."),
                          sortie_excerpt (word).text, choices->str);
}

/* Reads up to the next semicolon into @values, which are all empty. */
static char *
parse_item (const SortieCardColumn *column, const SortieForm *form, const char **text, GStrv values)
{
  int n_bare = 0;

  while (*(*text += strspn (*text, WHITE_SPACE)) != '\0' && **text != ';')
    {
      g_autofree char *word = scan_word (text, WHITE_SPACE ";=");
      gboolean named = **text == '=';
      int index = named || n_bare == count_bare_fields (column) ? -1 : n_bare++;

      *text += named ? 1 : 0;

      g_autofree char *value = named ? scan_word (text, WHITE_SPACE ";") : g_strdup (word);

      if (word == NULL || value == NULL)
        return g_strdup (_ ("A quotation mark is not closed."));

      for (int i = 0; named && i < form->n_fields; i++)
        if (g_ascii_strcasecmp (form->fields[i]->name, word) == 0)
          index = i;

      if (index < 0 || *values[index] != '\0')
        return refuse_part (column, form, word);

      g_free (values[index]);
      values[index] = tidy_value (form->fields[index], value);
    }

  return NULL;
}

static char *
parse_items (const SortieCardColumn *column, const char *text, GPtrArray *items)
{
  SortieForm form = get_item_form (column);

  while (*(text += strspn (text, WHITE_SPACE ";")) != '\0')
    {
      if ((int)items->len == column->field->capacity)
        /* Translators: %d is a number of effects, places or the like. */
        return g_strdup_printf (_ ("This cell has too many items. The most is %d."),
                                column->field->capacity);

      GStrv values = g_new0 (char *, form.n_fields + 1);

      for (int i = 0; i < form.n_fields; i++)
        values[i] = g_strdup ("");

      g_ptr_array_add (items, values);

      char *cause = parse_item (column, &form, &text, values);

      if (cause != NULL)
        return cause;
    }

  return NULL;
}

/* Adds the item that @column is in. It loses the draft's first values, which nobody has asked for.
 */
static void
make_item (SortieDraftCard *card, const SortieCardColumn *column)
{
  while (!sortie_card_column_applies (column, card))
    {
      SortieForm all = sortie_form_of (sortie_draft_card_find_field (card, column->list)->layout);
      SortieForm form = sortie_form_select (&all, column->rules);
      int item = sortie_draft_card_add_item (card, column->list);

      for (int i = 0; i < form.n_fields; i++)
        {
          g_autofree char *path =
              g_strdup_printf ("%s/%d/%s", column->list, item, form.fields[i]->name);

          sortie_draft_card_set (card, path, NULL);
        }
    }
}

static char *
set_items (SortieDraftCard *card, const SortieCardColumn *column, const char *text)
{
  SortieForm form = get_item_form (column);
  g_autoptr (GPtrArray) old_items = get_items (card, column, sortie_draft_card_get);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);
  gboolean none = g_ascii_strcasecmp (text, NO_ITEMS) == 0;
  char *cause = none ? NULL : parse_items (column, text, items);

  if (cause != NULL)
    return cause;
  if (*text != '\0')
    make_item (card, column);

  g_autofree char *old_cell = format_items (column, old_items);
  g_autofree char *cell = format_items (column, items);

  if (g_str_equal (old_cell, cell) && old_items->len == items->len)
    return NULL;

  sortie_draft_card_set (card, column->path, NULL);

  for (guint i = 0; i < items->len; i++)
    sortie_draft_card_add_item (card, column->path);

  for (guint i = 0; i < items->len; i++)
    for (int j = 0; j < form.n_fields; j++)
      {
        const char *value = ((char **)items->pdata[i])[j];
        g_autofree char *path = g_strdup_printf ("%s/%u/%s", column->path, i, form.fields[j]->name);

        sortie_draft_card_set (card, path, is_assumed (form.fields[j], value) ? NULL : value);
      }

  return NULL;
}

static char *
get_cell (SortieDraftCard *card, const SortieCardColumn *column, ReadFunc read)
{
  if (!sortie_card_column_applies (column, card))
    return g_strdup ("");
  if (column->field->type != SORTIE_FIELD_RECORD)
    return get_value (card, column->path, column->field, read);

  g_autoptr (GPtrArray) items = get_items (card, column, read);

  return items->len == 0 && column->list != NULL ? g_strdup (NO_ITEMS)
                                                 : format_items (column, items);
}

char *
sortie_cell_get (SortieDraftCard *card, const SortieCardColumn *column)
{
  return get_cell (card, column, sortie_draft_card_get);
}

char *
sortie_cell_get_shown (SortieDraftCard *card, const SortieCardColumn *column)
{
  return get_cell (card, column, sortie_draft_card_get_shown);
}

static gboolean
fits_xml (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if ((character < ' ' && strchr (WHITE_SPACE, *text) == NULL) || character == 0xfffe
          || character == 0xffff)
        return FALSE;
    }

  return TRUE;
}

static void
set_value (SortieDraftCard *card, const SortieCardColumn *column, const char *text)
{
  const SortieField *field = column->field;
  g_autofree char *value = tidy_value (field, text);

  if (*value != '\0')
    make_item (card, column);

  g_autofree char *stored = sortie_draft_card_get (card, column->path);
  g_autofree char *old_value = unify (field, stored);

  /* A pack cannot read all that a cell can, so such a spelling is replaced even by its equal. */
  gboolean is_misspelled =
      stored != NULL && takes_numbers (field)
      && strpbrk (stored, field->type == SORTIE_FIELD_INT ? ".," : ",") != NULL;
  gboolean is_same =
      is_assumed (field, value) ? is_assumed (field, old_value) : g_str_equal (value, old_value);

  if (!is_same || is_misspelled)
    sortie_draft_card_set (card, column->path, is_assumed (field, value) ? NULL : value);
}

char *
sortie_cell_set (SortieDraftCard *card, const SortieCardColumn *column, const char *text)
{
  SortieDraft *draft = sortie_draft_card_get_draft (card);
  char *cause = NULL;

  if (!fits_xml (text))
    return g_strdup (_ ("This cell holds a control character, which a card cannot keep."));

  sortie_draft_begin_group (draft);

  if (column->field->type == SORTIE_FIELD_RECORD)
    cause = set_items (card, column, text);
  else
    set_value (card, column, text);

  sortie_draft_end_group (draft);

  return cause;
}

gboolean
sortie_cell_is_figure (const SortieCardColumn *column, const char *cell)
{
  if (column->field->type == SORTIE_FIELD_BOOL)
    return g_str_equal (cell, "true") || g_str_equal (cell, "false");

  return takes_numbers (column->field)
         && g_ascii_string_to_signed (cell, 10, G_MININT, G_MAXINT, NULL, NULL);
}
