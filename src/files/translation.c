#include "files/translation.h"

#include "core/card-translation.h"
#include "files/document.h"
#include "files/draft-private.h"

static char *
make_key (const char *kind, const char *field, const char *text)
{
  return g_strjoin ("/", kind, field, text, NULL);
}

static void
add_source (GHashTable *sources, const xmlNode *card, const char *field, const char *text)
{
  if (text == NULL)
    return;

  g_auto (GStrv) words = sortie_split_items (text);
  g_autofree char *normalized = g_strjoinv (" ", words);

  g_hash_table_insert (sources, make_key (sortie_node_get_name (card), field, normalized),
                       (gpointer)sortie_node_get_attribute (card, "id"));
}

/* The same texts as the rules in data/its extract, but for the card's own name. */
static void
add_sources (GHashTable *sources, const xmlNode *card, const xmlNode *node)
{
  const char *element = sortie_node_get_name (node);

  if (node != card)
    add_source (sources, card, "name", sortie_node_get_attribute (node, "name"));
  add_source (sources, card, "title", sortie_node_get_attribute (node, "title"));

  if (g_str_equal (element, "text") || g_str_equal (element, "summary"))
    {
      xmlChar *content = xmlNodeGetContent (node);

      add_source (sources, card, element, (const char *)content);
      xmlFree (content);
    }

  SORTIE_EACH_ELEMENT (child, node)
    add_sources (sources, card, child);
}

/* The id of a built-in card that has @text, or NULL. */
static const char *
find_source (const SortieKind *kind, const char *field, const char *text)
{
  static GHashTable *sources;

  if (g_once_init_enter (&sources))
    {
      const GPtrArray *packs = sortie_draft_get_built_in_packs ();
      GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (guint i = 0; i < packs->len; i++)
        SORTIE_EACH_ELEMENT (card, ((const SortieDocument *)packs->pdata[i])->root)
          add_sources (table, card, card);

      g_once_init_leave (&sources, table);
    }

  g_autofree char *key = make_key (kind->id, field, text);

  return g_hash_table_lookup (sources, key);
}

void
sortie_offer_built_in_texts (void)
{
  sortie_set_text_source_func (find_source);
}

static const char *
translate_value (SortieDraftCard *card, const char *path, const char *text)
{
  const char *slash = strrchr (path, '/');
  SortieCard head = { { card->kind, sortie_draft_card_get_id (card), slash == NULL ? text : NULL },
                      .built_in = sortie_draft_card_get_state (card) == SORTIE_DRAFT_BUILT_IN };

  return text != NULL ? sortie_translate_card_text (&head, slash != NULL ? slash + 1 : path, text)
                      : NULL;
}

char *
sortie_draft_card_get_shown (SortieDraftCard *card, const char *path)
{
  g_autofree char *stored = sortie_draft_card_get (card, path);

  return g_strdup (translate_value (card, path, stored));
}

char *
sortie_draft_card_untranslate (SortieDraftCard *card, const char *path, const char *typed)
{
  xmlNode *const versions[] = { card->own, card->built_in };

  for (gsize i = 0; i < G_N_ELEMENTS (versions); i++)
    {
      SortieCardNode version = sortie_draft_card_view (card, versions[i]);
      g_autofree char *stored = versions[i] != NULL ? sortie_card_node_get (&version, path) : NULL;

      if (g_strcmp0 (translate_value (card, path, stored), typed) == 0)
        return g_steal_pointer (&stored);
    }

  return g_strdup (typed);
}
