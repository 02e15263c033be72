/* The reader decides what is wrong. This file finds the field, and words it for a form. */
#include <glib/gi18n.h>

#include "files/card-reader.h"
#include "files/draft-private.h"

typedef struct
{
  SortieDraft *draft;
  SortieDraftCard *card;
  GPtrArray *faults;
} Check;

static void
free_fault (gpointer data)
{
  SortieDraftFault *fault = data;

  g_free (fault->path);
  g_free (fault->message);
  g_free (fault);
}

/* Takes over @message. */
static SortieDraftFault *
add_fault (const Check *check, const char *path, char *message)
{
  SortieDraftFault *fault = g_new0 (SortieDraftFault, 1);

  fault->card = check->card;
  fault->path = g_strdup (path);
  fault->message = message;
  g_ptr_array_add (check->faults, fault);

  return fault;
}

static char *
describe_value (const SortieField *field, const char *text)
{
  if (field->type == SORTIE_FIELD_INT)
    return g_strdup_printf (field->dash ? _ ("Enter a whole number from %1$d to %2$d, or a dash.")
                                        : _ ("Enter a whole number from %1$d to %2$d."),
                            field->min, field->max);
  if (field->type == SORTIE_FIELD_DECIMAL)
    return g_strdup_printf (_ ("Enter a number from %1$d to %2$d."), field->min, field->max);
  if (field->type == SORTIE_FIELD_TEXT)
    return g_strdup (_ ("This cannot be empty."));
  if (*text == '\0' || g_str_equal (text, SORTIE_BLANK_ITEM))
    return g_strdup (_ ("Choose one."));

  return g_strdup_printf (field->type == SORTIE_FIELD_CARD
                              /* Translators: %s is the id of a card. */
                              ? _ ("The card “%s” does not exist. Choose another.")
                              /* Translators: %s is quoted from a file. */
                              : _ ("“%s” is not one of the choices."),
                          sortie_excerpt (text).text);
}

static void
check_value (const Check *check, const SortieField *field, const char *path, const char *text)
{
  SortieScope scope = { check->draft->rules, check->draft->content };
  g_autofree gpointer scratch = g_malloc0 (field->size);
  g_autofree char *cause = sortie_value_parse (&scope, field, text, scratch);

  if (cause != NULL)
    add_fault (check, path, describe_value (field, text));
}

static void
check_count (const Check *check, const SortieField *field, const char *path, int count)
{
  int least = sortie_field_get_least (field);
  int most = sortie_field_get_most (field);

  if (count < least)
    add_fault (check, path,
               field->capacity == 0
                   ? g_strdup (_ ("This cannot be empty."))
                   : g_strdup_printf (ngettext ("This needs at least %d entry.",
                                                "This needs at least %d entries.", least),
                                      least));
  else if (count > most)
    add_fault (check, path,
               g_strdup_printf (ngettext ("This can have at most %d entry.",
                                          "This can have at most %d entries.", most),
                                most))
        ->stray = field->capacity == 0;
}

static void
check_attribute (const Check *check, const SortieField *field, const char *path, const char *text)
{
  gboolean flags = field->type == SORTIE_FIELD_FLAGS;

  if (field->capacity == 0 && (!flags || text == NULL))
    {
      g_autofree char *value = g_strstrip (g_strdup (text != NULL ? text : ""));

      if (text != NULL)
        check_value (check, field, path, value);
      else if (field->required)
        add_fault (check, path, describe_value (field, value));

      return;
    }

  g_auto (GStrv) items = sortie_split_items (text);

  for (int i = 0; items[i] != NULL; i++)
    {
      g_autofree char *item = flags ? g_strdup (path) : g_strdup_printf ("%s/%d", path, i);

      check_value (check, field, item, items[i]);
    }

  if (!flags)
    check_count (check, field, path, (int)g_strv_length (items));
}

static void
check_record (const Check *check, const SortieCardNode *record, const char *prefix)
{
  for (int i = 0; i < record->form.n_fields; i++)
    {
      const SortieField *field = record->form.fields[i];
      g_autofree char *path = g_strconcat (prefix, field->name, NULL);
      int count = 0;

      if (!sortie_field_is_element (field))
        {
          check_attribute (check, field, path,
                           sortie_node_get_attribute (record->node, field->name));
          continue;
        }

      SORTIE_EACH_ELEMENT (child, record->node)
        if (sortie_node_is (child, field->name) && count++ < sortie_field_get_most (field)
            && !field->prose)
          {
            SortieCardNode inner = sortie_card_node_enter (record, field, (xmlNode *)child);
            g_autofree char *inner_prefix = field->capacity > 0
                                                ? g_strdup_printf ("%s/%d/", path, count - 1)
                                                : g_strconcat (path, "/", NULL);

            check_record (check, &inner, inner_prefix);
          }

      check_count (check, field, path, count);
    }
}

static const SortieField *
find_field (const SortieCardNode *record, const xmlChar *name, gboolean element)
{
  int index = sortie_card_node_index (record, (const char *)name);

  return index >= 0 && sortie_field_is_element (record->form.fields[index]) == element
             ? record->form.fields[index]
             : NULL;
}

static gboolean
is_text (const xmlNode *node)
{
  return node->type == XML_TEXT_NODE && !xmlIsBlankNode (node);
}

static gboolean
is_repeated (const xmlNode *node)
{
  for (const xmlNode *earlier = node->prev; earlier != NULL; earlier = earlier->prev)
    if (sortie_node_is (earlier, sortie_node_get_name (node)))
      return TRUE;

  return FALSE;
}

/* Adds the attributes and children that have no place in @record, at any depth. */
static void
collect_strays (const SortieCardNode *record, gboolean prose, GPtrArray *strays)
{
  for (xmlAttr *attribute = record->node->properties; attribute != NULL;
       attribute = attribute->next)
    if (attribute->ns != NULL || find_field (record, attribute->name, FALSE) == NULL)
      g_ptr_array_add (strays, attribute);

  for (xmlNode *child = record->node->children; child != NULL; child = child->next)
    {
      if (!prose && is_text (child))
        g_ptr_array_add (strays, child);
      if (child->type != XML_ELEMENT_NODE)
        continue;

      const SortieField *field = find_field (record, child->name, TRUE);

      if (field == NULL || (field->capacity == 0 && is_repeated (child)))
        {
          g_ptr_array_add (strays, child);
          continue;
        }

      SortieCardNode inner = field->prose ? (SortieCardNode){ .node = child }
                                          : sortie_card_node_enter (record, field, child);

      collect_strays (&inner, field->prose, strays);
    }
}

/* @node is that of @card, or without a card the draft's strays. */
static GPtrArray *
list_strays (SortieDraftCard *card, xmlNode *node)
{
  SortieCardNode record =
      card != NULL ? sortie_draft_card_view (card, node) : (SortieCardNode){ .node = node };
  GPtrArray *strays = g_ptr_array_new ();

  if (node != NULL)
    collect_strays (&record, FALSE, strays);

  return strays;
}

static void
check_strays (const Check *check, xmlNode *node)
{
  g_autoptr (GPtrArray) strays = list_strays (check->card, node);

  for (guint i = 0; i < strays->len; i++)
    {
      const xmlNode *stray = strays->pdata[i];
      g_autofree char *text =
          g_strstrip (g_strdup ((const char *)(is_text (stray) ? stray->content : stray->name)));

      add_fault (check, NULL,
                 /* Translators: %s is quoted from a file. */
                 g_strdup_printf (_ ("The file has “%s” where the game has no use for it."),
                                  sortie_excerpt (text).text))
          ->stray = TRUE;
    }
}

static void
remove_strays (SortieDraft *self, SortieDraftCard *card, xmlNode **slot)
{
  xmlNode *copy = xmlDocCopyNode (*slot, self->store, TRUE);
  g_autoptr (GPtrArray) strays = list_strays (card, copy);

  for (guint i = 0; i < strays->len; i++)
    {
      xmlUnlinkNode (strays->pdata[i]);
      xmlFreeNode (strays->pdata[i]);
    }

  if (strays->len > 0)
    sortie_draft_replace (self, card, slot, copy);
  else
    xmlFreeNode (copy);
}

void
sortie_draft_remove_strays (SortieDraft *self)
{
  sortie_draft_begin_group (self);
  remove_strays (self, NULL, &self->strays);

  for (guint i = 0; i < self->cards->len; i++)
    remove_strays (self, self->cards->pdata[i], &SORTIE_DRAFT_CARD (self->cards->pdata[i])->own);

  sortie_draft_end_group (self);
}

static void
check_card (const Check *check)
{
  SortieDraftCard *card = check->card;
  SortieCardNode record = sortie_draft_card_view (card, card->own);
  const char *id = sortie_draft_card_get_id (card);
  guint n_before = check->faults->len;

  if (*id != '\0' && !sortie_id_is_valid (id))
    add_fault (check, "id",
               g_strdup_printf (_ ("An id is up to %d of the letters a to z, digits and hyphens."),
                                SORTIE_MAX_ID_LENGTH));
  else if (*id != '\0' && sortie_draft_find (check->draft, card->kind, id) != card)
    add_fault (check, "id", g_strdup (_ ("Another card has this id.")));

  check_record (check, &record, "");

  if (check->faults->len > n_before)
    g_hash_table_add (check->draft->unreadable,
                      (gpointer)sortie_content_find (check->draft->content, card->kind, id));

  check_strays (check, card->own);
}

/* The path of @member within @record, or NULL. */
static char *
find_member (const SortieRules *rules,
             const SortieLayout *layout,
             gconstpointer record,
             SortieSpan member)
{
  for (const SortieField *field = layout->fields; field < layout->fields + layout->n_fields;
       field++)
    {
      gsize extent = field->size * sortie_field_get_most (field);
      gsize offset = (guintptr)member.start - (guintptr)sortie_field_locate (field, record, 0);

      if (!sortie_rules_have (rules, field->only) || offset >= extent)
        continue;
      if (member.size == extent)
        return g_strdup (field->name);

      int index = (int)(offset / field->size);
      g_autofree char *item = field->capacity > 0 ? g_strdup_printf ("%s/%d", field->name, index)
                                                  : g_strdup (field->name);
      g_autofree char *inner =
          field->type == SORTIE_FIELD_RECORD && member.size < field->size ? find_member (
              rules, field->layout, sortie_field_locate (field, record, index), member)
                                                                          : NULL;

      return g_strjoin ("/", item, inner, NULL);
    }

  return NULL;
}

static void
note_objection (const SortieCard *card, SortieSpan member, const char *message, gpointer user_data)
{
  Check check = *(const Check *)user_data;
  g_autofree char *path =
      card != NULL ? find_member (check.draft->rules, card->term.kind->layout, card, member) : NULL;

  check.card =
      card != NULL ? sortie_draft_find (check.draft, card->term.kind, card->term.id) : NULL;
  add_fault (&check, path, g_strdup (message));
}

/* Fills the content as far as it can be read. */
static void
read_content (SortieDraft *self, GPtrArray *errors)
{
  const GPtrArray *built_in = sortie_draft_get_built_in_packs ();
  g_autoptr (GPtrArray) batches =
      g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_card_batch_free);
  SortieDocument own = { .name = self->name,
                         .faults = errors,
                         .xml = sortie_draft_assemble (self),
                         .type = SORTIE_FILE_PACK,
                         .rules = self->rules };

  own.root = xmlDocGetRootElement (own.xml);
  g_clear_pointer (&self->content, sortie_content_unref);
  self->content = sortie_content_new ();

  for (guint i = 0; i <= built_in->len; i++)
    {
      const SortieDocument *pack = i < built_in->len ? built_in->pdata[i] : &own;
      SortieReader reader = sortie_reader_for (pack, self->content);

      if (pack->rules == self->rules)
        g_ptr_array_add (batches, sortie_card_batch_declare (&reader, pack->root));
    }

  for (guint i = 0; i < batches->len; i++)
    sortie_card_batch_read (batches->pdata[i]);

  xmlFreeDoc (own.xml);
}

static gboolean
are_faults_equal (const GPtrArray *a, const GPtrArray *b)
{
  if (a == NULL || a->len != b->len)
    return FALSE;

  for (guint i = 0; i < a->len; i++)
    {
      const SortieDraftFault *first = a->pdata[i];
      const SortieDraftFault *second = b->pdata[i];

      if (first->card != second->card || g_strcmp0 (first->path, second->path) != 0
          || !g_str_equal (first->message, second->message))
        return FALSE;
    }

  return TRUE;
}

void
sortie_draft_check (SortieDraft *self)
{
  if (self->checked)
    return;

  g_autoptr (GPtrArray) errors = sortie_faults_new ();
  g_autoptr (GPtrArray) old = self->faults;
  Check check = { self, NULL, g_ptr_array_new_with_free_func (free_fault) };

  read_content (self, errors);
  g_hash_table_remove_all (self->unreadable);
  check_strays (&check, self->strays);

  for (guint i = 0; i < self->cards->len; i++)
    if (SORTIE_DRAFT_CARD (self->cards->pdata[i])->own != NULL)
      check_card (&(Check){ self, self->cards->pdata[i], check.faults });

  if (errors->len == 0)
    self->rules->check_content (self->content, note_objection, &check);
  else if (check.faults->len == 0)
    add_fault (&check, NULL, g_strdup (((const GError *)errors->pdata[0])->message));

  self->faults_differ |= !are_faults_equal (old, check.faults);
  self->faults = check.faults;
  self->checked = TRUE;
}

const GPtrArray *
sortie_draft_get_faults (SortieDraft *self)
{
  sortie_draft_check (self);

  return self->faults;
}

SortieContent *
sortie_draft_get_content (SortieDraft *self)
{
  return sortie_draft_get_faults (self)->len == 0 ? self->content : NULL;
}

static gboolean
is_within (const char *path, const char *outer)
{
  return path != NULL && g_str_has_prefix (path, outer)
         && (path[strlen (outer)] == '\0' || path[strlen (outer)] == '/');
}

const char *
sortie_draft_card_get_fault (SortieDraftCard *self, const char *path)
{
  const GPtrArray *faults = sortie_draft_get_faults (self->draft);

  for (guint i = 0; i < faults->len; i++)
    {
      const SortieDraftFault *fault = faults->pdata[i];

      if (fault->card == self && (path == NULL || is_within (fault->path, path)))
        return fault->message;
    }

  return NULL;
}

typedef struct
{
  GHashTable *unreadable;
  GHashTable *seen;
  gboolean sound;
} Reach;

static void
reach_card (const SortieCard *card, gpointer user_data)
{
  Reach *reach = user_data;

  if (g_hash_table_contains (reach->unreadable, card))
    reach->sound = FALSE;
  else if (g_hash_table_add (reach->seen, (gpointer)card))
    sortie_layout_foreach_card (card->term.kind->layout, card, reach_card, reach);
}

const SortieCard *
sortie_draft_card_read (SortieDraftCard *self, SortieContent **content)
{
  SortieDraft *draft = self->draft;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Reach reach = { draft->unreadable, seen, TRUE };

  sortie_draft_check (draft);

  const SortieCard *card =
      sortie_content_find (draft->content, self->kind, sortie_draft_card_get_id (self));

  if (card != NULL)
    reach_card (card, &reach);
  if (content != NULL)
    *content = draft->content;

  return reach.sound ? card : NULL;
}
