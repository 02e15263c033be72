#include "files/value.h"

#include <glib/gi18n.h>

#include "files/faults.h"

#define MAX_COUNTER_NUMBER 9999

static char *
parse_int (const SortieField *field, const char *text, int *place)
{
  gint64 number = SORTIE_DASH;

  if ((field->dash && g_str_equal (text, "-"))
      || g_ascii_string_to_signed (text, 10, field->min, field->max, &number, NULL))
    {
      *place = (int)number;
      return NULL;
    }

  return g_strdup_printf (
      field->dash
          /* Translators: %1$s is an XML attribute, and %4$s the value that the file gives it. */
          ? _ ("“%1$s” takes a whole number from %2$d to %3$d or a dash (-), not “%4$s”.")
          /* Translators: %1$s is an XML attribute, and %4$s the value that the file gives it. */
          : _ ("“%1$s” takes a whole number from %2$d to %3$d, not “%4$s”."),
      field->name, field->min, field->max, sortie_excerpt (text).text);
}

static char *
parse_decimal (const SortieField *field, const char *text, double *place)
{
  char *end;

  *place = g_ascii_strtod (text, &end);
  if (end > text && *end == '\0' && *place >= field->min && *place <= field->max)
    return NULL;

  return g_strdup_printf (
      /* Translators: %1$s is an XML attribute, %4$s its value. Files use a point everywhere. */
      _ ("“%1$s” takes a number from %2$d to %3$d, with a point before any decimals, not “%4$s”."),
      field->name, field->min, field->max, sortie_excerpt (text).text);
}

static char *
refuse_word (const SortieField *field, const char *text, const char *choices)
{
  /* Translators: %1$s is an XML attribute, %2$s its value in the file, %3$s a list of ids. */
  return g_strdup_printf (_ ("“%1$s” cannot be “%2$s”. The choices are: %3$s."), field->name,
                          sortie_excerpt (text).text, choices);
}

static char *
parse_bool (const SortieField *field, const char *text, gboolean *place)
{
  *place = g_str_equal (text, "true");

  return *place || g_str_equal (text, "false") ? NULL : refuse_word (field, text, "true, false");
}

static char *
parse_word (const SortieScope *scope,
            const SortieField *field,
            const SortieKind *vocabulary,
            const char *text,
            int *place)
{
  int word = sortie_kind_find_word (vocabulary, text);

  if (word >= 0 && sortie_rules_have (scope->rules, vocabulary->terms[word].only))
    {
      *place = word;
      return NULL;
    }

  g_autofree char *choices = sortie_choices_of (scope->rules, vocabulary);

  return refuse_word (field, text, choices);
}

static char *
parse_flag (const SortieScope *scope, const SortieField *field, const char *text, guint *place)
{
  int word = 0;
  char *cause = parse_word (scope, field, field->kind, text, &word);

  if (cause == NULL)
    *place |= 1U << word;

  return cause;
}

static char *
parse_term (const SortieScope *scope,
            const SortieField *field,
            const SortieKind *kind,
            const char *id,
            const SortieTerm **place)
{
  if (kind->layout == NULL)
    {
      int word = 0;
      char *cause = parse_word (scope, field, kind, id, &word);

      *place = &kind->terms[word];
      return cause;
    }

  *place = sortie_content_find (scope->content, kind, id);
  if (*place != NULL)
    return NULL;

  /* Translators: %1$s is an XML attribute, %2$s an id, %3$s an XML element such as “pilot”. */
  return g_strdup_printf (_ ("“%1$s” names “%2$s”, but no <%3$s> has that id."), field->name,
                          sortie_excerpt (id).text, kind->id);
}

static char *
refuse_ref (const SortieField *field, const char *text)
{
  /* Translators: %1$s is an XML attribute, and %2$s the value that the file gives it. */
  return g_strdup_printf (_ ("“%1$s” cannot name “%2$s” in this game."), field->name,
                          sortie_excerpt (text).text);
}

/* `kind:id`, or `kind:id#number`. */
static char *
parse_ref (const SortieScope *scope, const SortieField *field, const char *text, SortieRef *place)
{
  g_autofree char *kind_id = g_strdup (text);
  char *id = strchr (kind_id, ':');
  guint64 number = 0;

  if (id == NULL)
    return refuse_ref (field, text);

  *id++ = '\0';

  const SortieKind *kind = sortie_rules_find_kind (scope->rules, kind_id);
  char *mark = strchr (id, '#');

  if (kind == NULL
      || (mark != NULL
          && !g_ascii_string_to_unsigned (mark + 1, 10, 1, MAX_COUNTER_NUMBER, &number, NULL)))
    return refuse_ref (field, text);

  if (mark != NULL)
    *mark = '\0';

  place->number = (int)number;

  return parse_term (scope, field, kind, id, &place->term);
}

static char *
parse_card (const SortieScope *scope,
            const SortieField *field,
            const char *text,
            const SortieTerm **place)
{
  if (field->kind != NULL)
    return parse_term (scope, field, field->kind, text, place);

  SortieRef ref = SORTIE_NOTHING;
  char *cause = parse_ref (scope, field, text, &ref);

  *place = ref.term;

  if (cause == NULL && (ref.term == NULL || ref.term->kind->layout == NULL || ref.number != 0))
    return refuse_ref (field, text);

  return cause;
}

/* White space is tidied as gettext does when it extracts a text, so that the two agree. */
static char *
parse_text (const SortieScope *scope,
            const SortieField *field,
            const char *text,
            const char **place)
{
  g_autofree char *tidy = g_strstrip (g_strdelimit (g_strdup (text), "\t\r\n", ' '));
  char *end = tidy;

  for (const char *next = tidy; *next != '\0'; next++)
    if (next[0] != ' ' || next[1] != ' ')
      *end++ = *next;

  *end = '\0';

  if (end > tidy)
    *place = sortie_content_keep_text (scope->content, tidy);
  else if (field->required)
    /* Translators: %s is an XML attribute. */
    return g_strdup_printf (_ ("“%s” cannot be empty."), field->name);

  return NULL;
}

char *
sortie_value_parse (const SortieScope *scope,
                    const SortieField *field,
                    const char *text,
                    gpointer place)
{
  switch (field->type)
    {
    case SORTIE_FIELD_INT:
      return parse_int (field, text, place);
    case SORTIE_FIELD_DECIMAL:
      return parse_decimal (field, text, place);
    case SORTIE_FIELD_BOOL:
      return parse_bool (field, text, place);
    case SORTIE_FIELD_TEXT:
      return parse_text (scope, field, text, place);
    case SORTIE_FIELD_WORD:
      return parse_word (scope, field, field->kind, text, place);
    case SORTIE_FIELD_FLAGS:
      return parse_flag (scope, field, text, place);
    case SORTIE_FIELD_CARD:
      return parse_card (scope, field, text, place);
    case SORTIE_FIELD_REF:
      return parse_ref (scope, field, text, place);
    case SORTIE_FIELD_RECORD:
      break;
    }

  g_return_val_if_reached (NULL);
}

static void
format_int (const SortieField *field, int number, GString *text)
{
  /* A tally that play has taken past its range stops there, so that the file can be read again. */
  if (field->dash && number == SORTIE_DASH)
    g_string_append_c (text, '-');
  else
    g_string_append_printf (text, "%d", CLAMP (number, field->min, field->max));
}

static void
format_flags (const SortieKind *vocabulary, guint flags, GString *text)
{
  const char *separator = "";

  for (int i = 0; i < vocabulary->n_terms; i++)
    if (flags & (1U << i))
      {
        g_string_append_printf (text, "%s%s", separator, vocabulary->terms[i].id);
        separator = " ";
      }
}

static void
format_ref (SortieRef ref, gboolean with_kind, GString *text)
{
  if (with_kind)
    g_string_append_c (g_string_append (text, ref.term->kind->id), ':');

  g_string_append (text, ref.term->id);

  if (ref.number > 0)
    g_string_append_printf (text, "#%d", ref.number);
}

void
sortie_value_format (const SortieField *field, gconstpointer place, GString *text)
{
  char decimal[G_ASCII_DTOSTR_BUF_SIZE];

  switch (field->type)
    {
    case SORTIE_FIELD_INT:
      format_int (field, *(const int *)place, text);
      break;
    case SORTIE_FIELD_DECIMAL:
      g_string_append (text,
                       g_ascii_formatd (decimal, sizeof decimal, "%.15g", *(const double *)place));
      break;
    case SORTIE_FIELD_BOOL:
      g_string_append (text, *(const gboolean *)place ? "true" : "false");
      break;
    case SORTIE_FIELD_TEXT:
      g_string_append (text, *(const char *const *)place);
      break;
    case SORTIE_FIELD_WORD:
      g_string_append (text, field->kind->terms[*(const int *)place].id);
      break;
    case SORTIE_FIELD_FLAGS:
      format_flags (field->kind, *(const guint *)place, text);
      break;
    case SORTIE_FIELD_CARD:
      format_ref (sortie_ref_card (*(const gconstpointer *)place), field->kind == NULL, text);
      break;
    case SORTIE_FIELD_REF:
      format_ref (*(const SortieRef *)place, TRUE, text);
      break;
    case SORTIE_FIELD_RECORD:
      g_return_if_reached ();
    }
}
