#include "readers.h"

#include "files/import.h"
#include "files/library.h"
#include "files/save.h"
#include "mutate.h"
#include "play-on.h"
#include "seeds.h"

/* A refusal names the file, and gives a cause that can be shown. */
static gboolean
check_refusal (const GError *error, const char *name)
{
  g_assert_nonnull (error);
  g_assert_true (g_str_has_prefix (error->message, name));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));

  return FALSE;
}

static gboolean
read_pack (GBytes *file)
{
  gsize size;
  const char *data = g_bytes_get_data (file, &size);
  g_autofree char *text = g_strndup (size > 0 ? data : "", size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieLibrary) library = sortie_library_parse ((const char *[]){ text, NULL }, &error);

  if (library == NULL)
    return check_refusal (error, "pack-1:");

  const GPtrArray *scenarios = sortie_library_get_scenarios (library);
  guint seed = g_bytes_hash (file);

  if (scenarios->len > 0)
    play_scenario (scenarios->pdata[seed % scenarios->len], seed);

  return TRUE;
}

static gboolean
read_save (GBytes *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieMatch) match = sortie_save_parse (file, "save", NULL, &error);

  if (match == NULL)
    return check_refusal (error, "save:");

  play_on (match, g_bytes_hash (file));

  return TRUE;
}

/* The first scenario from @seed on that has the card, if any has. */
static void
play_with_card (const SortieRules *rules,
                SortieContent *content,
                const SortieCard *card,
                guint seed)
{
  SortieCardList cards = sortie_content_list (content, rules->scenarios);

  for (int i = 0; i < cards.n_cards; i++)
    {
      SortieScenario scenario = { NULL, rules, content,
                                  cards.cards[(seed / 2 + i) % cards.n_cards] };
      g_autoptr (SortieContent) used =
          sortie_content_new_subset (content, rules->uses_card, scenario.card);

      if ((rules->is_part == NULL || !rules->is_part (scenario.card))
          && sortie_content_find (used, card->term.kind, card->term.id) != NULL)
        {
          play_scenario (&scenario, seed);
          return;
        }
    }
}

/* Checking a draft reads all built-in cards, so each game's empty one is checked only once. */
static SortieDraft *
get_empty_draft (const SortieRules *rules)
{
  static GHashTable *drafts;

  if (drafts == NULL)
    drafts = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (drafts, rules))
    g_hash_table_insert (drafts, (gpointer)rules, sortie_draft_new (rules));

  return g_hash_table_lookup (drafts, rules);
}

static gboolean
read_csv (GBytes *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieCsv) csv = sortie_csv_parse (file, "csv", &error);

  if (csv == NULL)
    return check_refusal (error, "csv");

  const Sheet *sheet = find_sheet (csv);
  g_autoptr (SortieImport) import =
      sortie_import_new (get_empty_draft (sheet->rules), sheet->kind, csv);

  if (import->faults->len > 0 || import->cards->len == 0)
    return FALSE;

  g_autoptr (SortieDraft) draft = sortie_draft_new (sheet->rules);

  sortie_import_apply (import, draft);

  /* What is imported must be there when the pack is opened again. */
  g_autoptr (GBytes) pack = sortie_draft_serialize (draft);
  g_autoptr (SortieDraft) reread = sortie_draft_parse (pack, "pack", &error);

  g_assert_no_error (error);

  SortieContent *content = sortie_draft_get_content (reread);

  g_assert_nonnull (content);

  const SortieCard *card = sortie_content_find (
      content, sheet->kind, g_array_index (import->cards, SortieImportCard, 0).id);

  g_assert_nonnull (card);
  play_with_card (sheet->rules, content, card, g_bytes_hash (file));

  return TRUE;
}

const Reader readers[] = {
  { "pack", read_pack, make_pack_seeds, mutate_xml },
  { "save", read_save, make_save_seeds, mutate_xml },
  { "csv", read_csv, make_csv_seeds, mutate_csv },
  { NULL },
};
