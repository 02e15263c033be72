/* What is printed on the cards of Mustangs. */
#include "mustangs/cards.h"
#include "report/facts.h"

static void
list_fighter (SortieFacts *facts, gconstpointer card)
{
  const MustangsFighter *fighter = card;

  sortie_facts_add_number (facts, _ ("Points"), fighter->points);
  sortie_facts_add_number (facts, C_ ("factor", "Guns"), fighter->guns);
  sortie_facts_add_number (facts, _ ("Ammunition"), fighter->ammunition);
  sortie_facts_add_number (facts, _ ("Defense"), fighter->defense);
  sortie_facts_add_number (facts, _ ("Level speed"), fighter->level_speed);
  sortie_facts_add_number (facts, _ ("Dive speed"), fighter->dive_speed);
  sortie_facts_add_number (facts, _ ("Ceiling"), fighter->ceiling);
  sortie_facts_add_word (facts, C_ ("rating", "Turn"), &mustangs_symbols, fighter->turn);
  sortie_facts_add_word (facts, C_ ("rating", "Roll"), &mustangs_symbols, fighter->roll);
  sortie_facts_add_word (facts, C_ ("rating", "Loop"), &mustangs_symbols, fighter->loop);
  sortie_facts_add_word (facts, _ ("Power"), &mustangs_powers,
                         fighter->high_power ? MUSTANGS_POWER_HIGH : MUSTANGS_POWER_NORMAL);
  sortie_facts_add_word (facts, fighter->twin_engine ? _ ("Each of two engines") : _ ("Engine"),
                         &mustangs_engines, fighter->engine);

  if (fighter->canopy)
    sortie_facts_add_text (facts, _ ("Canopy"), _ ("All-round vision, +2 to spot"));
  if (fighter->variant_of != NULL)
    sortie_facts_add_text (facts, _ ("Variant of"), sortie_phrase_name_card (fighter->variant_of));
}

static int
count_units (const MustangsScenario *scenario, const MustangsFighter *fighter, int end)
{
  int count = 0;

  for (int i = 0; i < end; i++)
    count += scenario->units[i].fighter == fighter;

  return count;
}

static void
add_forces (SortieFacts *facts, const MustangsScenario *scenario, MustangsSide side)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < scenario->n_units; i++)
    {
      const MustangsFighter *fighter = scenario->units[i].fighter;

      if (fighter->side == side && count_units (scenario, fighter, i) == 0)
        sortie_phrase_append (list, sortie_phrase_get_comma (),
                              /* Translators: how many aircraft, and their type. */
                              g_strdup_printf (C_ ("forces", "%1$d × %2$s"),
                                               count_units (scenario, fighter, scenario->n_units),
                                               sortie_phrase_name_card (fighter)));
    }

  sortie_facts_take (facts, sortie_phrase_name_word (&mustangs_sides, (int)side),
                     g_string_free (list, FALSE));
}

static void
list_scenario (SortieFacts *facts, gconstpointer card)
{
  const MustangsScenario *scenario = card;

  if (scenario->selection == MUSTANGS_SELECTION_GIVEN)
    {
      add_forces (facts, scenario, MUSTANGS_ALLIES);
      add_forces (facts, scenario, MUSTANGS_AXIS);
      sortie_facts_add_word (facts, _ ("Fought over"), &mustangs_territories, scenario->territory);
    }
  else
    {
      sortie_facts_add_word (facts, _ ("Forces"), &mustangs_selections, scenario->selection);
    }

  if (mustangs_scenario_is_campaign (scenario))
    sortie_facts_take (facts, _ ("Days"), sortie_report_numbers (scenario->days, scenario->n_days));

  sortie_facts_add_words (facts, _ ("Rules in force"), &mustangs_options,
                          mustangs_scenario_complete_rules (scenario, 0));
}

static void
list_charts (SortieFacts *facts, gconstpointer card)
{
  const MustangsCharts *charts = card;

  for (int i = 0; i < charts->n_impulses; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Speeds that move in impulse %d"), i + 1);

      sortie_facts_take (
          facts, label,
          sortie_report_numbers (charts->impulses[i].speeds, charts->impulses[i].n_speeds));
    }

  for (int i = 0; i < charts->n_lines; i++)
    {
      /* Translators: %s is a rating, such as “Red circle”. */
      g_autofree char *label = g_strdup_printf (_ ("%s: hexes at speeds 1 to 6"),
                                                sortie_phrase_name_word (&mustangs_symbols, i));

      sortie_facts_take (facts, label,
                         sortie_report_numbers (charts->lines[i].hexes, charts->lines[i].n_hexes));
    }
}

const SortieLister sortie_mustangs_listers[] = {
  { &mustangs_fighter_cards, list_fighter },
  { &mustangs_scenario_cards, list_scenario },
  { &mustangs_chart_cards, list_charts },
  { NULL },
};
