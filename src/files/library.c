#include "config.h"

#include "files/card-reader.h"
#include "files/library-private.h"
#include "pack-resources.h"

struct _SortieLibrary
{
  GHashTable *contents; /* rules → SortieContent */
  GPtrArray *scenarios;
};

static GPtrArray *
new_packs (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_document_free);
}

/* Takes over @document, which is NULL if it could not be parsed. */
static void
add_pack (GPtrArray *packs, SortieDocument *document)
{
  g_autoptr (SortieDocument) owned = document;

  if (document != NULL && sortie_document_require (document, SORTIE_FILE_PACK))
    g_ptr_array_add (packs, g_steal_pointer (&owned));
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}

static void
add_built_in_packs (GPtrArray *packs, const SortieRules *rules, GPtrArray *faults)
{
  GResource *resource = sortie_packs_get_resource ();
  g_autofree char *folder = g_strdup_printf ("%s/packs/%s/", RESOURCE_PREFIX, rules->id);
  g_auto (GStrv) names = g_resource_enumerate_children (resource, folder, 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (folder, names[i], NULL);
      g_autofree char *name = g_strdup_printf ("built-in/%s/%s", rules->id, names[i]);
      g_autoptr (GBytes) xml = g_resource_lookup_data (resource, path, 0, NULL);
      SortieDocument *document = sortie_document_parse (xml, name, faults);

      if (document != NULL)
        document->built_in = TRUE;

      add_pack (packs, document);
    }
}

GPtrArray *
sortie_packs_new_built_in (GPtrArray *faults)
{
  GPtrArray *packs = new_packs ();

  for (int i = 0; sortie_games[i] != NULL; i++)
    add_built_in_packs (packs, sortie_games[i], faults);

  return packs;
}

static void
free_scenario (gpointer data)
{
  SortieScenario *scenario = data;

  g_free (scenario->id);
  g_free (scenario);
}

static void
list_scenarios (SortieLibrary *library, const SortieRules *rules, SortieContent *content)
{
  SortieCardList list = sortie_content_list (content, rules->scenarios);

  for (int i = 0; i < list.n_cards; i++)
    {
      const SortieCard *card = list.cards[i];

      if (rules->is_part != NULL && rules->is_part (card))
        continue;

      SortieScenario scenario = { g_strdup_printf ("%s/%s", rules->id, card->term.id), rules,
                                  content, card };

      g_ptr_array_add (library->scenarios, g_memdup2 (&scenario, sizeof scenario));
    }
}

static void
add_game (SortieLibrary *library,
          const SortieRules *rules,
          const GPtrArray *packs,
          const GPtrArray *faults)
{
  g_autoptr (SortieContent) content = sortie_content_new ();
  g_autoptr (GPtrArray) batches =
      g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_card_batch_free);

  for (guint i = 0; i < packs->len; i++)
    {
      const SortieDocument *pack = packs->pdata[i];
      SortieReader reader = sortie_reader_for (pack, content);

      if (pack->rules == rules)
        g_ptr_array_add (batches, sortie_card_batch_declare (&reader, pack->root));
    }

  if (batches->len == 0)
    return;

  for (guint i = 0; i < batches->len; i++)
    sortie_card_batch_read (batches->pdata[i]);

  if (faults->len == 0)
    sortie_card_batch_check (batches->pdata[batches->len - 1]);

  list_scenarios (library, rules, content);
  g_hash_table_insert (library->contents, (gpointer)rules, g_steal_pointer (&content));
}

SortieLibrary *
sortie_library_new (const GPtrArray *packs, const GPtrArray *faults)
{
  SortieLibrary *library = g_new0 (SortieLibrary, 1);

  library->contents =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)sortie_content_unref);
  library->scenarios = g_ptr_array_new_with_free_func (free_scenario);

  for (int i = 0; sortie_games[i] != NULL; i++)
    add_game (library, sortie_games[i], packs, faults);

  return library;
}

static SortieLibrary *
new_if_sound (const GPtrArray *packs, const GPtrArray *faults, GError **error)
{
  g_autoptr (SortieLibrary) library = sortie_library_new (packs, faults);

  return sortie_faults_propagate (faults, error) ? NULL : g_steal_pointer (&library);
}

SortieLibrary *
sortie_library_load (const char *const *pack_paths, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();
  g_autoptr (GPtrArray) packs = sortie_packs_new_built_in (faults);

  for (int i = 0; pack_paths != NULL && pack_paths[i] != NULL; i++)
    add_pack (packs, sortie_document_load (pack_paths[i], faults));

  return new_if_sound (packs, faults, error);
}

SortieLibrary *
sortie_library_load_game (const SortieRules *rules, GError **error)
{
  g_autoptr (GPtrArray) layers = g_ptr_array_new ();

  return sortie_library_load_layers (rules, layers, error);
}

SortieLibrary *
sortie_library_load_layers (const SortieRules *rules, const GPtrArray *layers, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();
  g_autoptr (GPtrArray) packs = new_packs ();

  add_built_in_packs (packs, rules, faults);

  for (guint i = 0; i < layers->len; i++)
    add_pack (packs, sortie_document_parse (layers->pdata[i], rules->id, faults));

  return new_if_sound (packs, faults, error);
}

SortieLibrary *
sortie_library_parse (const char *const *packs, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();
  g_autoptr (GPtrArray) documents = new_packs ();

  for (int i = 0; packs[i] != NULL; i++)
    {
      g_autoptr (GBytes) xml = g_bytes_new_static (packs[i], strlen (packs[i]));
      g_autofree char *name = g_strdup_printf ("pack-%d", i + 1);

      add_pack (documents, sortie_document_parse (xml, name, faults));
    }

  return new_if_sound (documents, faults, error);
}

void
sortie_library_free (SortieLibrary *library)
{
  g_ptr_array_unref (library->scenarios);
  g_hash_table_unref (library->contents);
  g_free (library);
}

SortieContent *
sortie_library_get_content (const SortieLibrary *library, const SortieRules *rules)
{
  return g_hash_table_lookup (library->contents, rules);
}

const GPtrArray *
sortie_library_get_scenarios (const SortieLibrary *library)
{
  return library->scenarios;
}

const SortieScenario *
sortie_library_find_scenario (const SortieLibrary *library, const char *id)
{
  for (guint i = 0; i < library->scenarios->len; i++)
    {
      const SortieScenario *scenario = library->scenarios->pdata[i];

      if (g_str_equal (scenario->id, id))
        return scenario;
    }

  return NULL;
}
