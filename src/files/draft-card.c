#include "core/card-translation.h"
#include "files/card-reader.h"
#include "files/draft-private.h"

/* Leaves room for the number that tells equal ids apart. */
#define MAX_STEM_LENGTH (SORTIE_MAX_ID_LENGTH - 6)

enum
{
  PROP_ID = 1,
  PROP_NAME,
  PROP_STATE,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (SortieDraftCard, sortie_draft_card, G_TYPE_OBJECT)

static const char *
get_first_id (gpointer user_data, const SortieKind *kind)
{
  g_autoptr (SortieDraftCard) first =
      g_list_model_get_item (sortie_draft_get_cards (user_data, kind), 0);

  return first != NULL ? sortie_draft_card_get_id (first) : NULL;
}

SortieCardNode
sortie_draft_card_view (SortieDraftCard *self, xmlNode *node)
{
  return (SortieCardNode){ self->draft->rules, sortie_draft_get_form (self->draft, self->kind),
                           node, get_first_id, self->draft };
}

static SortieCardNode
view (SortieDraftCard *self)
{
  return sortie_draft_card_view (self, sortie_draft_card_get_node (self));
}

/* A copy to change, and then to commit. */
static SortieCardNode
edit (SortieDraftCard *self)
{
  return sortie_draft_card_view (
      self, sortie_draft_copy_node (self->draft, sortie_draft_card_get_node (self)));
}

static void
replace (SortieDraftCard *self, xmlNode *node)
{
  sortie_draft_begin_group (self->draft);
  sortie_draft_replace (self->draft, self, &self->own, node);
  sortie_draft_end_group (self->draft);
}

static void
commit (SortieDraftCard *self, SortieCardNode *edited)
{
  if (self->built_in != NULL && sortie_card_node_equal (edited, self->built_in))
    g_clear_pointer (&edited->node, xmlFreeNode);

  if (edited->node != NULL || self->own != NULL)
    replace (self, edited->node);
}

SortieDraft *
sortie_draft_card_get_draft (SortieDraftCard *self)
{
  return self->draft;
}

const SortieKind *
sortie_draft_card_get_kind (SortieDraftCard *self)
{
  return self->kind;
}

SortieDraftState
sortie_draft_card_get_state (SortieDraftCard *self)
{
  if (self->built_in != NULL)
    return self->own != NULL ? SORTIE_DRAFT_OVERRIDDEN : SORTIE_DRAFT_BUILT_IN;

  return self->own != NULL ? SORTIE_DRAFT_OWN : SORTIE_DRAFT_REMOVED;
}

static const char *
get_attribute (const xmlNode *node, const char *name)
{
  const char *text = node != NULL ? sortie_node_get_attribute (node, name) : NULL;

  return text != NULL ? text : "";
}

const char *
sortie_draft_card_get_id (SortieDraftCard *self)
{
  return get_attribute (sortie_draft_card_get_node (self), "id");
}

const char *
sortie_draft_card_get_name (SortieDraftCard *self)
{
  const char *name = get_attribute (sortie_draft_card_get_node (self), "name");

  if (*name == '\0')
    return sortie_draft_card_get_id (self);

  SortieCard head = { { self->kind, sortie_draft_card_get_id (self), name } };

  return sortie_translate_card_text (&head, "name", name);
}

const SortieField *
sortie_draft_card_find_field (SortieDraftCard *self, const char *path)
{
  SortieCardNode card = view (self);

  return sortie_card_node_find_field (&card, path);
}

char *
sortie_draft_card_get (SortieDraftCard *self, const char *path)
{
  SortieCardNode card = view (self);

  return sortie_card_node_get (&card, path);
}

int
sortie_draft_card_count (SortieDraftCard *self, const char *path)
{
  SortieCardNode card = view (self);

  return sortie_card_node_count (&card, path);
}

/* An id that is valid already is left as it is. */
static char *
make_stem (const SortieKind *kind, const char *text)
{
  if (sortie_id_is_valid (text))
    return g_strdup (text);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *ascii = g_str_to_ascii (valid, "C");
  GString *stem = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *next = ascii; *next != '\0' && stem->len < MAX_STEM_LENGTH; next++)
    {
      if (g_ascii_isalnum (*next))
        g_string_append_printf (stem, "%s%c", gap ? "-" : "", g_ascii_tolower (*next));

      gap = stem->len > 0 && !g_ascii_isalnum (*next);
    }

  /* Packs override each other by id, so names in other scripts must not all give the same. */
  if (stem->len == 0)
    g_string_printf (stem, "%s-%x", kind->id, g_str_hash (text));

  return g_string_free (stem, FALSE);
}

static char *
make_id (SortieDraftCard *self, const char *text)
{
  g_autofree char *stem = make_stem (self->kind, text != NULL ? text : "");
  char *id = g_strdup (stem);

  for (int number = 2;; number++)
    {
      const SortieDraftCard *holder = sortie_draft_find (self->draft, self->kind, id);

      if (holder == NULL || holder == self)
        return id;

      g_free (id);
      id = g_strdup_printf ("%.*s-%d", MAX_STEM_LENGTH, stem, number);
    }
}

static void
change_id (SortieDraftCard *self, const char *text)
{
  g_autofree char *old_id = g_strdup (sortie_draft_card_get_id (self));
  g_autofree char *id = make_id (self, text);
  const GPtrArray *cards = self->draft->cards;

  if (g_str_equal (id, old_id))
    return;

  SortieCardNode edited = edit (self);

  sortie_card_node_set (&edited, "id", id);
  commit (self, &edited);

  /* If a file gave two cards one id, it stays with the other. */
  if (sortie_draft_find (self->draft, self->kind, old_id) != NULL)
    return;

  for (guint i = 0; i < cards->len; i++)
    {
      SortieDraftCard *other = cards->pdata[i];

      if (other->own == NULL)
        continue;

      edited = edit (other);
      if (sortie_card_node_redirect (&edited, self->kind, old_id, id))
        commit (other, &edited);
      else
        xmlFreeNode (edited.node);
    }
}

static gboolean
is_typed (const SortieField *field)
{
  return field->type == SORTIE_FIELD_TEXT || field->type == SORTIE_FIELD_INT
         || field->type == SORTIE_FIELD_DECIMAL;
}

void
sortie_draft_card_set (SortieDraftCard *self, const char *path, const char *text)
{
  const SortieField *field = sortie_draft_card_find_field (self, path);
  g_autofree char *old = sortie_draft_card_get (self, path);
  gboolean is_id = g_str_equal (path, "id");

  g_return_if_fail (field != NULL);

  if (text != NULL && *text == '\0')
    text = NULL;

  gboolean is_same = text != NULL ? g_strcmp0 (old, text) == 0
                                  : old == NULL
                                        && (field->type != SORTIE_FIELD_RECORD
                                            || sortie_draft_card_count (self, path) == 0);

  if (is_id)
    self->id_follows_name = FALSE;

  if (is_same || sortie_draft_card_get_node (self) == NULL || (is_id && self->built_in != NULL))
    return;

  sortie_draft_begin_typing (self->draft, self, path);

  if (!is_id)
    {
      SortieCardNode edited = edit (self);

      sortie_card_node_set (&edited, path, text);
      commit (self, &edited);
    }

  if (is_id || (self->id_follows_name && text != NULL && g_str_equal (path, "name")))
    change_id (self, text);

  sortie_draft_finish_typing (self->draft, is_typed (field) ? self : NULL, path);
}

void
sortie_draft_card_set_int (SortieDraftCard *self, const char *path, int number)
{
  g_autofree char *text = number == SORTIE_DASH ? g_strdup ("-") : g_strdup_printf ("%d", number);

  sortie_draft_card_set (self, path, text);
}

int
sortie_draft_card_add_item (SortieDraftCard *self, const char *path)
{
  g_return_val_if_fail (sortie_draft_card_get_node (self) != NULL, 0);

  SortieCardNode edited = edit (self);

  sortie_card_node_add_item (&edited, path);

  int index = sortie_card_node_count (&edited, path) - 1;

  commit (self, &edited);

  return index;
}

void
sortie_draft_card_move_item (SortieDraftCard *self, const char *path, int from, int to)
{
  int count = sortie_draft_card_count (self, path);

  if (from < 0 || from >= count || to >= count || from == to)
    return;

  SortieCardNode edited = edit (self);

  sortie_card_node_move_item (&edited, path, from, to);
  commit (self, &edited);
}

void
sortie_draft_card_remove_item (SortieDraftCard *self, const char *path, int index)
{
  sortie_draft_card_move_item (self, path, index, -1);
}

/* Takes over @node. */
static SortieDraftCard *
add_own (SortieDraft *draft, const SortieKind *kind, xmlNode *node, const char *name)
{
  SortieDraftCard *card = sortie_draft_append_card (draft, kind);
  SortieCardNode added = sortie_draft_card_view (card, node);
  g_autofree char *id = make_id (card, name);

  sortie_card_node_set (&added, "id", id);
  sortie_card_node_set (&added, "name", name);
  sortie_card_node_set (&added, "origin", NULL);
  sortie_card_node_fill (&added);
  card->id_follows_name = TRUE;
  replace (card, node);

  return card;
}

SortieDraftCard *
sortie_draft_add (SortieDraft *self, const SortieKind *kind, const char *name)
{
  return add_own (self, kind, xmlNewDocNode (self->store, NULL, BAD_CAST kind->id, NULL), name);
}

SortieDraftCard *
sortie_draft_copy (SortieDraft *self, SortieDraftCard *card, const char *name)
{
  g_return_val_if_fail (sortie_draft_card_get_node (card) != NULL, NULL);

  return add_own (self, card->kind,
                  sortie_draft_copy_node (self, sortie_draft_card_get_node (card)), name);
}

void
sortie_draft_remove (SortieDraft *self, SortieDraftCard *card)
{
  g_return_if_fail (card->draft == self);

  if (card->own != NULL)
    replace (card, NULL);
}

void
sortie_draft_card_announce (SortieDraftCard *self)
{
  for (int id = PROP_ID; id < N_PROPERTIES; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);

  g_signal_emit (self, changed_signal, 0);
}

static void
sortie_draft_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SortieDraftCard *self = SORTIE_DRAFT_CARD (object);

  if (id == PROP_STATE)
    g_value_set_int (value, (int)sortie_draft_card_get_state (self));
  else
    g_value_set_string (value, id == PROP_ID ? sortie_draft_card_get_id (self)
                                             : sortie_draft_card_get_name (self));
}

static void
sortie_draft_card_class_init (SortieDraftCardClass *card_class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (card_class);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sortie_draft_card_get_property;

  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, "", flags);
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags);
  properties[PROP_STATE] = g_param_spec_int ("state", NULL, NULL, SORTIE_DRAFT_BUILT_IN,
                                             SORTIE_DRAFT_REMOVED, SORTIE_DRAFT_BUILT_IN, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = g_signal_new ("changed", SORTIE_TYPE_DRAFT_CARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sortie_draft_card_init (SortieDraftCard *self)
{
}
