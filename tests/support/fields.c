#include "support/fields.h"

#include "files/value.h"

typedef struct
{
  const SortieField *field;
  gpointer owner;
} Place;

static Record
enter (Place place, int index)
{
  return (Record){ place.field->layout, sortie_field_locate (place.field, place.owner, index) };
}

/* A record's own fields come before those of the records within it. */
static Place
search (Record record, const char *name)
{
  Record pending[32] = { record };
  gsize n_pending = 1;

  for (gsize next = 0; next < n_pending; next++)
    for (int i = 0; i < pending[next].layout->n_fields; i++)
      {
        Place place = { &pending[next].layout->fields[i], pending[next].data };

        if (g_str_equal (place.field->name, name)
            && sortie_rules_have (cards_get_rules (), place.field->only))
          return place;

        if (place.field->type == SORTIE_FIELD_RECORD && place.field->capacity == 0
            && n_pending < G_N_ELEMENTS (pending))
          pending[n_pending++] = enter (place, 0);
      }

  g_error ("There is no field “%s”", name);
}

Record
record_find (Record record, const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, ".", -1);

  for (char **name = names; *name != NULL; name++)
    {
      Place place = search (record, *name);

      record =
          enter (place, place.field->capacity > 0 ? (int)g_ascii_strtoll (*++name, NULL, 10) : 0);
    }

  return record;
}

typedef struct
{
  Place place;
  gboolean counts;
  const char *value;
} Clause;

/* Cuts @text up. */
static Clause
parse_clause (Record record, char *text)
{
  Clause clause = { .value = *text == '!' ? "false" : "true" };
  char *name = text + (*text == '!');
  char *equals = strchr (name, '=');

  if (equals != NULL)
    {
      clause.value = equals + 1;
      clause.counts = equals[-1] == '#';
      equals[-clause.counts] = '\0';
    }

  char *dot = strrchr (name, '.');

  if (dot != NULL)
    {
      *dot = '\0';
      record = record_find (record, name);
      name = dot + 1;
    }

  clause.place = search (record, name);

  return clause;
}

static void
assign (const Clause *clause, SortieContent *content)
{
  const SortieScope scope = { cards_get_rules (), content };
  const SortieField *field = clause->place.field;
  g_auto (GStrv) values = g_strsplit (clause->value, ",", -1);

  if (field->capacity > 0)
    G_STRUCT_MEMBER (int, clause->place.owner, field->count_offset) =
        clause->counts ? (int)g_ascii_strtoll (clause->value, NULL, 10)
                       : (int)g_strv_length (values);

  if (clause->counts)
    return;

  memset (sortie_field_locate (field, clause->place.owner, 0), 0,
          field->size * MAX (field->capacity, 1));

  for (int i = 0; values[i] != NULL; i++)
    {
      gpointer value =
          sortie_field_locate (field, clause->place.owner, field->capacity > 0 ? i : 0);

      g_assert_cmpstr (sortie_value_parse (&scope, field, values[i], value), ==, NULL);
    }
}

void
record_set (Record record, const char *fields, SortieContent *content)
{
  g_auto (GStrv) texts = g_strsplit (fields, " ", -1);

  for (char **text = texts; *text != NULL; text++)
    if (**text != '\0')
      {
        Clause clause = parse_clause (record, *text);

        assign (&clause, content);
      }
}

static void
append_value (GString *text, const SortieField *field, gconstpointer value)
{
  SortieRefId id;

  if (field->type == SORTIE_FIELD_REF)
    id = sortie_ref_get_id (*(const SortieRef *)value);
  else if (field->type == SORTIE_FIELD_CARD)
    id = sortie_ref_get_id (sortie_ref_card (*(const gconstpointer *)value));
  else
    {
      sortie_value_format (field, value, text);
      return;
    }

  g_string_append (text, id.text);
}

static char *
format_actual (const Clause *clause)
{
  const SortieField *field = clause->place.field;
  int count = sortie_field_count (field, clause->place.owner);

  if (clause->counts)
    return g_strdup_printf ("%d", count);

  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      g_string_append (text, i > 0 ? "," : "");
      append_value (text, field, sortie_field_locate (field, clause->place.owner, i));
    }

  return g_string_free (text, FALSE);
}

char *
record_compare (Record record, const char *fields)
{
  g_auto (GStrv) texts = g_strsplit (fields, " ", -1);

  for (char **text = texts; *text != NULL; text++)
    {
      Clause clause = parse_clause (record, *text);
      g_autofree char *actual = format_actual (&clause);

      if (!g_str_equal (actual, clause.value))
        return g_strdup_printf ("%s is “%s”, not “%s”", clause.place.field->name, actual,
                                clause.value);
    }

  return NULL;
}
