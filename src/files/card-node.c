#include "files/card-node.h"

#include <libxml/chvalid.h>

#include "leader/words.h"

#define WHOLE (-1)

/* Where a path ends. The owner's node is NULL if a record on the way is left out. */
typedef struct
{
  SortieCardNode owner;
  const SortieField *field;
  int index;
} Place;

SortieCardNode
sortie_card_node_enter (const SortieCardNode *parent, const SortieField *field, xmlNode *child)
{
  SortieCardNode record = *parent;
  SortieForm form = sortie_form_of (field->layout);

  record.form = sortie_form_select (&form, parent->rules);
  record.node = child;

  return record;
}

int
sortie_card_node_index (const SortieCardNode *card, const char *name)
{
  for (int i = 0; i < card->form.n_fields; i++)
    if (g_str_equal (card->form.fields[i]->name, name))
      return i;

  return -1;
}

GStrv
sortie_split_items (const char *text)
{
  GStrv items = g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);
  GStrv end = items;

  for (GStrv item = items; *item != NULL; item++)
    if (**item != '\0')
      *end++ = *item;
    else
      g_free (*item);

  *end = NULL;

  return items;
}

char *
sortie_text_make_storable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *stored = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (stored,
                               character >= ' ' && xmlIsCharQ (character) ? character : ' ');
    }

  return g_string_free (stored, FALSE);
}

static xmlNode *
find_child (const xmlNode *parent, const SortieField *field, int index)
{
  SORTIE_EACH_ELEMENT (child, parent)
    if (sortie_node_is (child, field->name) && index-- == 0)
      return (xmlNode *)child;

  return NULL;
}

static void
delete_node (xmlNode *node)
{
  xmlUnlinkNode (node);
  xmlFreeNode (node);
}

static const char *
get_attribute (const SortieCardNode *owner, const SortieField *field)
{
  return owner->node != NULL ? sortie_node_get_attribute (owner->node, field->name) : NULL;
}

static void
set_attribute (const SortieCardNode *owner, const SortieField *field, const char *text)
{
  if (text != NULL && *text != '\0')
    xmlSetProp (owner->node, BAD_CAST field->name, BAD_CAST text);
  else
    xmlUnsetProp (owner->node, BAD_CAST field->name);
}

static GPtrArray *
get_items (const SortieCardNode *owner, const SortieField *field)
{
  g_autofree GStrv words = sortie_split_items (get_attribute (owner, field));
  GPtrArray *items = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (int i = 0; words[i] != NULL; i++)
    g_ptr_array_add (items, words[i]);

  return items;
}

static void
set_items (const SortieCardNode *owner, const SortieField *field, const GPtrArray *items)
{
  g_autofree char *text = items->len > 0 ? g_strjoinv (" ", (GStrv)items->pdata) : NULL;

  set_attribute (owner, field, text);
}

static int
count_values (const SortieCardNode *owner, const SortieField *field)
{
  int count = 0;

  if (sortie_field_is_element (field))
    {
      SORTIE_EACH_ELEMENT (child, owner->node)
        count += sortie_node_is (child, field->name);

      return count;
    }

  g_autoptr (GPtrArray) items = get_items (owner, field);

  return (int)(field->capacity > 0 ? items->len : MIN (items->len, 1));
}

/* Elements are kept in the order of the form, as the writer has them. */
static xmlNode *
append_child (const SortieCardNode *owner, const SortieField *field)
{
  xmlNode *added = xmlNewDocNode (owner->node->doc, NULL, BAD_CAST field->name, NULL);
  int count = count_values (owner, field);

  if (count > 0)
    return xmlAddNextSibling (find_child (owner->node, field, count - 1), added);

  SORTIE_EACH_ELEMENT (child, owner->node)
    if (sortie_card_node_index (owner, sortie_node_get_name (child))
        > sortie_card_node_index (owner, field->name))
      return xmlAddPrevSibling ((xmlNode *)child, added);

  return xmlAddChild (owner->node, added);
}

static char *
make_first_value (const SortieCardNode *owner, const SortieField *field)
{
  if (field->type == SORTIE_FIELD_INT || field->type == SORTIE_FIELD_DECIMAL)
    return g_strdup_printf ("%d", CLAMP (0, field->min, field->max));
  if (field->type == SORTIE_FIELD_BOOL)
    return g_strdup ("false");
  if (field->kind == NULL)
    return NULL;
  if (field->kind->layout != NULL)
    return g_strdup (owner->first_card (owner->user_data, field->kind));

  for (int i = 0; i < field->kind->n_terms; i++)
    if (sortie_rules_have (owner->rules, field->kind->terms[i].only))
      return g_strdup (field->kind->terms[i].id);

  return NULL;
}

static void
append_value (const SortieCardNode *owner, const SortieField *field)
{
  if (field->type == SORTIE_FIELD_RECORD)
    {
      SortieCardNode record = sortie_card_node_enter (owner, field, append_child (owner, field));

      sortie_card_node_fill (&record);
    }
  else if (!field->prose)
    {
      g_autoptr (GPtrArray) items = get_items (owner, field);
      char *value = make_first_value (owner, field);

      if (value != NULL || field->capacity > 0)
        g_ptr_array_add (items, value != NULL ? value : g_strdup (SORTIE_BLANK_ITEM));

      set_items (owner, field, items);
    }
}

static void
extend (const SortieCardNode *owner, const SortieField *field, int wanted)
{
  for (int count = count_values (owner, field); count < wanted; count++)
    append_value (owner, field);
}

void
sortie_card_node_fill (const SortieCardNode *card)
{
  for (int i = 0; i < card->form.n_fields; i++)
    {
      const SortieField *field = card->form.fields[i];

      /* Only an ace does without a pilot's six levels. */
      gboolean usual = g_str_equal (field->name, "level") && field->capacity == SORTIE_N_RANKS;

      extend (card, field, usual ? SORTIE_N_RANKS : sortie_field_get_least (field));
    }
}

/* With @create, the records on the way are made. */
static gboolean
resolve (const SortieCardNode *card, const char *path, gboolean create, Place *place)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);

  place->owner = *card;

  for (GStrv part = parts; *part != NULL;)
    {
      int position = sortie_card_node_index (&place->owner, *part++);
      guint64 number;

      if (position < 0)
        return FALSE;

      const SortieField *field = place->field = place->owner.form.fields[position];

      place->index = WHOLE;
      if (field->capacity > 0 && *part != NULL)
        {
          if (!g_ascii_string_to_unsigned (*part++, 10, 0, G_MAXINT16, &number, NULL))
            return FALSE;

          place->index = (int)number;
        }

      if (*part == NULL)
        return TRUE;
      if (field->type != SORTIE_FIELD_RECORD)
        return FALSE;

      int index = MAX (place->index, 0);

      if (create)
        extend (&place->owner, field, index + 1);

      place->owner = sortie_card_node_enter (&place->owner, field,
                                             find_child (place->owner.node, field, index));
    }

  return FALSE;
}

const SortieField *
sortie_card_node_find_field (const SortieCardNode *card, const char *path)
{
  Place place;

  return resolve (card, path, FALSE, &place) ? place.field : NULL;
}

static char *
join_items (const char *text)
{
  g_auto (GStrv) items = sortie_split_items (text);

  return items[0] != NULL ? g_strjoinv (" ", items) : NULL;
}

/* What is being typed keeps its spaces, but the layout of a file is no part of a value. */
static char *
get_value (const SortieCardNode *owner, const SortieField *field)
{
  if (!field->prose)
    {
      const char *text = get_attribute (owner, field);

      if (field->type != SORTIE_FIELD_TEXT)
        return join_items (text);

      return text != NULL && *text != '\0' ? g_strdup (text) : NULL;
    }

  xmlChar *content = xmlNodeGetContent (find_child (owner->node, field, 0));
  const char *text = content != NULL ? (const char *)content : "";
  char *value = *text == '\0' || strchr (text, '\n') != NULL ? join_items (text) : g_strdup (text);

  xmlFree (content);

  return value;
}

char *
sortie_card_node_get (const SortieCardNode *card, const char *path)
{
  Place place;

  if (!resolve (card, path, FALSE, &place) || place.field->type == SORTIE_FIELD_RECORD)
    return NULL;
  if (place.index == WHOLE)
    return get_value (&place.owner, place.field);

  g_autoptr (GPtrArray) items = get_items (&place.owner, place.field);

  if (place.index >= (int)items->len || g_str_equal (items->pdata[place.index], SORTIE_BLANK_ITEM))
    return NULL;

  return g_strdup (items->pdata[place.index]);
}

int
sortie_card_node_count (const SortieCardNode *card, const char *path)
{
  Place place;

  if (!resolve (card, path, FALSE, &place))
    return 0;

  int count = count_values (&place.owner, place.field);

  return place.index == WHOLE ? count : place.index < count;
}

/* The value, or what the reader assumes in its place. */
static char *
get_meaning (const SortieCardNode *owner, const SortieField *field)
{
  char *value = get_value (owner, field);

  if (value != NULL || field->required || field->capacity > 0)
    return value;

  switch (field->type)
    {
    case SORTIE_FIELD_INT:
    case SORTIE_FIELD_DECIMAL:
      return g_strdup (field->dash ? "-" : "0");
    case SORTIE_FIELD_BOOL:
      return g_strdup ("false");
    case SORTIE_FIELD_WORD:
      return g_strdup (field->kind->terms[0].id);
    default:
      return NULL;
    }
}

static gboolean
is_field_equal (const SortieCardNode *a, const SortieCardNode *b, const SortieField *field)
{
  if (field->type != SORTIE_FIELD_RECORD)
    {
      g_autofree char *first = get_meaning (a, field);
      g_autofree char *second = get_meaning (b, field);

      return g_strcmp0 (first, second) == 0;
    }

  int count = count_values (a, field);

  if (count != count_values (b, field))
    return FALSE;

  for (int i = 0; i < count; i++)
    {
      SortieCardNode record = sortie_card_node_enter (a, field, find_child (a->node, field, i));

      if (!sortie_card_node_equal (&record, find_child (b->node, field, i)))
        return FALSE;
    }

  return TRUE;
}

gboolean
sortie_card_node_equal (const SortieCardNode *card, xmlNode *other)
{
  SortieCardNode twin = *card;

  twin.node = other;

  for (int i = 0; i < card->form.n_fields; i++)
    if (!is_field_equal (card, &twin, card->form.fields[i]))
      return FALSE;

  return TRUE;
}

static void
set_item (const Place *place, const char *text)
{
  g_autofree char *word = join_items (text);

  if (word != NULL)
    extend (&place->owner, place->field, place->index + 1);

  g_autoptr (GPtrArray) items = get_items (&place->owner, place->field);

  if (place->index >= (int)items->len)
    return;

  /* A space would make two items of one. */
  g_free (items->pdata[place->index]);
  items->pdata[place->index] = word != NULL
                                   ? g_strdelimit (g_steal_pointer (&word), " ", '_')
                                   : g_strdup (place->field->dash ? "-" : SORTIE_BLANK_ITEM);
  set_items (&place->owner, place->field, items);
}

static void
set_element (const Place *place, const char *text)
{
  xmlNode *child;

  while ((child = find_child (place->owner.node, place->field, MAX (place->index, 0))) != NULL)
    {
      delete_node (child);
      if (place->index != WHOLE)
        return;
    }

  if (place->field->prose && *text != '\0')
    xmlNodeAddContent (append_child (&place->owner, place->field), BAD_CAST text);
}

/* Leaves out the optional records around @path that have nothing left in them. */
static void
prune (const SortieCardNode *card, const char *path)
{
  g_autofree char *outer = g_strdup (path);
  Place place;

  for (char *slash; (slash = strrchr (outer, '/')) != NULL;)
    {
      *slash = '\0';
      if (!resolve (card, outer, FALSE, &place) || place.field->capacity > 0
          || place.field->required)
        continue;

      xmlNode *record = find_child (place.owner.node, place.field, 0);

      if (record != NULL && record->properties == NULL && xmlFirstElementChild (record) == NULL)
        delete_node (record);
    }
}

void
sortie_card_node_set (const SortieCardNode *card, const char *path, const char *text)
{
  g_autofree char *stored = sortie_text_make_storable (text != NULL ? text : "");
  Place place;

  if (!resolve (card, path, *stored != '\0', &place) || place.owner.node == NULL)
    return;

  if (sortie_field_is_element (place.field))
    set_element (&place, stored);
  else if (place.index != WHOLE)
    set_item (&place, stored);
  else
    set_attribute (&place.owner, place.field, stored);

  prune (card, path);
}

void
sortie_card_node_add_item (const SortieCardNode *card, const char *path)
{
  int count = sortie_card_node_count (card, path);
  Place place;

  if (resolve (card, path, TRUE, &place))
    extend (&place.owner, place.field, place.field->capacity > 0 ? count + 1 : 1);
}

void
sortie_card_node_move_item (const SortieCardNode *card, const char *path, int from, int to)
{
  int count = sortie_card_node_count (card, path);
  Place place;

  if (from < 0 || from >= count || to >= count || from == to
      || !resolve (card, path, FALSE, &place))
    return;

  if (sortie_field_is_element (place.field))
    {
      xmlNode *item = find_child (place.owner.node, place.field, from);

      if (to < 0)
        delete_node (item);
      else if (to < from)
        xmlAddPrevSibling (find_child (place.owner.node, place.field, to), item);
      else
        xmlAddNextSibling (find_child (place.owner.node, place.field, to), item);
    }
  else
    {
      g_autoptr (GPtrArray) items = get_items (&place.owner, place.field);
      g_autofree char *item = g_ptr_array_steal_index (items, from);

      if (to >= 0)
        g_ptr_array_insert (items, to, g_steal_pointer (&item));

      set_items (&place.owner, place.field, items);
    }

  prune (card, path);
}

gboolean
sortie_card_node_redirect (const SortieCardNode *card,
                           const SortieKind *kind,
                           const char *old_id,
                           const char *new_id)
{
  gboolean found = FALSE;

  for (int i = 0; i < card->form.n_fields; i++)
    {
      const SortieField *field = card->form.fields[i];

      if (field->type == SORTIE_FIELD_RECORD)
        for (int j = count_values (card, field) - 1; j >= 0; j--)
          {
            SortieCardNode record =
                sortie_card_node_enter (card, field, find_child (card->node, field, j));

            found |= sortie_card_node_redirect (&record, kind, old_id, new_id);
          }

      if (field->type != SORTIE_FIELD_CARD || field->kind != kind)
        continue;

      g_autoptr (GPtrArray) items = get_items (card, field);

      for (guint j = 0; j < items->len; j++)
        if (g_str_equal (items->pdata[j], old_id))
          {
            g_free (items->pdata[j]);
            items->pdata[j] = g_strdup (new_id);
            set_items (card, field, items);
            found = TRUE;
          }
    }

  return found;
}
