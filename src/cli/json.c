#include "cli/json.h"

void
sortie_json_print (JsonBuilder *builder, gboolean one_line)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *text = json_to_string (root, !one_line);

  g_print ("%s\n", text);
}

void
sortie_json_set_int (JsonBuilder *builder, const char *name, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (builder, name), value);
}

void
sortie_json_set_double (JsonBuilder *builder, const char *name, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (builder, name), value);
}

void
sortie_json_set_boolean (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, name), value);
}

static void
add_string (JsonBuilder *builder, const char *value)
{
  if (value != NULL)
    json_builder_add_string_value (builder, value);
  else
    json_builder_add_null_value (builder);
}

void
sortie_json_set_string (JsonBuilder *builder, const char *name, const char *value)
{
  add_string (json_builder_set_member_name (builder, name), value);
}

void
sortie_json_take_string (JsonBuilder *builder, const char *name, char *value)
{
  sortie_json_set_string (builder, name, value);
  g_free (value);
}

static void
add_ref (JsonBuilder *builder, SortieRef ref)
{
  SortieRefId id = sortie_ref_get_id (ref);

  add_string (builder, ref.term != NULL ? id.text : NULL);
}

void
sortie_json_set_ref (JsonBuilder *builder, const char *name, SortieRef ref)
{
  add_ref (json_builder_set_member_name (builder, name), ref);
}

void
sortie_json_open_array (JsonBuilder *builder, const char *name)
{
  json_builder_begin_array (json_builder_set_member_name (builder, name));
}

void
sortie_json_open_object (JsonBuilder *builder, const char *name)
{
  json_builder_begin_object (json_builder_set_member_name (builder, name));
}

static void
add_record (JsonBuilder *builder,
            const SortieRules *rules,
            const SortieLayout *layout,
            gconstpointer record)
{
  json_builder_begin_object (builder);
  sortie_json_set_fields (builder, rules, layout, record);
  json_builder_end_object (builder);
}

static void
add_flags (JsonBuilder *builder, const SortieKind *vocabulary, guint flags)
{
  json_builder_begin_array (builder);

  for (int i = 0; i < vocabulary->n_terms; i++)
    if (flags & (1U << i))
      add_string (builder, vocabulary->terms[i].id);

  json_builder_end_array (builder);
}

static void
add_value (JsonBuilder *builder,
           const SortieRules *rules,
           const SortieField *field,
           gconstpointer place)
{
  switch (field->type)
    {
    case SORTIE_FIELD_INT:
      if (field->dash && *(const int *)place == SORTIE_DASH)
        json_builder_add_null_value (builder);
      else
        json_builder_add_int_value (builder, *(const int *)place);
      break;
    case SORTIE_FIELD_DECIMAL:
      json_builder_add_double_value (builder, *(const double *)place);
      break;
    case SORTIE_FIELD_BOOL:
      json_builder_add_boolean_value (builder, *(const gboolean *)place);
      break;
    case SORTIE_FIELD_TEXT:
      add_string (builder, *(const char *const *)place);
      break;
    case SORTIE_FIELD_WORD:
      add_ref (builder, sortie_ref_word (field->kind, *(const int *)place));
      break;
    case SORTIE_FIELD_FLAGS:
      add_flags (builder, field->kind, *(const guint *)place);
      break;
    case SORTIE_FIELD_CARD:
      add_ref (builder, sortie_ref_card (*(const gconstpointer *)place));
      break;
    case SORTIE_FIELD_REF:
      add_ref (builder, *(const SortieRef *)place);
      break;
    case SORTIE_FIELD_RECORD:
      add_record (builder, rules, field->layout, place);
      break;
    }
}

void
sortie_json_set_fields (JsonBuilder *builder,
                        const SortieRules *rules,
                        const SortieLayout *layout,
                        gconstpointer record)
{
  for (int i = 0; i < layout->n_fields; i++)
    {
      const SortieField *field = &layout->fields[i];

      if (field->secret || !sortie_rules_have (rules, field->only))
        continue;

      g_autofree char *name = g_strdelimit (g_strdup (field->name), "-", '_');

      json_builder_set_member_name (builder, name);

      if (field->capacity > 0)
        json_builder_begin_array (builder);

      for (int j = 0; j < sortie_field_count (field, record); j++)
        add_value (builder, rules, field, sortie_field_locate (field, record, j));

      if (field->capacity > 0)
        json_builder_end_array (builder);
    }
}

/* One piece is an object, or null while it is empty; several are an array of those in use. */
static void
set_pieces (JsonBuilder *builder, const SortieRules *rules, const SortieSlot *slots, guint n_slots)
{
  json_builder_set_member_name (builder, slots->name);

  if (n_slots > 1)
    json_builder_begin_array (builder);

  for (guint i = 0; i < n_slots; i++)
    {
      const SortieLayout *layout = sortie_piece_get_layout (slots[i].piece);

      if (!sortie_layout_is_blank (layout, slots[i].piece))
        add_record (builder, rules, layout, slots[i].piece);
      else if (n_slots == 1)
        json_builder_add_null_value (builder);
    }

  if (n_slots > 1)
    json_builder_end_array (builder);
}

void
sortie_json_set_position (JsonBuilder *builder, const SortieGame *game)
{
  const SortieRules *rules = game->rules;
  const SortieSlot *slots = &g_array_index (game->slots, SortieSlot, 0);

  sortie_json_set_fields (builder, rules, sortie_piece_get_layout (game->root), game->root);

  for (guint first = 0, end = 0; first < game->slots->len; first = end)
    {
      while (end < game->slots->len && g_str_equal (slots[end].name, slots[first].name))
        end++;

      if (slots[first].piece != game->root)
        set_pieces (builder, rules, &slots[first], end - first);
    }
}
