#include "app/editor/campaign/blueprint.h"

#include "files/games.h"
#include "leader/sheet.h"
#include "mustangs/cards.h"

#define PAIR 2

static gboolean
has_value (SortieDraftCard *card, const char *path, const char *value)
{
  g_autofree char *text = sortie_draft_card_get (card, path);

  return g_strcmp0 (text, value) == 0;
}

/* The rulebook's easiest, unless it is for interceptors. */
static SortieDraftCard *
find_easiest (SortieDraft *draft)
{
  GListModel *cards = sortie_draft_get_cards (draft, &sortie_sheets);

  for (int difficulty = 0; difficulty < sortie_difficulties.n_terms; difficulty++)
    for (guint i = 0; i < g_list_model_get_n_items (cards); i++)
      {
        g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, i);

        if (sortie_draft_card_get_state (card) != SORTIE_DRAFT_OWN
            && has_value (card, "difficulty", sortie_difficulties.terms[difficulty].id)
            && !has_value (card, "interceptor", "true") && has_value (card, "origin", "rulebook"))
          return card;
      }

  return NULL;
}

static SortieDraftCard *
add_sheet (SortieDraft *draft, const char *name)
{
  static const char *const particulars[] = { "text", "summary",  "rule", "start",
                                             "base", "landmark", "zone" };
  SortieDraftCard *model = find_easiest (draft);
  SortieDraftCard *card = model != NULL ? sortie_draft_copy (draft, model, name)
                                        : sortie_draft_add (draft, &sortie_sheets, name);

  for (gsize i = 0; i < G_N_ELEMENTS (particulars); i++)
    sortie_draft_card_set (card, particulars[i], NULL);

  return card;
}

static void
add_pair (SortieDraftCard *scenario, MustangsSide side)
{
  GListModel *fighters =
      sortie_draft_get_cards (sortie_draft_card_get_draft (scenario), &mustangs_fighter_cards);
  int first = (int)side * PAIR;

  for (guint i = 0; i < g_list_model_get_n_items (fighters); i++)
    {
      g_autoptr (SortieDraftCard) fighter = g_list_model_get_item (fighters, i);

      if (!has_value (fighter, "side", mustangs_sides.terms[side].id))
        continue;

      for (int unit = first; unit < first + PAIR; unit++)
        {
          g_autofree char *type = g_strdup_printf ("unit/%d/fighter", unit);
          g_autofree char *quality = g_strdup_printf ("unit/%d/quality", unit);

          sortie_draft_card_set (scenario, type, sortie_draft_card_get_id (fighter));
          sortie_draft_card_set (scenario, quality, "average");
        }

      return;
    }
}

static SortieDraftCard *
add_scenario (SortieDraft *draft, const char *name)
{
  SortieDraftCard *card = sortie_draft_add (draft, &mustangs_scenario_cards, name);

  sortie_draft_card_set (card, "selection", "given");
  sortie_draft_card_set (card, "start", "free");
  sortie_draft_card_set (card, "rules", "pilot-quality");
  add_pair (card, MUSTANGS_ALLIES);
  add_pair (card, MUSTANGS_AXIS);

  return card;
}

SortieDraftCard *
sortie_draft_add_campaign (SortieDraft *draft, const char *name)
{
  sortie_draft_begin_group (draft);

  SortieDraftCard *card = sortie_is_leader_game (sortie_draft_get_rules (draft))
                              ? add_sheet (draft, name)
                              : add_scenario (draft, name);

  sortie_draft_end_group (draft);

  return card;
}
