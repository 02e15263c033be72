/* What is printed on the cards that only Zero Leader has, or that it prints its own way. */
#include "report/facts.h"
#include "report/field-labels.h"
#include "zero/charts.h"

static void
list_aircraft (SortieFacts *facts, gconstpointer card)
{
  const SortieAircraftCard *aircraft = card;

  sortie_facts_add_word (facts, _ ("Service"), &sortie_services, aircraft->service);
  sortie_facts_add_years (facts, aircraft->first_year, aircraft->last_year);
  sortie_facts_add_number (facts, _ ("Guns hit on"), aircraft->guns);
  sortie_facts_add_modifier (facts, sortie_report_name (SORTIE_CAUSE (AGILITY)), aircraft->agility);
  sortie_facts_add_modifier (facts, sortie_report_name (SORTIE_CAUSE (ROBUSTNESS)),
                             aircraft->robustness);
  sortie_facts_add_number (facts, _ ("Weight limit"), aircraft->weight);
  sortie_facts_add_cards (facts, _ ("Weapons"), aircraft->weapons, aircraft->n_weapons);
  sortie_facts_add_price (facts, _ ("Cost"), aircraft->price, aircraft->n_price);
  sortie_facts_add_key_term (facts, &sortie_mounts, aircraft->mount);
  sortie_facts_add_key_terms (facts, &sortie_aircraft_traits, aircraft->traits);
}

static char *
describe_stats (SortieCondition condition, const SortieStats *stats)
{
  return g_strdup_printf (
      /* Translators: Okay or Shaken, its most stress, Fast or Slow, and three ratings. */
      _ ("%1$s up to %2$d stress: %3$s, air %4$s, ground %5$s, Aggression %6$s"),
      sortie_phrase_name_word (&sortie_conditions, (int)condition), stats->max_stress,
      stats->fast ? _ ("Fast") : _ ("Slow"), sortie_phrase_signed (stats->air).text,
      sortie_phrase_signed (stats->ground).text, sortie_phrase_figure (stats->aggression).text);
}

static void
describe_side_level (GString *lines, const SortieLevel *level, SortieSide side)
{
  sortie_phrase_append (lines, "\n", describe_stats (SORTIE_CONDITION_OKAY, &level->okay));
  sortie_phrase_append (lines, "\n", describe_stats (SORTIE_CONDITION_SHAKEN, &level->shaken));
  sortie_phrase_append (lines, "\n",
                        g_strdup_printf (side == SORTIE_SIDE_ALLIES
                                             ? _ ("Cool %1$d, awareness %2$d, Gung Ho %3$d")
                                             : _ ("Cool %1$d, awareness %2$d, Samurai Spirit %3$d"),
                                         level->cool, level->awareness, level->spirit));

  for (int i = 0; i < level->n_skills; i++)
    sortie_phrase_append (lines, "\n", g_strdup (sortie_phrase_name_card (level->skills[i])));

  if (level->no_ordnance)
    sortie_phrase_append (lines, "\n", g_strdup (C_ ("field", "No ordnance")));
}

static void
describe_level (GString *lines, const SortieLevel *level)
{
  describe_side_level (lines, level, SORTIE_SIDE_JAPAN);
}

static void
describe_allied_level (GString *lines, const SortieLevel *level)
{
  describe_side_level (lines, level, SORTIE_SIDE_ALLIES);
}

static void
list_pilot (SortieFacts *facts, gconstpointer card)
{
  sortie_facts_list_pilot (facts, card,
                           sortie_card_serves (card, SORTIE_SIDE_ALLIES) ? describe_allied_level
                                                                         : describe_level);
}

static void
list_bandit (SortieFacts *facts, gconstpointer card)
{
  const SortieBanditCard *bandit = card;

  sortie_facts_add_text (facts, _ ("Aircraft"), sortie_phrase_name_card (bandit->fighter));
  sortie_facts_add_word (facts, _ ("Rank"), &sortie_ranks, bandit->rank);
  sortie_facts_add_modifier (facts, sortie_report_name (SORTIE_CAUSE (AIR)), bandit->air);
  sortie_facts_add_attack (facts, bandit->numbers, bandit->n_numbers);
}

static void
list_bomber (SortieFacts *facts, gconstpointer card)
{
  const SortieBomberCard *bomber = card;

  sortie_facts_add_word (facts, _ ("Altitude"), &sortie_altitudes, bomber->altitude);
  sortie_facts_add_modifier (facts, sortie_report_name (SORTIE_CAUSE (AIR)), bomber->air);
  sortie_facts_add_attack (facts, bomber->numbers, bomber->n_numbers);
  sortie_facts_add_key_term (facts, &sortie_mounts, bomber->mount);
}

static void
list_sheet (SortieFacts *facts, gconstpointer card)
{
  const SortieSheet *sheet = card;

  sortie_facts_list_sheet (facts, sheet);
  sortie_facts_add_word (facts, _ ("Service"), &sortie_services, sheet->service);
  sortie_facts_add_cards (facts, _ ("Enemy fighters"), sheet->fighters, sheet->n_fighters);
  sortie_facts_add_cards (facts, _ ("Enemy bombers"), sheet->bombers, sheet->n_bombers);
  sortie_facts_add_number (facts, sortie_phrase_name_word (&sortie_stocks, SORTIE_STOCK_CREWS),
                           sheet->crews);
  sortie_facts_add_word (facts, _ ("Rank of reinforcements"), &sortie_ranks,
                         sheet->reinforcement_rank);
  sortie_facts_add_word (facts, _ ("Rank of bonus pilots"), &sortie_ranks, sheet->bonus_rank);

  if (sheet->kamikaze)
    sortie_facts_add_key_term (facts, &sortie_causes, SORTIE_CAUSE_KAMIKAZE);
  if (sheet->spirited)
    sortie_facts_add_text (facts,
                           sortie_sheet_get_side (sheet) == SORTIE_SIDE_ALLIES
                               ? _ ("Gung Ho")
                               : sortie_report_name (SORTIE_CAUSE (SPIRIT)),
                           _ ("Destroying any target can restore it."));
}

const char *
sortie_phrase_name_band (int band)
{
  const char *const bands[SORTIE_N_MANEUVER_RESULTS] = { _ ("Poor roll"), _ ("Fair roll"),
                                                         _ ("Good roll"), _ ("Best roll") };

  return bands[band];
}

static void
list_maneuver (SortieFacts *facts, gconstpointer card)
{
  const SortieManeuverCard *maneuver = card;

  for (int i = 0; i < maneuver->n_results; i++)
    sortie_facts_add_word (facts, sortie_phrase_name_band (i), &sortie_outcomes,
                           maneuver->results[i]);

  if (maneuver->offensive)
    sortie_facts_add_text (facts, _ ("Offensive"), _ ("It needs a position of Neutral or better."));
  if (maneuver->basic)
    sortie_facts_add_text (facts, _ ("Basic"), _ ("Even a Damaged or Unfit pilot can fly it."));
}

static void
list_charts (SortieFacts *facts, gconstpointer card)
{
  const SortieZeroCharts *charts = card;

  sortie_facts_list_charts (facts, &charts->common);
  sortie_facts_add_price (facts, C_ ("field", "Promotion of a Trainee or Rookie"),
                          charts->common.training.so, charts->common.training.n_so);
  sortie_facts_add_price (facts, C_ ("field", "Gain for a single trainee"),
                          charts->common.trainee_bonus.so, charts->common.trainee_bonus.n_so);
  sortie_facts_add_price (facts, _ ("Maintenance crew"), charts->crew.so, charts->crew.n_so);
  sortie_facts_add_price (facts, sortie_report_name (SORTIE_CAUSE (SAKE)), charts->sake.so,
                          charts->sake.n_so);
  sortie_facts_add_price (facts, sortie_report_name (SORTIE_CAUSE (RECON_PRIORITY)),
                          charts->recon_priority.so, charts->recon_priority.n_so);
  sortie_facts_add_price (facts, sortie_report_name (SORTIE_CAUSE (REST)), charts->common.rest.so,
                          charts->common.rest.n_so);
  sortie_facts_add_modifier (facts, _ ("Attack when Advantaged"), charts->advantaged_bonus);
  sortie_facts_add_modifier (facts, _ ("Attack when Tailing"), charts->tailing_bonus);
  sortie_facts_add_number (facts, _ ("Kamikaze hits on"), charts->kamikaze_number);

  if (charts->common.rescue > 0)
    {
      sortie_facts_add_number (facts, sortie_report_name (SORTIE_OUTCOME (RESCUED_UNDER_FIRE)),
                               charts->common.rescue_under_fire);
      sortie_facts_add_number (facts, sortie_report_name (SORTIE_OUTCOME (RESCUED)),
                               charts->common.rescue);
    }

  for (const SortiePloyPrice *entry = charts->ploys; entry < charts->ploys + charts->n_ploys;
       entry++)
    sortie_facts_add_number (facts, sortie_phrase_name_word (&sortie_ploys, (int)entry->ploy),
                             entry->price);
}

const SortieLister sortie_zero_listers[] = {
  { &sortie_site_cards, sortie_facts_list_site },
  { &sortie_weapon_cards, sortie_facts_list_weapon },
  { &sortie_aircraft_cards, list_aircraft },
  { &sortie_pilot_cards, list_pilot },
  { &sortie_bandit_cards, list_bandit },
  { &sortie_bomber_cards, list_bomber },
  { &sortie_counter_cards, sortie_facts_list_counter },
  { &sortie_target_cards, sortie_facts_list_target },
  { &sortie_sheets, list_sheet },
  { &sortie_maneuver_cards, list_maneuver },
  { &sortie_zero_chart_cards, list_charts },
  { NULL, NULL },
};
