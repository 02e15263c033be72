/* The built-in Fulcrum Leader cards hold the rulebook's figures, and enough of them differ. */
#include "fulcrum/charts.h"
#include "fulcrum/fulcrum.h"
#include "pack-test.h"

#define EACH_ID(id, ...)                                                                           \
  for (const char *const *(id) = (const char *const[]){ __VA_ARGS__, NULL }; *(id) != NULL; (id)++)

static const SortieFulcrumCharts *
get_charts (void)
{
  return find (&sortie_fulcrum_chart_cards, "standard");
}

static const SortieWeaponCard *
find_weapon (const char *id)
{
  return find (&sortie_weapon_cards, id);
}

static const SortieLevel *
find_level (const char *pilot, SortieRank rank)
{
  return &((const SortiePilotCard *)find (&sortie_pilot_cards, pilot))->levels[rank];
}

static gboolean
carries (const char *aircraft, const char *weapon)
{
  return sortie_aircraft_carries (find_aircraft (aircraft), find_weapon (weapon));
}

static void
assert_option_price (SortieOptionalRule option, int brief, int medium, int lengthy)
{
  int so[SORTIE_N_LENGTHS];

  for (SortieLength length = 0; length < SORTIE_N_LENGTHS; length++)
    so[length] = sortie_charts_price_option (&get_charts ()->common, length, (int)option);

  ASSERT_INTS (so, brief, medium, lengthy);
}

static void
test_prices (void)
{
  const SortieFulcrumCharts *charts = get_charts ();

  ASSERT_INTS (charts->common.skill.so, 1, 2, 3);
  ASSERT_INTS (charts->common.rest.so, 6, 9, 12);
  ASSERT_INTS (charts->moderate_loss.so, 2, 4, 6);
  ASSERT_INTS (charts->severe_loss, 1, 2, 3);
  g_assert_cmpint (charts->pincer, ==, 2);

  for (SortieRank rank = 0; rank < SORTIE_RANK_LEGENDARY; rank++)
    ASSERT_INTS (charts->common.promotions[rank].so, 6, 12, 18);

  assert_option_price (SORTIE_OPTION_ONE_LESS_ONE_MORE, 3, 6, 9);
  assert_option_price (SORTIE_OPTION_RANDOM_SQUADRON, -6, -12, -18);
  assert_option_price (SORTIE_OPTION_HIGH_STRESS, 3, 6, 9);
  assert_option_price (SORTIE_OPTION_GUNFIGHTING, 1, 2, 3);
  assert_option_price (SORTIE_OPTION_PERSISTENT_DAMAGE, 3, 6, 9);
  assert_option_price (SORTIE_OPTION_NOBODY_IS_IRREPLACEABLE, 1, 2, 3);
}

static const int *
find_usual_mix (int year, SortieLength length)
{
  return sortie_charts_find_mix (&get_charts ()->common, &(SortieSheet){ .year = year },
                                 &(SortieDuration){ .length = length });
}

static void
test_squadron_mixes (void)
{
  for (int year = 1960; year <= 1991; year++)
    {
      ASSERT_INTS (find_usual_mix (year, SORTIE_LENGTH_SHORT), 1, 2, 4, 1, 0, 0);
      ASSERT_INTS (find_usual_mix (year, SORTIE_LENGTH_MEDIUM), 1, 2, 5, 1, 1, 0);
      ASSERT_INTS (find_usual_mix (year, SORTIE_LENGTH_LONG), 1, 2, 6, 2, 1, 0);
    }
}

static void
test_die_tables (void)
{
  static const SortiePlacementRow placement[] = {
    { 0, SORTIE_AREA_EAST_APPROACH }, { 3, SORTIE_AREA_SOUTH_APPROACH },
    { 5, SORTIE_AREA_WEST_APPROACH }, { 7, SORTIE_AREA_NORTH_APPROACH },
    { 9, SORTIE_AREA_CENTER },
  };
  const SortieFulcrumCharts *charts = get_charts ();

  g_assert_cmpmem (charts->placement, charts->n_placement * sizeof *placement, placement,
                   sizeof placement);
  g_assert_cmpint (charts->common.rescue_under_fire, ==, 6);
  g_assert_cmpint (charts->common.rescue, ==, 9);
  g_assert_cmpint (charts->n_load_penalties, ==, 6);
  ASSERT_INTS (charts->load_penalties, 0, 0, 0, -1, -2, -3);
}

static void
test_aircraft (void)
{
  ASSERT_INTS (find_aircraft ("mig-29a")->price, 0, 0, 0);
  g_assert_cmpint (find_aircraft ("mig-21bis")->price[SORTIE_LENGTH_LONG], ==, -3);
  g_assert_cmpint (find_aircraft ("tu-126")->price[SORTIE_LENGTH_LONG], ==, 6);
  g_assert_cmpint (find_aircraft ("a-50")->first_year, ==, 1984);
  g_assert_cmpint (find_aircraft ("yak-38")->first_year, ==, 1976);
  g_assert_cmpint (find_aircraft ("mig-29a")->guns, ==, 10);
  g_assert_cmpint (find_aircraft ("su-24")->guns, !=, SORTIE_DASH);

  g_assert_cmpint (find_aircraft ("mig-21bis")->ecm, ==, 0);
  g_assert_cmpint (find_aircraft ("mig-29a")->ecm, ==, 0);
  g_assert_cmpint (find_aircraft ("mig-29c")->ecm, >, 0);
  g_assert_cmpint (find_aircraft ("mig-23ml")->ecm, ==, 8);
  g_assert_cmpint (find_aircraft ("su-27")->ecm, ==, 8);

  g_assert_cmpint (find_aircraft ("yak-28pp")->role, ==, SORTIE_ROLE_JAMMER);
  g_assert_cmpint (find_aircraft ("tu-126")->role, ==, SORTIE_ROLE_AEW);
  g_assert_cmpint (find_aircraft ("a-50")->role, ==, SORTIE_ROLE_AEW);

  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    if (aircraft->role != SORTIE_ROLE_TACTICAL)
      {
        g_assert_cmpint (aircraft->weight, ==, 0);
        g_assert_cmpint (aircraft->guns, ==, SORTIE_DASH);
      }
}

static void
test_loads (void)
{
  EACH_ID (weapon, "r-27", "r-60", "r-73", "ecm-pod")
    g_assert_true (carries ("mig-29a", *weapon) && carries ("mig-29c", *weapon));
  EACH_ID (weapon, "kab-500l", "kab-500l-ke", "fab-100", "fab-250", "fab-500", "odab-500p",
           "betab-500", "zb-500", "rbk-250", "rbk-500")
    g_assert_true (carries ("mig-27", *weapon));
  EACH_ID (weapon, "kh-25", "kh-25mp", "kh-28", "fab-250", "kab-500l")
    g_assert_true (carries ("su-24", *weapon));
  EACH_ID (weapon, "kh-28", "fab-250", "kab-500l")
    g_assert_true (carries ("su-17m", *weapon));

  g_assert_false (carries ("mig-27", "fab-1500"));
  g_assert_true (carries ("mig-21bis", "r-3s"));
  g_assert_true (carries ("mig-23ml", "fab-250"));
  g_assert_true (carries ("mig-25p", "r-40"));
  g_assert_true (carries ("mig-31", "r-33"));
  g_assert_true (carries ("su-27", "ecm-pod"));

  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    EACH_ID (weapon, "r-27e", "r-27et", "r-27ep")
      g_assert_cmpint (sortie_aircraft_carries (aircraft, find_weapon (*weapon)), ==,
                       aircraft == find_aircraft ("su-27"));

  /* The loads of the examples can be lifted, and there are counters for them. */
  g_assert_cmpint (find_aircraft ("su-24")->weight, >=,
                   4 * find_weapon ("fab-250")->weight + 2 * find_weapon ("kab-500l")->weight);
  g_assert_cmpint (find_aircraft ("mig-29a")->weight, >=,
                   2 * find_weapon ("r-60")->weight + 2 * find_weapon ("r-73")->weight);
  g_assert_cmpint (find_aircraft ("su-27")->weight / find_weapon ("r-27e")->weight, >=, 4);
  g_assert_cmpint (find_weapon ("r-27e")->supply, >=, 8);
}

static void
test_missiles (void)
{
  const SortieWeaponCard *alamo = find_weapon ("r-27");

  ASSERT_INTS (alamo->numbers, 7);
  g_assert_cmpint (alamo->min_range, ==, 1);
  g_assert_cmpint (alamo->range, ==, 3);
  g_assert_cmpint (find_weapon ("r-27e")->range, ==, 5);
  g_assert_cmpint (find_weapon ("kh-58u")->range, ==, 5);
  g_assert_cmpint (find_weapon ("r-60")->range, >=, 1);
  g_assert_cmpint (find_weapon ("r-73")->range, >=, 1);

  EACH_ID (id, "kh-25mp", "kh-28", "kh-58", "kh-58u")
    g_assert_true (sortie_weapon_has_trait (find_weapon (*id), SORTIE_WEAPON_TRAIT_ANTI_RADAR));

  EACH_CARD (SortieWeaponCard, weapon, &sortie_weapon_cards)
    if (weapon->type == SORTIE_WEAPON_TYPE_AIR)
      g_assert_cmpuint (weapon->altitudes, ==, HIGH | LOW);
}

static void
test_bombs (void)
{
  const SortieWeaponCard *guided = find_weapon ("kab-500l");
  const SortieWeaponCard *iron = find_weapon ("fab-250");

  ASSERT_INTS (guided->numbers, 3, 5, 7, 9);
  g_assert_cmpuint (guided->altitudes, ==, HIGH);
  g_assert_cmpint (guided->range, ==, 0);

  g_assert_cmpint (sortie_weapon_get_max_hits (iron), ==, 2);
  g_assert_cmpint (iron->numbers[1], <=, 10);
  g_assert_cmpuint (iron->altitudes & LOW, ==, LOW);
  g_assert_cmpint (iron->range, ==, 0);
  g_assert_cmpint (iron->weight, ==, 1);

  g_assert_cmpint (find_weapon ("rbk-500")->soft_bonus, ==, 4);
  g_assert_cmpint (find_weapon ("rockets")->suppression_bonus, ==, 3);
  g_assert_cmpint (find_weapon ("rn-40")->numbers[0], <=, 8);
  ASSERT_INTS (find_weapon ("ecm-pod")->numbers, 6);

  EACH_ID (id, "rn-28", "rn-40", "kb-1")
    {
      g_assert_cmpint (find_weapon (*id)->type, ==, SORTIE_WEAPON_TYPE_NUCLEAR);
      g_assert_cmpint (find_weapon (*id)->n_numbers, ==, 1);
      g_assert_cmpint (find_weapon (*id)->unguided, ==, 0);
    }
}

/* find() fails on a card that is missing. */
static void
test_appendix (void)
{
  EACH_ID (id, "mig-21f-13", "mig-21pfm", "mig-21sm", "mig-21bis", "mig-23m", "mig-23ml",
           "mig-23bn", "mig-27", "mig-29a", "mig-29c", "su-17m", "su-22m3", "su-24", "su-24m",
           "su-27", "yak-28pp", "yak-38", "tu-126", "a-50", "mig-25p", "mig-25pd", "mig-31")
    g_assert_cmpint (count_pilots (find_aircraft (*id)), >=, 3);

  EACH_ID (id, "su-7-strike", "su-25-strike", "tu-16-raid", "h-6-raid", "h-5-raid", "tu-22-strike",
           "tu-22m-strike", "tu-160-strike", "mig-25bm-sweep", "mig-25r-recon", "mi-8pp-jamming",
           "mi-17pp-jamming")
    {
      const SortieAssetCard *asset = find (&sortie_asset_cards, *id);

      g_assert_cmpint (asset->veteran.price, >, asset->average.price);
    }

  EACH_ID (id, "r-3s", "pl-2", "pl-5", "r-13m", "r-40", "r-23", "r-24", "r-60", "r-33", "r-27",
           "r-27t", "r-27p", "r-27e", "r-27et", "r-27ep", "r-73", "pl-8")
    g_assert_cmpint (find_weapon (*id)->type, ==, SORTIE_WEAPON_TYPE_AIR);

  EACH_ID (id, "kh-66", "kh-23", "kh-25", "kh-25ml", "kh-25mr", "kh-25mp", "kh-28", "kh-59",
           "kh-58", "kh-58u", "kh-29", "fab-100", "fab-250", "fab-500", "fab-1500", "kab-500l",
           "kab-500l-ke", "kab-500kr", "kab-1500l", "odab-500p", "betab-500", "zb-500", "rbk-250",
           "rbk-500", "rockets")
    g_assert_cmpint (find_weapon (*id)->type, ==, SORTIE_WEAPON_TYPE_GROUND);
}

static void
assert_flies (const char *id, const char *aircraft)
{
  const SortiePilotCard *pilot = find (&sortie_pilot_cards, id);

  g_assert_cmpstr (pilot->aircraft->card.term.id, ==, aircraft);
}

static void
test_callsigns (void)
{
  EACH_ID (id, "onyx-102", "onyx-103", "onyx-107", "onyx-109", "onyx-111")
    assert_flies (*id, "mig-29a");
  EACH_ID (id, "obsidian-144", "obsidian-146")
    assert_flies (*id, "mig-29c");
  EACH_ID (id, "brazier-303", "brazier-305")
    assert_flies (*id, "mig-21bis");
  EACH_ID (id, "firebird-242", "firebird-245", "firebird-246")
    assert_flies (*id, "mig-27");
  EACH_ID (id, "garnet-441", "garnet-445", "garnet-446")
    assert_flies (*id, "su-17m");
  EACH_ID (id, "sable-501", "sable-502", "sable-503")
    assert_flies (*id, "su-27");

  assert_flies ("agon-204", "mig-23ml");
  assert_flies ("talisman-403", "su-24");
}

/* Only the example of promotion gives a rank; the others hold at the one chosen here. */
static void
test_pilots (void)
{
  const SortieLevel *shooter = find_level ("onyx-102", SORTIE_RANK_SKILLED);
  const SortieLevel *rester = find_level ("onyx-103", SORTIE_RANK_AVERAGE);
  const SortieLevel *green = find_level ("firebird-242", SORTIE_RANK_GREEN);
  const SortieLevel *average = find_level ("firebird-242", SORTIE_RANK_AVERAGE);
  const SortieLevel *interceptor = find_level ("spectre-601", SORTIE_RANK_AVERAGE);

  g_assert_true (shooter->okay.fast && !shooter->shaken.fast);
  g_assert_cmpint (shooter->okay.air, ==, 2);
  g_assert_cmpint (shooter->shaken.air, ==, 0);
  g_assert_true (shooter->okay.max_stress < 7 && shooter->shaken.max_stress >= 7);

  g_assert_cmpint (rester->cool, ==, 2);
  g_assert_cmpint (rester->okay.max_stress, >=, 4);
  g_assert_true (rester->okay.max_stress < 6 && rester->shaken.max_stress >= 6);

  g_assert_cmpint (green->xp, ==, 3);
  g_assert_cmpint (green->cool, <, 2);
  g_assert_true (green->okay.max_stress < 3 && green->shaken.max_stress >= 3);
  g_assert_cmpint (green->okay.ground, <, 1);
  g_assert_cmpint (average->okay.max_stress, >=, 3);
  g_assert_cmpint (average->cool, ==, 2);
  g_assert_cmpint (average->okay.ground, ==, 1);
  g_assert_cmpint (average->shaken.ground, ==, -1);

  g_assert_cmpint (interceptor->okay.air, ==, 1);
  g_assert_false (interceptor->okay.fast);
}

static void
test_support (void)
{
  const int *first = find_level ("topaz-701", SORTIE_RANK_AVERAGE)->techniques;
  const int *second = find_level ("topaz-702", SORTIE_RANK_AVERAGE)->techniques;
  const SortieAssetCard *frogfoot = find (&sortie_asset_cards, "su-25-strike");

  g_assert_cmpint (first[SORTIE_TECHNIQUE_SIRENA], !=, SORTIE_DASH);
  g_assert_cmpint (first[SORTIE_TECHNIQUE_BUKET], !=, SORTIE_DASH);
  g_assert_cmpint (second[SORTIE_TECHNIQUE_SIRENA], !=, SORTIE_DASH);
  g_assert_cmpint (second[SORTIE_TECHNIQUE_FASOL], !=, SORTIE_DASH);

  g_assert_cmpint (frogfoot->average.n_numbers, ==, 3);
  g_assert_cmpint (frogfoot->average.numbers[2], <=, 10);

  EACH_CARD (SortiePilotCard, crew, &sortie_pilot_cards)
    for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
      {
        if (crew->aircraft->role != SORTIE_ROLE_TACTICAL)
          g_assert_cmpint (crew->levels[rank].n_skills, ==, 0);
        if (crew->aircraft == find_aircraft ("tu-126"))
          g_assert_cmpint (crew->levels[rank].okay.ground, ==, 0);
      }
}

static void
test_ground_crews_learn_slowly (void)
{
  EACH_CARD (SortiePilotCard, crew, &sortie_pilot_cards)
    if (crew->aircraft->role == SORTIE_ROLE_GCI)
      EACH_CARD (SortiePilotCard, pilot, &sortie_pilot_cards)
        for (SortieRank rank = 0; rank < SORTIE_RANK_LEGENDARY; rank++)
          if (pilot->aircraft->role != SORTIE_ROLE_GCI)
            g_assert_cmpint (crew->levels[rank].xp, >, pilot->levels[rank].xp);
}

static void
test_skills (void)
{
  const SortieSkillCard *skill = find (&sortie_skill_cards, "fighter-pilot");

  g_assert_cmpint (skill->rule.n_effects, ==, 1);
  g_assert_cmpint (skill->rule.effects[0].kind, ==, SORTIE_EFFECT_AIR_ATTACK);
  g_assert_cmpint (skill->rule.effects[0].amount, ==, 1);
  g_assert_cmpuint (skill->rule.effects[0].provisos, ==, 0);
}

static void
test_sites (void)
{
  const SortieSiteCard *hawk = find (&sortie_site_cards, "hawk");
  const SortieSiteCard *nike = find (&sortie_site_cards, "nike-hercules");
  const SortieSiteCard *bofors = find (&sortie_site_cards, "bofors-l70");

  g_assert_cmpint (hawk->range, >=, 2);
  g_assert_cmpuint (hawk->altitudes & LOW, ==, LOW);
  g_assert_cmpint (hawk->numbers[0], >=, 4);
  g_assert_true (sortie_flags_have (hawk->threat.traits, SORTIE_ENEMY_TRAIT_HAWK));
  g_assert_cmpint (nike->range, >=, 1);
  g_assert_cmpuint (nike->altitudes, ==, HIGH);
  g_assert_cmpuint (bofors->altitudes & LOW, ==, LOW);
}

static const SortieBanditCard *
find_bandit (const char *id)
{
  return find (&sortie_bandit_cards, id);
}

static void
test_bandits (void)
{
  ASSERT_INTS (find_bandit ("f-4")->numbers, 3, 6, 9);
  g_assert_cmpint (find_bandit ("f-4")->threat.modifier, ==, 1);
  g_assert_cmpint (find_bandit ("tornado-f3")->threat.modifier, ==, 1);
  g_assert_cmpint (find_bandit ("mirage-iii")->range, ==, 1);
  g_assert_cmpint (find_bandit ("f-5")->range, <=, 1);
  g_assert_cmpint (find_bandit ("f-104g")->range, <=, 1);
  g_assert_cmphex (find_bandit ("f-111")->threat.traits, ==, bit (SORTIE_ENEMY_TRAIT_BOMBER));

  EACH_ID (id, "sr-71", "u-2")
    g_assert_cmphex (find_bandit (*id)->threat.traits, ==, bit (SORTIE_ENEMY_TRAIT_HIGH_SPEED));

  EACH_CARD (SortieBanditCard, bandit, &sortie_bandit_cards)
    if (sortie_flags_have (bandit->threat.traits, SORTIE_ENEMY_TRAIT_BOMBER))
      g_assert_cmpint (bandit->n_numbers, ==, 0);
}

static const SortieEffect *
find_effect (const SortieEffects *effects, SortieEffectKind kind)
{
  for (int i = 0; i < effects->n_effects; i++)
    if (effects->effects[i].kind == kind)
      return &effects->effects[i];

  g_error ("There is no effect \"%s\"", sortie_effect_kinds.terms[kind].id);
}

static void
test_events (void)
{
  const SortieEventCard *smoke = find (&sortie_event_cards, "smoke-in-the-air");
  const SortieEventCard *curse = find (&sortie_event_cards, "baba-yagas-curse");
  const SortieEventCard *jamming = find (&sortie_event_cards, "broadband-jamming");
  const SortieEventCard *rescue = find (&sortie_event_cards, "combat-search-and-rescue");
  const int *going = find_effect (&smoke->target_bound, SORTIE_EFFECT_INTERCEPTION)->site->numbers;
  const SortieEffect *returning = find_effect (&smoke->home_bound, SORTIE_EFFECT_INTERCEPTION);

  /* On the way out a 5 gives stress and a 10 damages. On the way home a 2 gives stress. */
  g_assert_true (going[0] <= 5 && going[1] > 5 && going[1] <= 10);
  g_assert_true (returning->site->numbers[0] <= 2 && returning->site->numbers[1] > 2);
  g_assert_cmpint (returning->amount, ==, 2);

  g_assert_cmpint (find_effect (&curse->target_bound, SORTIE_EFFECT_MISSION_XP)->amount, ==, 1);
  g_assert_nonnull (find_effect (&jamming->over_target, SORTIE_EFFECT_SITE_ATTACK));
  g_assert_nonnull (find_effect (&jamming->home_bound, SORTIE_EFFECT_STRESS));
  g_assert_nonnull (find_effect (&rescue->home_bound, SORTIE_EFFECT_RESCUE));
}

static void
test_enough_cards (void)
{
  g_assert_cmpint (list (&sortie_event_cards).n_cards, >=, 30);
  g_assert_cmpint (list (&sortie_zampolit_cards).n_cards, >=, 15);
  g_assert_cmpint (list (&sortie_skill_cards).n_cards, >=, 12);

  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    g_assert_cmpint (count_pilots (aircraft), >=, 2);
}

/* Twice the largest squadron, and a choice of each kind of crew. */
static void
test_every_year_has_crews (void)
{
  for (int year = 1968; year <= 1991; year++)
    {
      int n_crews[SORTIE_ROLE_GCI + 1] = { 0 };

      EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
        if (aircraft->first_year <= year && year <= aircraft->last_year)
          n_crews[aircraft->role] += count_pilots (aircraft);

      g_assert_cmpint (n_crews[SORTIE_ROLE_TACTICAL], >=, 24);
      g_assert_cmpint (n_crews[SORTIE_ROLE_AEW], >=, 2);
      g_assert_cmpint (n_crews[SORTIE_ROLE_GCI], >=, 2);
    }
}

static void
test_every_trait_is_used (void)
{
  guint64 weapon_types = 0;
  guint64 weapon_traits = 0;
  guint64 enemy_traits = 0;
  guint64 aims = 0;
  guint64 roles = 0;
  guint64 techniques = 0;

  EACH_CARD (SortieWeaponCard, weapon, &sortie_weapon_cards)
    {
      weapon_types |= bit (weapon->type);
      weapon_traits |= weapon->traits;
    }
  EACH_CARD (SortieSiteCard, site, &sortie_site_cards)
    enemy_traits |= site->threat.traits;
  EACH_CARD (SortieBanditCard, bandit, &sortie_bandit_cards)
    enemy_traits |= bandit->threat.traits;
  EACH_CARD (SortieAssetCard, asset, &sortie_asset_cards)
    aims |= asset->aims;
  EACH_CARD (SortiePilotCard, pilot, &sortie_pilot_cards)
    {
      roles |= bit (pilot->aircraft->role);

      for (SortieTechnique technique = 0; technique < SORTIE_N_TECHNIQUES; technique++)
        if (pilot->levels[SORTIE_RANK_AVERAGE].techniques[technique] != SORTIE_DASH)
          techniques |= bit (technique);
    }

  g_assert_cmphex (weapon_types, ==, all_of (&sortie_weapon_types));
  g_assert_cmphex (weapon_traits, ==, all_of (&sortie_weapon_traits));
  g_assert_cmphex (enemy_traits, ==, all_of (&sortie_enemy_traits));
  g_assert_cmphex (aims, ==, all_of (&sortie_aims));
  g_assert_cmphex (roles, ==, all_of (&sortie_roles));
  g_assert_cmphex (techniques, ==, all_of (&sortie_techniques));
}

static void
assert_icon (const char *group, const char *picture)
{
  g_autofree char *name = g_strdup_printf ("sortie-%s-%s-symbolic.svg", group, picture);
  const char *path =
      g_test_get_filename (G_TEST_DIST, "../data/art/icons/scalable/actions", name, NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_test_fail_printf ("There is no icon %s", name);
}

static void
test_pictures_exist (void)
{
  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    assert_icon ("aircraft", aircraft->picture);
  EACH_CARD (SortieAssetCard, asset, &sortie_asset_cards)
    assert_icon ("aircraft", asset->picture);
  EACH_CARD (SortieBanditCard, bandit, &sortie_bandit_cards)
    assert_icon ("aircraft", bandit->threat.picture);
  EACH_CARD (SortieSiteCard, site, &sortie_site_cards)
    assert_icon ("site", site->threat.picture);
  EACH_CARD (SortieWeaponCard, weapon, &sortie_weapon_cards)
    assert_icon ("weapon", weapon->picture);
}

int
main (int argc, char **argv)
{
  static const SortieKind *const distinct[] = {
    &sortie_weapon_cards, &sortie_pilot_cards,    &sortie_skill_cards,    &sortie_asset_cards,
    &sortie_site_cards,   &sortie_bandit_cards,   &sortie_counter_cards,  &sortie_angle_cards,
    &sortie_event_cards,  &sortie_zampolit_cards, &sortie_aircraft_cards,
  };

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fulcrum-cards/rulebook/prices", test_prices);
  g_test_add_func ("/fulcrum-cards/rulebook/squadron-mixes", test_squadron_mixes);
  g_test_add_func ("/fulcrum-cards/rulebook/die-tables", test_die_tables);
  g_test_add_func ("/fulcrum-cards/rulebook/aircraft", test_aircraft);
  g_test_add_func ("/fulcrum-cards/rulebook/loads", test_loads);
  g_test_add_func ("/fulcrum-cards/rulebook/missiles", test_missiles);
  g_test_add_func ("/fulcrum-cards/rulebook/bombs", test_bombs);
  g_test_add_func ("/fulcrum-cards/rulebook/appendix", test_appendix);
  g_test_add_func ("/fulcrum-cards/rulebook/callsigns", test_callsigns);
  g_test_add_func ("/fulcrum-cards/rulebook/pilots", test_pilots);
  g_test_add_func ("/fulcrum-cards/rulebook/support", test_support);
  g_test_add_func ("/fulcrum-cards/rulebook/ground-crews-learn-slowly",
                   test_ground_crews_learn_slowly);
  g_test_add_func ("/fulcrum-cards/rulebook/skills", test_skills);
  g_test_add_func ("/fulcrum-cards/rulebook/sites", test_sites);
  g_test_add_func ("/fulcrum-cards/rulebook/bandits", test_bandits);
  g_test_add_func ("/fulcrum-cards/rulebook/events", test_events);
  g_test_add_func ("/fulcrum-cards/pilots-improve", test_pilots_improve);
  g_test_add_func ("/fulcrum-cards/enough-cards", test_enough_cards);
  g_test_add_func ("/fulcrum-cards/every-year-has-crews", test_every_year_has_crews);
  g_test_add_func ("/fulcrum-cards/every-effect-is-used", test_every_effect_is_used);
  g_test_add_func ("/fulcrum-cards/every-trait-is-used", test_every_trait_is_used);
  g_test_add_func ("/fulcrum-cards/pictures-exist", test_pictures_exist);

  for (gsize i = 0; i < G_N_ELEMENTS (distinct); i++)
    {
      g_autofree char *path = g_strconcat ("/fulcrum-cards/no-two-alike/", distinct[i]->id, NULL);

      g_test_add_data_func (path, distinct[i], test_no_two_alike);
    }

  return run_pack_tests (&sortie_fulcrum_leader.rules);
}
