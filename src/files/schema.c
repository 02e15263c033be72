#include "files/schema.h"

#include "core/game.h"
#include "files/games.h"
#include "files/lineup-private.h"
#include "files/save-parts.h"
#include "files/writer.h"

#define ID_PATTERN "[a-z0-9\\-]{1," G_STRINGIFY (SORTIE_MAX_ID_LENGTH) "}"
#define REF_PATTERN "[a-z0-9\\-]+:" ID_PATTERN "(#[0-9]+)?"

/* A vocabulary, or an element of some layout, that is spelled out once under @name. */
typedef struct
{
  char *name;
  const SortieKind *vocabulary;
  const SortieLayout *layout;
  const char *part; /* the vocabulary's id, or the element's name */
  const SortieRules *rules;
} Definition;

typedef struct
{
  SortieWriter *writer;
  GPtrArray *definitions;
  const SortieRules *rules;
} Schema;

static void
open_with (Schema *schema, const char *element, const char *attribute, const char *value)
{
  sortie_writer_open (schema->writer, element);
  sortie_writer_add_attribute (schema->writer, attribute, value);
}

static void
close_levels (Schema *schema, int n_levels)
{
  for (int i = 0; i < n_levels; i++)
    sortie_writer_close (schema->writer);
}

static void
add_empty (Schema *schema, const char *element)
{
  sortie_writer_open (schema->writer, element);
  close_levels (schema, 1);
}

static void
add_literal (Schema *schema, const char *value)
{
  sortie_writer_open (schema->writer, "value");
  sortie_writer_add_text (schema->writer, value);
  close_levels (schema, 1);
}

static void
add_parameter (Schema *schema, const char *name, const char *value)
{
  open_with (schema, "param", "name", name);
  sortie_writer_add_text (schema->writer, value);
  close_levels (schema, 1);
}

static void
add_number (Schema *schema, const char *type, const SortieField *field)
{
  g_autofree char *min = g_strdup_printf ("%d", field->min);
  g_autofree char *max = g_strdup_printf ("%d", field->max);

  if (field->dash)
    {
      sortie_writer_open (schema->writer, "choice");
      add_literal (schema, "-");
    }

  open_with (schema, "data", "type", type);
  add_parameter (schema, "minInclusive", min);
  add_parameter (schema, "maxInclusive", max);
  close_levels (schema, field->dash ? 2 : 1);
}

static void
add_token (Schema *schema, const char *pattern)
{
  open_with (schema, "data", "type", "token");
  add_parameter (schema, "pattern", pattern);
  close_levels (schema, 1);
}

static void
free_definition (gpointer data)
{
  Definition *definition = data;

  g_free (definition->name);
  g_free (definition);
}

/* Refers to @vocabulary or @layout. If it is new, it is named after @owner and @part. */
static void
add_reference (Schema *schema,
               const SortieKind *vocabulary,
               const SortieLayout *layout,
               const char *owner,
               const char *part)
{
  Definition *found = NULL;

  for (guint i = 0; i < schema->definitions->len; i++)
    {
      Definition *definition = schema->definitions->pdata[i];

      if (definition->vocabulary == vocabulary && definition->layout == layout
          && definition->rules == schema->rules && g_str_equal (definition->part, part))
        found = definition;
    }

  if (found == NULL)
    {
      found = g_new (Definition, 1);
      *found = (Definition){ g_strdup_printf ("%s.%s", owner, part), vocabulary, layout, part,
                             schema->rules };
      g_ptr_array_add (schema->definitions, found);
    }

  open_with (schema, "ref", "name", found->name);
  close_levels (schema, 1);
}

static void
add_value (Schema *schema, const SortieField *field, const char *owner)
{
  switch (field->type)
    {
    case SORTIE_FIELD_INT:
      add_number (schema, "integer", field);
      break;
    case SORTIE_FIELD_DECIMAL:
      add_number (schema, "double", field);
      break;
    case SORTIE_FIELD_BOOL:
      sortie_writer_open (schema->writer, "choice");
      add_literal (schema, "true");
      add_literal (schema, "false");
      close_levels (schema, 1);
      break;
    case SORTIE_FIELD_TEXT:
      if (field->capacity > 0)
        add_token (schema, "\\S+");
      else
        add_empty (schema, "text");
      break;
    case SORTIE_FIELD_WORD:
    case SORTIE_FIELD_FLAGS:
      add_reference (schema, field->kind, NULL, schema->rules->id, field->kind->id);
      break;
    case SORTIE_FIELD_CARD:
    case SORTIE_FIELD_REF:
      add_token (schema, field->kind != NULL ? ID_PATTERN : REF_PATTERN);
      break;
    case SORTIE_FIELD_RECORD:
      add_reference (schema, NULL, field->layout, owner, field->name);
      break;
    }
}

static void
add_holder (Schema *schema, const SortieField *field, const char *repetition, const char *owner)
{
  open_with (schema, field->prose ? "element" : "attribute", "name", field->name);

  if (repetition != NULL)
    {
      sortie_writer_open (schema->writer, "list");
      sortie_writer_open (schema->writer, repetition);
    }

  add_value (schema, field, owner);
  close_levels (schema, repetition != NULL ? 3 : 1);
}

/* RELAX NG cannot count, so the exact lengths of lists are left to the reader. */
static void
add_field (Schema *schema, const SortieField *field, const char *owner)
{
  gboolean needed = sortie_field_get_least (field) > 0;
  gboolean is_record = field->type == SORTIE_FIELD_RECORD;
  const char *wrapper = needed ? NULL : "optional";
  const char *repetition = NULL;

  if (field->capacity > 1 || field->type == SORTIE_FIELD_FLAGS)
    repetition = needed && field->capacity > 1 ? "oneOrMore" : "zeroOrMore";
  if (is_record && repetition != NULL)
    wrapper = repetition;
  if (wrapper != NULL)
    sortie_writer_open (schema->writer, wrapper);

  if (is_record)
    add_value (schema, field, owner);
  else
    add_holder (schema, field, repetition, owner);

  close_levels (schema, wrapper != NULL);
}

static void
add_fields (Schema *schema, const SortieForm *form, gboolean elements, const char *owner)
{
  int count = 0;

  for (int i = 0; i < form->n_fields; i++)
    count += sortie_field_is_element (form->fields[i]) == elements;

  if (count > 1)
    sortie_writer_open (schema->writer, "interleave");

  for (int i = 0; i < form->n_fields; i++)
    if (sortie_field_is_element (form->fields[i]) == elements)
      add_field (schema, form->fields[i], owner);

  close_levels (schema, count > 1);
}

/* Attributes have no order anyway. But unless they are interleaved, libxml2 tries every subset of
 * the optional ones, and takes minutes over a long campaign. */
static void
add_form (Schema *schema, SortieForm form, const char *owner)
{
  SortieForm own = sortie_form_select (&form, schema->rules);

  add_fields (schema, &own, FALSE, owner);
  add_fields (schema, &own, TRUE, owner);
}

static void
add_element (Schema *schema, const char *name, const SortieLayout *layout)
{
  g_autofree char *owner = g_strdup_printf ("%s.save", schema->rules->id);

  add_reference (schema, NULL, layout, owner, name);
}

static void
add_cards (Schema *schema, SortieFileType type)
{
  sortie_writer_open (schema->writer, "zeroOrMore");
  sortie_writer_open (schema->writer, "choice");

  for (const SortieKind *const *kind = schema->rules->card_kinds; *kind != NULL; kind++)
    {
      g_autofree char *owner = g_strdup_printf ("%s.%s", schema->rules->id, (*kind)->id);

      open_with (schema, "element", "name", (*kind)->id);
      add_form (schema, sortie_form_of_card (*kind, type), owner);
      close_levels (schema, 1);
    }

  close_levels (schema, 2);
}

static void
add_position (Schema *schema)
{
  g_autoptr (SortieContent) content = sortie_content_new ();
  g_autoptr (SortieGame) game = sortie_game_new_blank (schema->rules, content);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  open_with (schema, "element", "name", "position");
  sortie_writer_open (schema->writer, "oneOrMore");
  sortie_writer_open (schema->writer, "choice");

  for (guint i = 0; i < game->slots->len; i++)
    {
      const SortieSlot *slot = &g_array_index (game->slots, SortieSlot, i);

      if (g_hash_table_add (names, (gpointer)slot->name))
        add_element (schema, slot->name, sortie_piece_get_layout (slot->piece));
    }

  close_levels (schema, 3);
}

static void
add_list (Schema *schema, const char *name, const char *item, SortieForm form)
{
  g_autofree char *owner = g_strdup_printf ("%s.%s", schema->rules->id, name);

  open_with (schema, "element", "name", name);
  sortie_writer_open (schema->writer, "zeroOrMore");
  open_with (schema, "element", "name", item);
  add_form (schema, form, owner);
  close_levels (schema, 3);
}

static void
add_any_number (Schema *schema, const char *name, SortieForm form)
{
  sortie_writer_open (schema->writer, "zeroOrMore");
  open_with (schema, "element", "name", name);
  add_form (schema, form, schema->rules->id);
  close_levels (schema, 2);
}

static void
add_squadron_parts (Schema *schema)
{
  add_reference (schema, NULL, &sortie_lineup_layout, schema->rules->id, "plan");
  add_any_number (schema, "pilot", sortie_form_of_member ());
}

static void
add_save_parts (Schema *schema)
{
  add_element (schema, "summary", &sortie_saved_summary_layout);
  add_element (schema, "play", &sortie_saved_play_layout);

  open_with (schema, "element", "name", "cards");
  add_cards (schema, SORTIE_FILE_SAVE);
  close_levels (schema, 1);
  add_any_number (schema, "persona", sortie_form_of_part ());

  sortie_writer_open (schema->writer, "oneOrMore");
  open_with (schema, "element", "name", "chapter");
  add_position (schema);
  add_list (schema, "journal", "entry", sortie_form_of (&sortie_entry_layout));
  add_list (schema, "log", "event", sortie_form_of_event ());
  close_levels (schema, 2);

  add_element (schema, "bookmark", &sortie_saved_bookmark_layout);
  add_position (schema);
}

static void
add_root (Schema *schema, SortieFileType type)
{
  open_with (schema, "element", "name", sortie_file_type_get_root (type));

  open_with (schema, "attribute", "name", "format");
  add_literal (schema, G_STRINGIFY (SORTIE_FORMAT));
  close_levels (schema, 1);

  open_with (schema, "attribute", "name", "game");
  add_literal (schema, schema->rules->id);
  close_levels (schema, 1);

  if (type == SORTIE_FILE_PACK)
    {
      sortie_writer_open (schema->writer, "optional");
      open_with (schema, "attribute", "name", "name");
      close_levels (schema, 2);
    }

  if (type == SORTIE_FILE_PACK)
    add_cards (schema, type);
  else if (type == SORTIE_FILE_SAVE)
    add_save_parts (schema);
  else
    add_squadron_parts (schema);

  close_levels (schema, 1);
}

static void
add_definition (Schema *schema, const Definition *definition)
{
  schema->rules = definition->rules;
  open_with (schema, "define", "name", definition->name);

  if (definition->layout != NULL)
    {
      open_with (schema, "element", "name", definition->part);
      add_form (schema, sortie_form_of (definition->layout), definition->name);
    }
  else
    {
      sortie_writer_open (schema->writer, "choice");

      for (int i = 0; i < definition->vocabulary->n_terms; i++)
        if (sortie_rules_have (schema->rules, definition->vocabulary->terms[i].only))
          add_literal (schema, definition->vocabulary->terms[i].id);
    }

  close_levels (schema, 2);
}

/* untranslated: files never depend on the locale */
GBytes *
sortie_schema_generate (SortieFileType type)
{
  g_autoptr (GPtrArray) definitions = g_ptr_array_new_with_free_func (free_definition);
  g_autofree char *notice = g_strdup_printf (" Generated by `sortie-cli schema %s`; do not edit. ",
                                             sortie_file_type_get_root (type));
  Schema schema = { sortie_writer_new (NULL), definitions };

  sortie_writer_add_comment (schema.writer, notice);
  open_with (&schema, "grammar", "xmlns", "http://relaxng.org/ns/structure/1.0");
  sortie_writer_add_attribute (schema.writer, "datatypeLibrary",
                               "http://www.w3.org/2001/XMLSchema-datatypes");
  sortie_writer_open (schema.writer, "start");
  sortie_writer_open (schema.writer, "choice");

  for (int i = 0; (schema.rules = sortie_games[i]) != NULL; i++)
    if (type != SORTIE_FILE_SQUADRON || sortie_is_leader_game (schema.rules))
      add_root (&schema, type);

  close_levels (&schema, 2);

  /* The list grows while it is written out. */
  for (guint i = 0; i < definitions->len; i++)
    add_definition (&schema, definitions->pdata[i]);

  return sortie_writer_finish (schema.writer);
}
