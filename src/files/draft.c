#include "files/draft-private.h"
#include "files/library-private.h"
#include "files/translation.h"

enum
{
  PROP_NAME = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;
static guint faults_changed_signal;

G_DEFINE_FINAL_TYPE (SortieDraft, sortie_draft, G_TYPE_OBJECT)

const GPtrArray *
sortie_draft_get_built_in_packs (void)
{
  static GPtrArray *packs;
  static GPtrArray *faults;

  if (packs == NULL)
    {
      faults = sortie_faults_new ();
      packs = sortie_packs_new_built_in (faults);
    }

  return packs;
}

static const SortieKind *
find_card_kind (SortieDraft *self, const xmlNode *node)
{
  const SortieKind *kind = node->type == XML_ELEMENT_NODE
                               ? sortie_rules_find_kind (self->rules, sortie_node_get_name (node))
                               : NULL;

  return kind != NULL && kind->layout != NULL ? kind : NULL;
}

SortieDraftCard *
sortie_draft_append_card (SortieDraft *self, const SortieKind *kind)
{
  SortieDraftCard *card = g_object_new (SORTIE_TYPE_DRAFT_CARD, NULL);

  card->draft = self;
  card->kind = kind;
  g_ptr_array_add (self->cards, card);

  return card;
}

xmlNode *
sortie_draft_copy_node (SortieDraft *self, xmlNode *node)
{
  return xmlDocCopyNode (node, self->store, TRUE);
}

SortieDraft *
sortie_draft_new (const SortieRules *rules)
{
  SortieDraft *self = g_object_new (SORTIE_TYPE_DRAFT, NULL);
  const GPtrArray *packs = sortie_draft_get_built_in_packs ();

  self->rules = rules;
  sortie_offer_built_in_texts ();

  for (guint i = 0; i < packs->len; i++)
    {
      const SortieDocument *pack = packs->pdata[i];

      if (pack->rules == rules)
        SORTIE_EACH_ELEMENT (node, pack->root)
          sortie_draft_append_card (self, find_card_kind (self, node))->built_in = (xmlNode *)node;
    }

  return self;
}

static void
take_card (SortieDraft *self, const SortieKind *kind, xmlNode *node)
{
  const char *id = sortie_node_get_attribute (node, "id");
  SortieDraftCard *card = sortie_draft_find (self, kind, id);

  if (card == NULL || card->own != NULL)
    card = sortie_draft_append_card (self, kind);

  card->own = sortie_draft_copy_node (self, node);
  sortie_draft_index_card (self, card);
}

/* Takes over @document, which is NULL if @faults say why. */
static SortieDraft *
open_document (SortieDocument *document, const GPtrArray *faults, GError **error)
{
  g_autoptr (SortieDocument) pack = document;

  if (pack == NULL || !sortie_document_require (pack, SORTIE_FILE_PACK))
    {
      sortie_faults_propagate (faults, error);
      return NULL;
    }

  SortieDraft *self = sortie_draft_new (pack->rules);
  const char *name = sortie_node_get_attribute (pack->root, "name");

  sortie_draft_set_name (self, name != NULL ? name : "");
  self->strays = xmlNewDocNode (self->store, NULL, BAD_CAST "pack", NULL);

  for (xmlNode *node = pack->root->children; node != NULL; node = node->next)
    if (find_card_kind (self, node) != NULL)
      take_card (self, find_card_kind (self, node), node);
    else if (!xmlIsBlankNode (node))
      xmlAddChild (self->strays, sortie_draft_copy_node (self, node));

  return self;
}

SortieDraft *
sortie_draft_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();

  return open_document (sortie_document_load (path, faults), faults, error);
}

SortieDraft *
sortie_draft_parse (GBytes *xml, const char *name, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();

  return open_document (sortie_document_parse (xml, name, faults), faults, error);
}

SortieDraft *
sortie_draft_duplicate (SortieDraft *self)
{
  SortieDraft *twin = sortie_draft_new (self->rules);

  sortie_draft_set_name (twin, self->name);
  twin->strays = xmlDocCopyNode (self->strays, twin->store, TRUE);

  for (guint i = 0; i < self->cards->len; i++)
    {
      SortieDraftCard *card = self->cards->pdata[i];

      if (card->own != NULL)
        take_card (twin, card->kind, card->own);
    }

  return twin;
}

xmlDoc *
sortie_draft_assemble (SortieDraft *self)
{
  xmlDoc *xml = xmlNewDoc (BAD_CAST "1.0");
  xmlNode *root = self->strays != NULL ? xmlDocCopyNode (self->strays, xml, TRUE)
                                       : xmlNewDocNode (xml, NULL, BAD_CAST "pack", NULL);

  xmlDocSetRootElement (xml, root);
  xmlSetProp (root, BAD_CAST "game", BAD_CAST self->rules->id);
  xmlSetProp (root, BAD_CAST "format", BAD_CAST G_STRINGIFY (SORTIE_FORMAT));
  if (*self->name != '\0')
    xmlSetProp (root, BAD_CAST "name", BAD_CAST self->name);

  for (guint i = 0; i < self->cards->len; i++)
    {
      SortieDraftCard *card = self->cards->pdata[i];

      if (card->own != NULL)
        xmlAddChild (root, xmlDocCopyNode (card->own, xml, TRUE));
    }

  return xml;
}

GBytes *
sortie_draft_serialize (SortieDraft *self)
{
  xmlDoc *xml = sortie_draft_assemble (self);
  xmlChar *text;
  int size;

  xmlDocDumpFormatMemoryEnc (xml, &text, &size, "UTF-8", TRUE);
  xmlFreeDoc (xml);

  return g_bytes_new_with_free_func (text, size, xmlFree, text);
}

gboolean
sortie_draft_save (SortieDraft *self, const char *path, GError **error)
{
  g_autoptr (GBytes) xml = sortie_draft_serialize (self);

  return sortie_disk_replace_document (path, NULL, xml, error);
}

const SortieRules *
sortie_draft_get_rules (SortieDraft *self)
{
  return self->rules;
}

const char *
sortie_draft_get_name (SortieDraft *self)
{
  return self->name;
}

void
sortie_draft_set_name (SortieDraft *self, const char *name)
{
  g_autofree char *old = self->name;

  self->name = g_strstrip (sortie_text_make_storable (name));
  if (!g_str_equal (old, self->name))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

static void
update_list (SortieDraft *self, const SortieKind *kind, GListStore *list)
{
  guint position = 0;

  for (guint i = 0; i < self->cards->len; i++)
    {
      SortieDraftCard *card = self->cards->pdata[i];

      if (card->kind != kind)
        continue;

      g_autoptr (SortieDraftCard) listed = g_list_model_get_item (G_LIST_MODEL (list), position);
      gboolean exists = sortie_draft_card_get_node (card) != NULL;

      if (exists && listed != card)
        g_list_store_insert (list, position, card);
      else if (!exists && listed == card)
        g_list_store_remove (list, position);

      position += exists;
    }
}

GListModel *
sortie_draft_get_cards (SortieDraft *self, const SortieKind *kind)
{
  GListStore *list = g_hash_table_lookup (self->lists, kind);

  if (list == NULL)
    {
      list = g_list_store_new (SORTIE_TYPE_DRAFT_CARD);
      g_hash_table_insert (self->lists, (gpointer)kind, list);
      update_list (self, kind, list);
    }

  return G_LIST_MODEL (list);
}

static char *
make_key (const SortieKind *kind, const char *id)
{
  return g_strconcat (kind->id, ":", id, NULL);
}

void
sortie_draft_index_card (SortieDraft *self, SortieDraftCard *card)
{
  if (self->index == NULL || sortie_draft_card_get_node (card) == NULL)
    return;

  g_autofree char *key = make_key (card->kind, sortie_draft_card_get_id (card));

  if (!g_hash_table_contains (self->index, key))
    g_hash_table_insert (self->index, g_steal_pointer (&key), card);
}

SortieDraftCard *
sortie_draft_find (SortieDraft *self, const SortieKind *kind, const char *id)
{
  if (id == NULL)
    return NULL;

  if (self->index == NULL)
    {
      self->index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (guint i = 0; i < self->cards->len; i++)
        sortie_draft_index_card (self, self->cards->pdata[i]);
    }

  g_autofree char *key = make_key (kind, id);

  return g_hash_table_lookup (self->index, key);
}

SortieForm
sortie_draft_get_form (SortieDraft *self, const SortieKind *kind)
{
  SortieForm form = sortie_form_of_card (kind, SORTIE_FILE_PACK);

  return sortie_form_select (&form, self->rules);
}

static void
announce_faults (gpointer user_data)
{
  SortieDraft *self = user_data;

  self->announcement = 0;
  sortie_draft_check (self);

  if (self->faults_differ)
    {
      self->faults_differ = FALSE;
      g_signal_emit (self, faults_changed_signal, 0);
    }
}

void
sortie_draft_announce (SortieDraft *self, const GPtrArray *cards)
{
  for (const SortieKind *const *kind = self->rules->card_kinds; *kind != NULL; kind++)
    if (g_hash_table_contains (self->lists, *kind))
      update_list (self, *kind, g_hash_table_lookup (self->lists, *kind));

  for (guint i = 0; i < cards->len; i++)
    sortie_draft_card_announce (cards->pdata[i]);

  if (self->announcement == 0)
    self->announcement = g_idle_add_once (announce_faults, self);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
  g_signal_emit (self, changed_signal, 0);
}

static void
sortie_draft_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SortieDraft *self = SORTIE_DRAFT (object);

  if (id == PROP_NAME)
    g_value_set_string (value, self->name);
  else
    g_value_set_boolean (value, id == PROP_CAN_UNDO ? sortie_draft_can_undo (self)
                                                    : sortie_draft_can_redo (self));
}

static void
sortie_draft_finalize (GObject *object)
{
  SortieDraft *self = SORTIE_DRAFT (object);

  /* A list view can hold a card for longer, but its node cannot outlive the store. */
  for (guint i = 0; i < self->cards->len; i++)
    g_clear_pointer (&SORTIE_DRAFT_CARD (self->cards->pdata[i])->own, xmlFreeNode);

  g_clear_handle_id (&self->announcement, g_source_remove);
  g_clear_pointer (&self->content, sortie_content_unref);
  g_clear_pointer (&self->faults, g_ptr_array_unref);
  g_clear_pointer (&self->step, g_array_unref);
  g_clear_pointer (&self->index, g_hash_table_unref);
  g_hash_table_unref (self->unreadable);
  g_hash_table_unref (self->lists);
  g_ptr_array_unref (self->undo);
  g_ptr_array_unref (self->redo);
  g_ptr_array_unref (self->cards);
  xmlFreeNode (self->strays);
  xmlFreeDoc (self->store);
  g_free (self->typing_path);
  g_free (self->name);

  G_OBJECT_CLASS (sortie_draft_parent_class)->finalize (object);
}

static void
sortie_draft_class_init (SortieDraftClass *draft_class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (draft_class);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sortie_draft_get_property;
  object_class->finalize = sortie_draft_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = g_signal_new ("changed", SORTIE_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  faults_changed_signal = g_signal_new ("faults-changed", SORTIE_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sortie_draft_init (SortieDraft *self)
{
  self->name = g_strdup ("");
  self->store = xmlNewDoc (BAD_CAST "1.0");
  self->cards = g_ptr_array_new_with_free_func (g_object_unref);
  self->lists = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->undo = g_ptr_array_new_with_free_func ((GDestroyNotify)g_array_unref);
  self->redo = g_ptr_array_new_with_free_func ((GDestroyNotify)g_array_unref);
  self->unreadable = g_hash_table_new (NULL, NULL);
}
