/* What is printed on the cards that only Fulcrum Leader has, or that it prints its own way. */
#include "fulcrum/charts.h"
#include "report/facts.h"

static void
add_threat (SortieFacts *facts, const SortieThreat *threat)
{
  sortie_facts_add_bonus (facts, _ ("Attacks on it"), threat->modifier);
  sortie_facts_add_key_terms (facts, &sortie_enemy_traits, threat->traits);
}

static void
list_site (SortieFacts *facts, gconstpointer card)
{
  sortie_facts_list_site (facts, card);
  add_threat (facts, &((const SortieSiteCard *)card)->threat);
}

static void
list_bandit (SortieFacts *facts, gconstpointer card)
{
  const SortieBanditCard *bandit = card;

  if (bandit->n_numbers > 0)
    {
      sortie_facts_add_attack (facts, bandit->numbers, bandit->n_numbers);
      sortie_facts_add_number (facts, _ ("Range"), bandit->range);
    }
  else
    sortie_facts_add_text (facts, _ ("Unarmed"), _ ("It never attacks."));

  add_threat (facts, &bandit->threat);
}

static void
list_bogey (SortieFacts *facts, gconstpointer card)
{
  sortie_facts_add_text (facts, _ ("Unidentified"),
                         _ ("It may be an objective, another aircraft or nothing at all. "
                            "Identifying it or firing at it reveals which."));
}

static void
list_weapon (SortieFacts *facts, gconstpointer card)
{
  const SortieWeaponCard *weapon = card;

  if (weapon->type == SORTIE_WEAPON_TYPE_POD)
    {
      sortie_facts_add_key_term (facts, &sortie_weapon_types, weapon->type);
      sortie_facts_add_number (facts, _ ("Weight"), weapon->weight);
      sortie_facts_add_number (facts, _ ("Decoys on"), weapon->numbers[0]);
      return;
    }

  sortie_facts_list_weapon (facts, weapon);
  sortie_facts_add_bonus (facts, _ ("Against Vehicle targets"), weapon->vehicle_bonus);
  sortie_facts_add_bonus (facts, _ ("When suppressing"), weapon->suppression_bonus);
  sortie_facts_add_key_terms (facts, &sortie_weapon_traits, weapon->traits);
  if (weapon->range >= SORTIE_EXTENDED_RANGE)
    sortie_facts_add_key_term (facts, &sortie_phases, SORTIE_PHASE_LONG_RANGE);
  sortie_facts_add_text (facts, _ ("Carried like"), sortie_phrase_name_card (weapon->family));
  if (weapon->unguided > 0)
    sortie_facts_take (facts, _ ("Unguided"), g_strdup_printf (_ ("%d kg"), weapon->unguided));
}

static void
list_aircraft (SortieFacts *facts, gconstpointer card)
{
  const SortieAircraftCard *aircraft = card;

  sortie_facts_add_years (facts, aircraft->first_year, aircraft->last_year);
  if (aircraft->guns != SORTIE_DASH)
    sortie_facts_add_number (facts, _ ("Cannon hits on"), aircraft->guns);
  if (aircraft->ecm > 0)
    sortie_facts_add_number (facts, _ ("ECM decoys on"), aircraft->ecm);
  if (aircraft->weight > 0)
    sortie_facts_add_number (facts, _ ("Weight limit"), aircraft->weight);
  sortie_facts_add_cards (facts, _ ("Weapons"), aircraft->weapons, aircraft->n_weapons);
  if (aircraft->unguided > 0)
    sortie_facts_take (facts, _ ("Unguided weapons"),
                       g_strdup_printf (_ ("Up to %d kg"), aircraft->unguided));
  sortie_facts_add_price (facts, _ ("Cost"), aircraft->price, aircraft->n_price);
  if (aircraft->role != SORTIE_ROLE_TACTICAL)
    sortie_facts_add_key_term (facts, &sortie_roles, aircraft->role);
}

static char *
describe_stats (SortieCondition condition, const SortieStats *stats)
{
  return g_strdup_printf (
      /* Translators: Okay or Shaken, its most stress, Fast or Slow, and two ratings. */
      _ ("%1$s up to %2$d stress: %3$s, air %4$s, ground %5$s"),
      sortie_phrase_name_word (&sortie_conditions, (int)condition), stats->max_stress,
      stats->fast ? _ ("Fast") : _ ("Slow"), sortie_phrase_signed (stats->air).text,
      sortie_phrase_signed (stats->ground).text);
}

static void
describe_level (GString *lines, const SortieLevel *level)
{
  sortie_phrase_append (lines, "\n", describe_stats (SORTIE_CONDITION_OKAY, &level->okay));
  if (level->shaken.max_stress > level->okay.max_stress)
    sortie_phrase_append (lines, "\n", describe_stats (SORTIE_CONDITION_SHAKEN, &level->shaken));
  sortie_phrase_append (
      lines, "\n",
      g_strdup_printf (_ ("Cool %1$d, awareness %2$d"), level->cool, level->awareness));

  for (int i = 0; i < level->n_skills; i++)
    sortie_phrase_append (
        lines, "\n", g_strdup_printf (_ ("Skill: %s"), sortie_phrase_name_card (level->skills[i])));

  for (int i = 0; i < SORTIE_N_TECHNIQUES; i++)
    if (level->techniques[i] != SORTIE_DASH)
      /* Translators: a jamming technique, and what it costs. */
      sortie_phrase_append (lines, "\n",
                            g_strdup_printf (_ ("Jams with %1$s for %2$d stress"),
                                             sortie_phrase_name_word (&sortie_techniques, i),
                                             level->techniques[i]));

  if (level->ecm > 0)
    sortie_phrase_append (lines, "\n", g_strdup_printf (_ ("Adds %d to decoy rolls"), level->ecm));
  if (level->ignore > 0)
    sortie_phrase_append (lines, "\n",
                          g_strdup_printf (_ ("Avoids an event on %d"), level->ignore));
}

static void
list_pilot (SortieFacts *facts, gconstpointer card)
{
  sortie_facts_list_pilot (facts, card, describe_level);
}

static void
list_skill (SortieFacts *facts, gconstpointer card)
{
  if (((const SortieSkillCard *)card)->political)
    sortie_facts_add_text (facts, sortie_phrase_name_word (&sortie_offices, SORTIE_OFFICE_ZAMPOLIT),
                           _ ("Only he can learn it, and it works while he holds the post."));
}

static void
list_zampolit (SortieFacts *facts, gconstpointer card)
{
  if (((const SortieZampolitCard *)card)->optional)
    sortie_facts_add_text (facts, _ ("Optional"),
                           _ ("The commanding officer can refuse the whole card for 1 stress."));
}

static void
add_asset_level (SortieFacts *facts, const SortieAssetCard *asset, SortieRank rank)
{
  sortie_facts_take (facts, sortie_phrase_name_word (&sortie_ranks, (int)rank),
                     sortie_report_asset (asset, rank));
}

static void
list_asset (SortieFacts *facts, gconstpointer card)
{
  const SortieAssetCard *asset = card;

  sortie_facts_add_words (facts, _ ("Attacks"), &sortie_aims, asset->aims);
  add_asset_level (facts, asset, SORTIE_RANK_AVERAGE);
  add_asset_level (facts, asset, SORTIE_RANK_VETERAN);
}

static void
list_angle (SortieFacts *facts, gconstpointer card)
{
  const SortieAngleCard *angle = card;

  sortie_facts_add_words (facts, _ ("Approaches in view"), &sortie_octants, angle->approach);
  sortie_facts_add_words (facts, _ ("Pre-approaches in view"), &sortie_octants,
                          angle->pre_approach);
  sortie_facts_add_number (facts, _ ("Copies"), angle->copies);
}

static void
list_sheet (SortieFacts *facts, gconstpointer card)
{
  const SortieSheet *sheet = card;
  SortieRef losses = sortie_ref_word (&sortie_loss_levels, (int)sheet->losses);

  sortie_facts_list_sheet (facts, sheet);
  sortie_facts_add_cards (facts, _ ("Special weapons"), sheet->special_weapons,
                          sheet->n_special_weapons);
  sortie_facts_add_cards (facts, _ ("Assets"), sheet->assets, sheet->n_assets);
  sortie_facts_take (facts, _ ("Losses"),
                     /* Translators: a word such as “Severe”, and a sentence on what it means. */
                     g_strdup_printf (C_ ("losses", "%1$s. %2$s"), sortie_report_name (losses),
                                      sortie_report_explain (losses)));

  if (sheet->interceptor)
    sortie_facts_add_text (facts, _ ("Interception"),
                           _ ("Every mission is flown against unknown aircraft. The Ops track says "
                              "whether to identify, escort or attack them."));
  else if (sheet->open_ground)
    sortie_facts_add_text (facts, _ ("Open ground"),
                           _ ("Sites see all around, with no angle of attack."));
  else if (sheet->naval_angles)
    sortie_facts_add_text (facts, _ ("Narrow waters"),
                           _ ("Naval sites have an angle of attack too."));
}

static void
list_charts (SortieFacts *facts, gconstpointer card)
{
  const SortieFulcrumCharts *charts = card;

  sortie_facts_list_charts (facts, &charts->common);
  sortie_facts_add_price (facts, sortie_report_name (SORTIE_CAUSE (FIZKULTURA)),
                          charts->common.rest.so, charts->common.rest.n_so);

  sortie_facts_add_number (facts, _ ("SO for each aircraft in a pincer"), charts->pincer);
  sortie_facts_add_price (facts, _ ("Moderate loss"), charts->moderate_loss.so,
                          charts->moderate_loss.n_so);
  sortie_facts_take (facts, _ ("Victory points for a severe loss"),
                     sortie_report_numbers (charts->severe_loss, charts->n_severe_loss));
  sortie_facts_add_number (facts, sortie_report_name (SORTIE_OUTCOME (RESCUED_UNDER_FIRE)),
                           charts->common.rescue_under_fire);
  sortie_facts_add_number (facts, sortie_report_name (SORTIE_OUTCOME (RESCUED)),
                           charts->common.rescue);
}

const SortieLister sortie_fulcrum_listers[] = {
  { &sortie_site_cards, list_site },
  { &sortie_bandit_cards, list_bandit },
  { &sortie_bogey_cards, list_bogey },
  { &sortie_weapon_cards, list_weapon },
  { &sortie_aircraft_cards, list_aircraft },
  { &sortie_pilot_cards, list_pilot },
  { &sortie_skill_cards, list_skill },
  { &sortie_counter_cards, sortie_facts_list_counter },
  { &sortie_target_cards, sortie_facts_list_target },
  { &sortie_zampolit_cards, list_zampolit },
  { &sortie_asset_cards, list_asset },
  { &sortie_angle_cards, list_angle },
  { &sortie_sheets, list_sheet },
  { &sortie_fulcrum_chart_cards, list_charts },
  { NULL, NULL },
};
