#include "support/cards.h"

#include "files/library.h"
#include "zero/charts.h"
#include "zero/zero.h"

static const SortieRules *rules;
static SortieLibrary *library;

/* The built-in columns are Sortie's own, and free to change. In these a bandit weaves, unless his
 * roll is 8 or more. */
static void
reprint_bandit_columns (void)
{
  static const char *const columns[][2] = {
    { "tailing", "aim" },
    { "even", "cruise" },
    { "disadvantaged", "dodge" },
    { "tailed", "flee" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      g_autofree char *name = g_strconcat ("bandit-", columns[i][0], NULL);

      record_set (record_find (get_card_record ("standard"), name),
                  "row#=2 row.0.maneuver=weave row.1.from=8", cards_get_all ());
      reprint ("standard", "%s.row.1.maneuver=%s", name, columns[i][1]);
    }
}

void
cards_load (const SortieRules *game_rules)
{
  g_autofree char *name = g_strconcat (game_rules->id, "-drill.xml", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "support", name, NULL);
  g_autoptr (GError) error = NULL;

  rules = game_rules;
  library = sortie_library_load ((const char *const[]){ path, NULL }, &error);
  g_assert_no_error (error);

  if (rules == &sortie_zero_leader.rules)
    reprint_bandit_columns ();
}

const SortieRules *
cards_get_rules (void)
{
  return rules;
}

void
cards_free (void)
{
  g_clear_pointer (&library, sortie_library_free);
}

SortieContent *
cards_get_all (void)
{
  return sortie_library_get_content (library, rules);
}

static gboolean
goes_with (const SortieCard *card, gconstpointer sheet)
{
  const SortieSiteCard *site = sortie_ref_get_card (sortie_ref_card (card), &sortie_site_cards);

  return card->built_in == ((const SortieCard *)sheet)->built_in
         || card->term.kind == ((const SortieLeaderRules *)rules)->chart_cards
         || card->term.kind == &sortie_bogey_cards || card->term.kind == &sortie_maneuver_cards
         || (site != NULL && site->special != SORTIE_SPECIAL_NONE);
}

SortieContent *
cards_select (const SortieCard *sheet)
{
  return sortie_content_new_subset (cards_get_all (), goes_with, sheet);
}

gpointer
get_card (const char *id)
{
  const SortieCard *found = NULL;

  /* Ids are unique only within a kind, and those of the drill go first. */
  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    {
      const SortieCard *card = sortie_content_find (cards_get_all (), *kind, id);

      if (card != NULL && (found == NULL || (found->built_in && !card->built_in)))
        found = card;
    }

  if (found == NULL)
    g_error ("There is no card “%s”", id);

  return (gpointer)found;
}

void
add_to_drill (const char *id)
{
  ((SortieCard *)get_card (id))->built_in = FALSE;
}

Record
get_card_record (const char *id)
{
  SortieCard *card = get_card (id);

  return (Record){ card->term.kind->layout, card };
}

void
reprint (const char *id, const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);

  record_set (get_card_record (id), text, cards_get_all ());
}

void
rate (const char *pilot, const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);

  for (int rank = 0; rank < SORTIE_N_RANKS; rank++)
    {
      g_autofree char *level = g_strdup_printf ("level.%d", rank);

      record_set (record_find (get_card_record (pilot), level), text, cards_get_all ());
    }
}

void
add_effect (const char *id, const char *list, const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  Record record = record_find (get_card_record (id), list);
  SortieEffects *effects = record.data;
  g_autofree char *path = g_strdup_printf ("effect.%d", effects->n_effects);

  g_assert_cmpint (effects->n_effects, <, SORTIE_MAX_EFFECTS);
  effects->effects[effects->n_effects++] = (SortieEffect){ 0 };
  record_set (record_find (record, path), text, cards_get_all ());
}
