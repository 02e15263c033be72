/* The built-in Zero Leader pack holds the rulebook's figures, and enough different cards. */
#include "pack-test.h"
#include "zero/charts.h"
#include "zero/zero.h"

static const SortieZeroCharts *
get_charts (void)
{
  return find (&sortie_zero_chart_cards, "standard");
}

static void
test_prices (void)
{
  const SortieZeroCharts *charts = get_charts ();

  ASSERT_INTS (charts->common.skill.so, 1, 2, 3);
  ASSERT_INTS (charts->recon_priority.so, 1, 2, 3);
  ASSERT_INTS (charts->crew.so, 2, 4, 6);
  ASSERT_INTS (charts->sake.so, 3, 6, 9);
  ASSERT_INTS (charts->common.rest.so, 5, 8, 11);
  ASSERT_INTS (charts->common.promotions[SORTIE_RANK_NEWBIE].so, 2, 4, 6);
  ASSERT_INTS (charts->common.promotions[SORTIE_RANK_GREEN].so, 3, 6, 9);
  ASSERT_INTS (charts->common.promotions[SORTIE_RANK_AVERAGE].so, 4, 8, 12);
  ASSERT_INTS (charts->common.promotions[SORTIE_RANK_SKILLED].so, 5, 10, 15);
  ASSERT_INTS (charts->common.promotions[SORTIE_RANK_VETERAN].so, 6, 12, 18);
}

static const int *
find_mix (const char *campaign, SortieLength length)
{
  const SortieSheet *sheet = find (&sortie_sheets, campaign);

  return sortie_charts_find_mix (&get_charts ()->common, sheet,
                                 sortie_sheet_find_duration (sheet, length));
}

static void
test_squadron_mixes (void)
{
  ASSERT_INTS (find_mix ("midway-1942", SORTIE_LENGTH_SHORT), 1, 2, 3, 1, 1, 0);
  ASSERT_INTS (find_mix ("midway-1942", SORTIE_LENGTH_MEDIUM), 1, 2, 4, 1, 2, 0);
  ASSERT_INTS (find_mix ("midway-1942", SORTIE_LENGTH_LONG), 1, 2, 5, 2, 2, 0);
  ASSERT_INTS (find_mix ("new-georgia-1943", SORTIE_LENGTH_SHORT), 1, 2, 4, 1, 0, 0);
  ASSERT_INTS (find_mix ("new-georgia-1943", SORTIE_LENGTH_MEDIUM), 1, 2, 5, 1, 1, 0);
  ASSERT_INTS (find_mix ("new-georgia-1943", SORTIE_LENGTH_LONG), 1, 2, 6, 2, 1, 0);
  ASSERT_INTS (find_mix ("leyte-gulf-1944", SORTIE_LENGTH_SHORT), 1, 3, 3, 1, 0, 0);
  ASSERT_INTS (find_mix ("leyte-gulf-1944", SORTIE_LENGTH_MEDIUM), 1, 3, 4, 1, 1, 0);
  ASSERT_INTS (find_mix ("leyte-gulf-1944", SORTIE_LENGTH_LONG), 1, 3, 5, 2, 1, 0);
}

static void
assert_table (const SortieDieTable *table, const char *expected)
{
  g_autoptr (GString) text = g_string_new (sortie_outcomes.terms[table->rows[0].outcome].id);

  for (int i = 1; i < table->n_rows; i++)
    g_string_append_printf (text, ", %d+ %s", table->rows[i].from,
                            sortie_outcomes.terms[table->rows[i].outcome].id);

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_die_tables (void)
{
  const SortieZeroCharts *charts = get_charts ();

  assert_table (&charts->maintenance_check, "minor-damage, 2+ maintenance, 3+ no-effect");
  assert_table (&charts->minor_damage_check,
                "damaged, 2+ minor-damage, 3+ maintenance, 5+ no-effect");
  assert_table (&charts->damaged_check, "destroyed, 2+ minor-damage, 4+ maintenance, 5+ no-effect");
  assert_table (&charts->push, "mistake, 2+ fatigue, 5+ shift-and-fatigue, 9+ shift");
  g_assert_cmpint (charts->kamikaze_number, ==, 9);
}

static void
test_dogfight_sheet (void)
{
  const SortieZeroCharts *charts = get_charts ();
  guint64 results = 0;

  ASSERT_INTS (charts->maneuver_bands, 3, 6, 9);
  g_assert_cmpint (charts->advantaged_bonus, ==, 1);
  g_assert_cmpint (charts->tailing_bonus, ==, 3);

  EACH_CARD (SortieManeuverCard, maneuver, &sortie_maneuver_cards)
    {
      g_assert_cmpint (maneuver->basic, ==,
                       maneuver == find (&sortie_maneuver_cards, "tight-turn"));
      g_assert_cmpint (maneuver->offensive, ==,
                       maneuver == find (&sortie_maneuver_cards, "in-my-sights")
                           || maneuver == find (&sortie_maneuver_cards, "out-of-the-sun"));

      for (int i = 0; i < maneuver->n_results; i++)
        results |= bit (maneuver->results[i]);
    }

  g_assert_cmpint (__builtin_popcountll (results), ==, 12);
}

static void
test_weapons (void)
{
  const SortieWeaponCard *bomb = find (&sortie_weapon_cards, "500lb");
  const SortieWeaponCard *torpedo = find (&sortie_weapon_cards, "torpedo");
  const SortieWeaponCard *tank = find (&sortie_weapon_cards, "drop-tank");
  const SortieWeaponCard *ohka = find (&sortie_weapon_cards, "ohka");

  ASSERT_INTS (bomb->numbers, 7, 10);
  g_assert_cmpint (sortie_weapon_get_max_hits (bomb), ==, 2);
  g_assert_cmpint (torpedo->type, ==, SORTIE_WEAPON_TYPE_TORPEDO);
  g_assert_cmpint (tank->type, ==, SORTIE_WEAPON_TYPE_TANK);
  g_assert_cmpint (tank->weight, ==, 1);

  ASSERT_INTS (ohka->numbers, SORTIE_DASH, SORTIE_DASH, 7, 8);
  g_assert_cmpint (ohka->weight, ==, 4);
  g_assert_cmpint (ohka->min_range, ==, 1);
  g_assert_cmpint (ohka->range, ==, 1);
  g_assert_cmpuint (ohka->altitudes, ==, HIGH);

  EACH_CARD (SortieWeaponCard, weapon, &sortie_weapon_cards)
    {
      g_assert_cmpint (weapon->price, ==, weapon == ohka ? 4 : 0);
      if (weapon != ohka && weapon != tank)
        g_assert_cmpuint (weapon->altitudes, ==, LOW);
    }

  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    g_assert_cmpint (sortie_cards_contain (aircraft->weapons, aircraft->n_weapons, ohka), ==,
                     aircraft == find (&sortie_aircraft_cards, "g4m"));
}

static void
test_aircraft (void)
{
  static const char *const army[] = {
    "ki-27", "ki-43", "ki-44", "ki-61", "ki-84", "ki-51", "ki-48"
  };
  static const char *const navy[] = { "a5m", "a6m2", "a6m5", "j2m", "n1kj", "b5n",
                                      "b6n", "d3a",  "g3m",  "g4m", "h8k" };
  const SortieAircraftCard *b5n = find_aircraft ("b5n");

  for (gsize i = 0; i < G_N_ELEMENTS (army); i++)
    g_assert_cmpint (find_aircraft (army[i])->service, ==, SORTIE_SERVICE_ARMY);
  for (gsize i = 0; i < G_N_ELEMENTS (navy); i++)
    g_assert_cmpint (find_aircraft (navy[i])->service, ==, SORTIE_SERVICE_NAVY);

  g_assert_cmpint (find_aircraft ("ki-44")->first_year, ==, 1942);
  g_assert_cmpint (find_aircraft ("h8k")->first_year, ==, 1942);
  g_assert_cmpint (find_aircraft ("ki-61")->first_year, ==, 1943);
  g_assert_cmpint (find_aircraft ("b6n")->first_year, ==, 1944);
  g_assert_cmpint (find_aircraft ("a6m2")->robustness, ==, -1);
  g_assert_cmpint (find_aircraft ("g3m")->price[SORTIE_LENGTH_MEDIUM], ==, -2);
  g_assert_cmpint (find_aircraft ("ki-27")->price[SORTIE_LENGTH_MEDIUM], <, 0);
  g_assert_cmpint (find_aircraft ("g4m")->weight, >=, 4);
  g_assert_true (sortie_flags_have (find_aircraft ("d3a")->traits, SORTIE_AIRCRAFT_TRAIT_DIVE));
  g_assert_true (
      sortie_cards_contain (b5n->weapons, b5n->n_weapons, find (&sortie_weapon_cards, "torpedo")));
}

static void
test_chiba (void)
{
  const SortiePilotCard *chiba = find (&sortie_pilot_cards, "chiba");
  const SortieLevel *newbie = &chiba->levels[SORTIE_RANK_NEWBIE];
  const SortieStats okay = { .max_stress = 2, .air = 1, .ground = -3, .aggression = SORTIE_DASH };
  const SortieStats shaken = {
    .max_stress = 4, .air = -1, .ground = -5, .aggression = SORTIE_DASH
  };

  g_assert_cmpmem (&newbie->okay, sizeof okay, &okay, sizeof okay);
  g_assert_cmpmem (&newbie->shaken, sizeof shaken, &shaken, sizeof shaken);
  g_assert_cmpint (chiba->aircraft->guns, ==, 8);
}

static void
assert_fly (const char *aircraft, const char *const *pilots)
{
  for (; *pilots != NULL; pilots++)
    {
      const SortiePilotCard *pilot = find (&sortie_pilot_cards, *pilots);

      g_assert_cmpstr (pilot->aircraft->card.term.id, ==, aircraft);
      g_assert_true (
          sortie_sheet_allows_aircraft (find (&sortie_sheets, "midway-1942"), pilot->aircraft));
    }
}

static void
test_named_pilots (void)
{
  const SortiePilotCard *ogawa = find (&sortie_pilot_cards, "ogawa");
  const SortiePilotCard *hara = find (&sortie_pilot_cards, "hara");
  const SortieLevel *average = &hara->levels[SORTIE_RANK_AVERAGE];

  assert_fly ("a6m2", (const char *[]){ "matsuda", "yamazaki", "ima", "hara", "kuma", "miura",
                                        "shyu", "arai", NULL });
  assert_fly ("d3a", (const char *[]){ "ishikawa", "morita", "kondo", "tokaji", NULL });
  assert_fly ("b5n", (const char *[]){ "harada", "nomura", "naito", NULL });
  g_assert_cmpint (ogawa->levels[SORTIE_RANK_AVERAGE].okay.air, ==, 0);

  /* The examples of promotion and of rest name nobody, and Hara fits them. */
  g_assert_cmpint (hara->levels[SORTIE_RANK_NEWBIE].xp, ==, 5);
  g_assert_cmpint (hara->levels[SORTIE_RANK_SKILLED].xp, ==, 11);
  g_assert_cmpint (average->cool, ==, 1);
  g_assert_cmpint (average->okay.max_stress, ==, 4);
  g_assert_cmpint (average->shaken.max_stress, ==, 7);
}

static void
test_skills (void)
{
  const SortieSkillCard *honorable = find (&sortie_skill_cards, "honorable");
  int spirit = 0;

  g_assert_cmpint (honorable->rule.effects[0].kind, ==, SORTIE_EFFECT_XP_PER_STRESS);
  g_assert_cmpint (honorable->rule.effects[0].amount, ==, 1);

  EACH_CARD (SortieSkillCard, skill, &sortie_skill_cards)
    if (skill->rule.effects[0].kind == SORTIE_EFFECT_MAX_SPIRIT)
      spirit += skill->rule.effects[0].amount;

  g_assert_cmpint (spirit, >, 0);
}

static void
test_sites (void)
{
  const SortieSiteCard *heavy = find (&sortie_site_cards, "3in");
  const SortieSiteCard *machine_gun = find (&sortie_site_cards, "lt-mg");
  const SortieSiteCard *cannon = find (&sortie_site_cards, "20mm");
  const SortieSiteCard *naval = find (&sortie_site_cards, "5in");
  guint64 specials = 0;

  g_assert_cmpint (heavy->range, ==, 1);
  g_assert_cmpuint (heavy->altitudes, ==, HIGH | LOW);
  g_assert_cmpuint (machine_gun->altitudes, ==, LOW);
  g_assert_cmpint (cannon->range, ==, 0);
  g_assert_cmpuint (cannon->altitudes & LOW, ==, LOW);

  /* A roll of 4 gives stress, and is too low for Minor Damage. */
  g_assert_cmpint (naval->numbers[0], <=, 4);
  g_assert_cmpint (naval->numbers[1] - 1, >, 4);

  EACH_CARD (SortieSiteCard, site, &sortie_site_cards)
    specials |= bit (site->special);

  g_assert_cmphex (specials, ==, all_of (&sortie_specials));
}

static void
test_bandits (void)
{
  const SortieBanditCard *wildcat = find (&sortie_bandit_cards, "f4f-newbie");
  const SortieBanditCard *hellcat = find (&sortie_bandit_cards, "f6f-veteran");
  guint64 ranks = 0;

  g_assert_cmpint (wildcat->air, ==, -3);
  g_assert_cmpint (hellcat->air, ==, 1);
  ASSERT_INTS (hellcat->numbers, 4, 6, 8);

  EACH_CARD (SortieBanditCard, bandit, &sortie_bandit_cards)
    ranks |= bit (bandit->rank);

  g_assert_cmphex (ranks, ==, (bit (SORTIE_N_RANKS) - 1) & ~bit (SORTIE_RANK_SKILLED));
}

static void
test_numbered_targets (void)
{
  static const struct
  {
    const char *name;
    int vp;
  } first[] = {
    { "Shore Batteries", 3 },  { "Hostile Force", 3 },   { "Invasion Forces", 6 },
    { "Strafing Run", 4 },     { "Ground Support", 4 },  { "Invasion Support", 8 },
    { "Assembly Area", 6 },    { "City Center", 2 },     { "Communications Center", 4 },
    { "Command Center", 5 },   { "Ammo Dump", 5 },       { "Fuel Depot", 3 },
    { "Carrier Defense", 6 },  { "Carrier Defense", 7 }, { "Airfield Defense", 6 },
    { "Airfield Defense", 7 }, { "Airplane Park", 2 },   { "Small Airstrip", 3 },
  };
  const SortieTargetCard *dogfight = find_target (26);
  const SortieTargetCard *raid = find_target (30);

  for (int i = 0; i < (int)G_N_ELEMENTS (first); i++)
    {
      g_assert_cmpstr (find_target (i + 1)->card.term.name, ==, first[i].name);
      g_assert_cmpint (find_target (i + 1)->vp, ==, first[i].vp);
    }

  g_assert_cmpstr (dogfight->card.term.name, ==, "Medium Dogfight");
  g_assert_cmpint (dogfight->objective, ==, SORTIE_OBJECTIVE_BANDITS);
  g_assert_cmpint (dogfight->hits, ==, 0);
  g_assert_cmpint (raid->objective, ==, SORTIE_OBJECTIVE_BOMBERS);
  g_assert_cmpint (raid->n_objectives, ==, 3);
  g_assert_true (raid->bomber == find (&sortie_bomber_cards, "b-26"));
}

static void
test_campaigns (void)
{
  const SortieSheet *midway = find (&sortie_sheets, "midway-1942");
  const SortieSheet *leyte = find (&sortie_sheets, "leyte-gulf-1944");
  const SortieDuration *brief = sortie_sheet_find_duration (midway, SORTIE_LENGTH_SHORT);
  const SortieDuration *medium = sortie_sheet_find_duration (leyte, SORTIE_LENGTH_MEDIUM);

  g_assert_cmpint (midway->year, ==, 1942);
  g_assert_cmpint (midway->n_fighters, ==, 2);
  g_assert_true (midway->fighters[0] == find (&sortie_fighter_cards, "f2a"));
  g_assert_true (midway->fighters[1] == find (&sortie_fighter_cards, "f4f"));
  g_assert_true (sortie_sheet_allows_aircraft (midway, find_aircraft ("g3m")));
  g_assert_cmpint (brief->days, ==, 2);
  g_assert_cmpint (brief->thresholds[SORTIE_GRADE_GREAT], ==, 9);

  g_assert_true (sortie_sheet_allows_aircraft (find (&sortie_sheets, "new-georgia-1943"),
                                               find_aircraft ("a6m2")));

  g_assert_cmpint (medium->days, ==, 6);
  g_assert_cmpint (medium->so, ==, 22);
  g_assert_cmpint (medium->thresholds[SORTIE_GRADE_GREAT], ==, 33);
}

static void
test_named_aces (void)
{
  const SortiePilotCard *sakai = find (&sortie_pilot_cards, "saburo-sakai");
  const SortiePilotCard *ota = find (&sortie_pilot_cards, "toshio-ota");
  const SortiePilotCard *shinohara = find (&sortie_pilot_cards, "hiromichi-shinohara");

  g_assert_cmpstr (sakai->aircraft->card.term.id, ==, "a6m2");
  g_assert_cmpint (sakai->ace.price[SORTIE_LENGTH_MEDIUM], ==, 22);
  g_assert_true (ota->ace.levels[0].skills[0] == find (&sortie_skill_cards, "honorable"));
  g_assert_cmpstr (shinohara->aircraft->card.term.id, ==, "ki-27");
}

/* Each Japanese campaign has an ace within its budget, and a trainee for each of its types. */
static void
test_expansions_serve_every_campaign (void)
{
  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    {
      const SortieDuration *duration = sortie_sheet_find_duration (sheet, SORTIE_LENGTH_MEDIUM);
      int n_aces = 0;

      if (sheet->service > SORTIE_SERVICE_ARMY)
        continue;

      EACH_CARD (SortiePilotCard, pilot, &sortie_pilot_cards)
        n_aces += sortie_pilot_card_is_ace (pilot)
                  && sortie_sheet_allows_aircraft (sheet, pilot->aircraft)
                  && pilot->ace.price[duration->length] <= duration->so;

      g_assert_cmpint (n_aces, >=, 1);
    }

  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    {
      int n_trainees = 0;

      EACH_CARD (SortiePilotCard, pilot, &sortie_pilot_cards)
        n_trainees += sortie_pilot_card_is_trainee (pilot) && pilot->aircraft == aircraft;

      g_assert_cmpint (n_trainees > 0, ==, aircraft->service <= SORTIE_SERVICE_ARMY);
    }
}

static gboolean
is_solitaire (const SortieSheet *sheet)
{
  return sheet->service != SORTIE_SERVICE_ALLIED && sheet->opponent == NULL;
}

static void
test_campaigns_span_the_war (void)
{
  guint64 services = 0;
  guint64 difficulties = 0;
  guint64 years = 0;
  int n_campaigns = 0;

  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    {
      if (!is_solitaire (sheet))
        continue;

      g_assert_cmpint (sheet->year, >=, 1941);
      years |= bit (sheet->year - 1941);
      services |= bit (sheet->service);
      difficulties |= bit (sheet->difficulty);
      n_campaigns++;
    }

  g_assert_cmpint (n_campaigns, ==, 12);
  g_assert_cmphex (years, ==, bit (1946 - 1941) - 1);
  g_assert_cmphex (services, ==, bit (SORTIE_SERVICE_NAVY) | bit (SORTIE_SERVICE_ARMY));
  g_assert_cmphex (difficulties, ==, all_of (&sortie_difficulties));
}

static void
test_every_japanese_aircraft_flies (void)
{
  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    {
      int n_campaigns = 0;

      EACH_CARD (SortieSheet, sheet, &sortie_sheets)
        n_campaigns += is_solitaire (sheet) && sortie_sheet_allows_aircraft (sheet, aircraft);

      if (aircraft->service != SORTIE_SERVICE_ALLIED && n_campaigns == 0)
        g_test_fail_printf ("No campaign has \"%s\"", aircraft->card.term.id);
    }
}

static void
test_enough_cards (void)
{
  g_assert_cmpint (list (&sortie_pilot_cards).n_cards, >=, 70);
  g_assert_cmpint (list (&sortie_skill_cards).n_cards, >=, 14);
  g_assert_cmpint (list (&sortie_target_cards).n_cards, >=, 48);
  g_assert_cmpint (list (&sortie_event_cards).n_cards, >=, 36);

  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    g_assert_cmpint (count_pilots (aircraft), >=, 2);
}

static void
test_every_mark_is_used (void)
{
  guint64 marks = 0;

  EACH_CARD (SortieTargetCard, target, &sortie_target_cards)
    marks |= bit (target->mark);

  g_assert_cmphex (marks, ==, all_of (&sortie_marks));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/zero-pack/rulebook/prices", test_prices);
  g_test_add_func ("/zero-pack/rulebook/squadron-mixes", test_squadron_mixes);
  g_test_add_func ("/zero-pack/rulebook/die-tables", test_die_tables);
  g_test_add_func ("/zero-pack/rulebook/dogfight-sheet", test_dogfight_sheet);
  g_test_add_func ("/zero-pack/rulebook/weapons", test_weapons);
  g_test_add_func ("/zero-pack/rulebook/aircraft", test_aircraft);
  g_test_add_func ("/zero-pack/rulebook/chiba", test_chiba);
  g_test_add_func ("/zero-pack/rulebook/named-pilots", test_named_pilots);
  g_test_add_func ("/zero-pack/rulebook/skills", test_skills);
  g_test_add_func ("/zero-pack/rulebook/sites", test_sites);
  g_test_add_func ("/zero-pack/rulebook/bandits", test_bandits);
  g_test_add_func ("/zero-pack/rulebook/numbered-targets", test_numbered_targets);
  g_test_add_func ("/zero-pack/rulebook/campaigns", test_campaigns);
  g_test_add_func ("/zero-pack/pilots-improve", test_pilots_improve);
  g_test_add_func ("/zero-pack/named-aces", test_named_aces);
  g_test_add_func ("/zero-pack/expansions-serve-every-campaign",
                   test_expansions_serve_every_campaign);
  g_test_add_func ("/zero-pack/campaigns-span-the-war", test_campaigns_span_the_war);
  g_test_add_func ("/zero-pack/every-japanese-aircraft-flies", test_every_japanese_aircraft_flies);
  g_test_add_func ("/zero-pack/enough-cards", test_enough_cards);
  g_test_add_data_func ("/zero-pack/campaigns-are-stocked", GINT_TO_POINTER (24),
                        test_campaigns_are_stocked);
  g_test_add_data_func ("/zero-pack/no-two-alike/pilots", &sortie_pilot_cards, test_no_two_alike);
  g_test_add_data_func ("/zero-pack/no-two-alike/skills", &sortie_skill_cards, test_no_two_alike);
  g_test_add_data_func ("/zero-pack/no-two-alike/targets", &sortie_target_cards, test_no_two_alike);
  g_test_add_data_func ("/zero-pack/no-two-alike/events", &sortie_event_cards, test_no_two_alike);
  g_test_add_func ("/zero-pack/every-effect-is-used", test_every_effect_is_used);
  g_test_add_func ("/zero-pack/every-sort-of-target-is-used", test_every_sort_of_target_is_used);
  g_test_add_func ("/zero-pack/every-mark-is-used", test_every_mark_is_used);

  return run_pack_tests (&sortie_zero_leader.rules);
}
