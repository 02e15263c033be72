/* Fulcrum Leader's targets and campaigns hold the rulebook's figures, and use every card. */
#include <math.h>

#include "fulcrum/fulcrum.h"
#include "leader/effects.h"
#include "leader/target.h"
#include "pack-test.h"

#define EARTH_RADIUS_KM 6371

#define EACH_PLACE(place, zone, sheet)                                                             \
  for (const SortieZone *(zone) = (sheet)->zones; (zone) < (sheet)->zones + (sheet)->n_zones;      \
       (zone)++)                                                                                   \
    for (const SortiePlace *(place) = (zone)->places; (place) < (zone)->places + (zone)->n_places; \
         (place)++)

static gboolean
has_trait (int number, SortieTargetTrait trait)
{
  return sortie_target_card_has_trait (find_target (number), trait);
}

static void
test_numbered_targets (void)
{
  const SortieTargetCard *bridge = find_target (16);
  const SortieEffect *dispersal = find_target (12)->improvement.effects;

  g_assert_cmpstr (find_target (2)->card.term.name, ==, "Mechanized Forces");
  ASSERT_INTS (&find_target (2)->moves[SORTIE_TRACK_LOYALTY], 0, 1, 1, 0);
  g_assert_true (has_trait (2, SORTIE_TARGET_TRAIT_SECONDARY));

  g_assert_cmpstr (find_target (3)->card.term.name, ==, "Infantry Formation");
  g_assert_false (has_trait (3, SORTIE_TARGET_TRAIT_FIXED));

  g_assert_cmpstr (find_target (12)->card.term.name, ==, "Aircraft Dispersal");
  g_assert_true (has_trait (12, SORTIE_TARGET_TRAIT_FIXED));
  g_assert_true (has_trait (12, SORTIE_TARGET_TRAIT_IMPROVEMENT));
  g_assert_cmpint (dispersal->kind, ==, SORTIE_EFFECT_TURN_BANDITS);
  g_assert_cmpint (dispersal->amount, ==, 1);

  g_assert_cmpstr (bridge->card.term.name, ==, "Major Bridge");
  g_assert_cmpint (bridge->hits, ==, 4);
  g_assert_true (has_trait (16, SORTIE_TARGET_TRAIT_HARD));
  ASSERT_INTS (&bridge->sites, 2, 3);
  ASSERT_INTS (&bridge->bandits, 1, 2);

  g_assert_cmpstr (find_target (31)->card.term.name, ==, "Naval Base");
  ASSERT_INTS (&find_target (31)->moves[SORTIE_TRACK_LOYALTY], 1, 0, 2, 0);

  g_assert_cmpstr (find_target (32)->card.term.name, ==, "Supply Depot");
  g_assert_cmpint (find_target (32)->hits, ==, 7);
  g_assert_cmpint (find_target (32)->overkill_hits, ==, 10);
}

static void
test_numbered_objectives (void)
{
  const SortieTargetCard *missiles = find_target (23);
  const SortieTargetCard *patrol = find_target (37);
  const SortieTargetCard *barrier = find_target (55);

  g_assert_cmpstr (missiles->card.term.name, ==, "Strategic SAM Sites");
  g_assert_cmpint (missiles->hits, ==, 3);
  g_assert_cmpint (missiles->objective, ==, SORTIE_OBJECTIVE_SITES);
  g_assert_cmpint (missiles->n_objectives, ==, 2);

  g_assert_cmpstr (patrol->card.term.name, ==, "Combat Air Patrol");
  g_assert_cmpint (patrol->hits, ==, 0);
  g_assert_cmpint (patrol->n_objectives, ==, 3);
  g_assert_cmpint (patrol->n_bandit_types, >, 0);
  for (int i = 0; i < patrol->n_bandit_types; i++)
    g_assert_true (
        sortie_flags_have (patrol->bandit_types[i]->threat.traits, SORTIE_ENEMY_TRAIT_BOMBER));

  g_assert_cmpstr (barrier->card.term.name, ==, "Barrier CAP");
  g_assert_cmpint (barrier->max_aircraft, ==, 4);
  g_assert_cmpint (barrier->n_objectives, ==, 2);
  ASSERT_INTS (&barrier->bandits, 0, 4);
}

/* The rulebook gives these two targets a number and their stress, but no name. */
static void
assert_stress (const SortieSheet *sheet, int number, int of_zone, int of_place)
{
  int n_found = 0;

  EACH_PLACE (place, zone, sheet)
    n_found +=
        place->target->number == number && zone->stress == of_zone && place->stress == of_place;

  g_assert_cmpint (n_found, ==, 1);
}

static void
test_named_campaigns (void)
{
  const SortieSheet *archer = find (&sortie_sheets, "able-archer-1983");
  const SortieDuration *medium = sortie_sheet_find_duration (archer, SORTIE_LENGTH_MEDIUM);
  const SortieSheet *rhine = find (&sortie_sheets, "seven-days-1975");

  g_assert_cmpint (archer->year, ==, 1983);
  g_assert_cmpint (medium->days, ==, 8);
  g_assert_cmpint (sortie_duration_grade (medium, 30), ==, SORTIE_GRADE_GREAT);
  assert_stress (archer, 10, 2, 1);
  assert_stress (archer, 38, 0, 1);

  g_assert_cmpstr (rhine->card.term.name, ==, "7 Days to the Rhine");
  g_assert_cmpint (rhine->year, ==, 1975);
}

static void
test_enough_cards (void)
{
  int n_strike_targets = 0;
  int n_interceptor_campaigns = 0;
  guint64 difficulties = 0;
  guint64 losses = 0;

  EACH_CARD (SortieTargetCard, target, &sortie_target_cards)
    {
      gboolean struck = FALSE;

      EACH_CARD (SortieSheet, sheet, &sortie_sheets)
        struck |= !sheet->interceptor && sortie_sheet_find_place (sheet, target, NULL) != NULL;

      n_strike_targets += struck;
    }

  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    {
      n_interceptor_campaigns += sheet->interceptor;
      difficulties |= bit (sheet->difficulty);
      losses |= bit (sheet->losses);
    }

  g_assert_cmpint (n_strike_targets, >=, 45);
  g_assert_cmpint (list (&sortie_sheets).n_cards, >=, 6);
  g_assert_cmpint (n_interceptor_campaigns, >=, 2);
  g_assert_cmphex (difficulties, ==, all_of (&sortie_difficulties));
  g_assert_cmphex (losses, ==, all_of (&sortie_loss_levels));
}

/* Some traits are effects here, and have no word of their own. */
static void
test_traits_that_are_effects (void)
{
  static const struct
  {
    SortieEffectList list;
    SortieEffectKind kind;
    int amount;
  } traits[] = {
    { SORTIE_LIST_RULE, SORTIE_EFFECT_TURN_BANDITS, 1 },
    { SORTIE_LIST_RULE, SORTIE_EFFECT_TURN_BANDITS, 2 },
    { SORTIE_LIST_RULE, SORTIE_EFFECT_MISSION_STRESS, -1 },
    { SORTIE_LIST_RULE, SORTIE_EFFECT_MISSION_STRESS, 1 },
    { SORTIE_LIST_RULE, SORTIE_EFFECT_MISSION_STRESS, 2 },
    { SORTIE_LIST_RULE, SORTIE_EFFECT_TURNS, -1 },
    { SORTIE_LIST_RULE, SORTIE_EFFECT_TURNS, 1 },
    { SORTIE_LIST_REWARD, SORTIE_EFFECT_CENTER_SITES, -1 },
    { SORTIE_LIST_PENALTY, SORTIE_EFFECT_END_CAMPAIGN, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    {
      gboolean found = FALSE;

      EACH_CARD (SortieTargetCard, target, &sortie_target_cards)
        {
          const SortieEffects *effects = sortie_card_get_effects (&target->card, traits[i].list);

          for (int j = 0; j < effects->n_effects; j++)
            found |= effects->effects[j].kind == traits[i].kind
                     && effects->effects[j].amount == traits[i].amount;
        }

      if (!found)
        g_test_fail_printf ("No target has %s %d", sortie_effect_kinds.terms[traits[i].kind].id,
                            traits[i].amount);
    }
}

static gboolean
authorizes_nuclear_weapons (const SortieSheet *sheet)
{
  const SortieTrackChart *ops = &sheet->tracks[SORTIE_TRACK_OPS];

  for (int i = 0; i < ops->n_spaces; i++)
    if (ops->spaces[i].nuclear && !ops->spaces[i].lost)
      return TRUE;

  return FALSE;
}

static gboolean
can_fly (const SortieSheet *sheet, gconstpointer aircraft)
{
  return sortie_sheet_allows_aircraft (sheet, aircraft) && count_pilots (aircraft) > 0;
}

static gboolean
can_load (const SortieSheet *sheet, const SortieWeaponCard *weapon)
{
  gboolean carried = FALSE;

  EACH_CARD (SortieAircraftCard, aircraft, &sortie_aircraft_cards)
    carried |= can_fly (sheet, aircraft) && sortie_aircraft_carries (aircraft, weapon)
               && weapon->weight <= aircraft->weight - sheet->zones[0].weight;

  return carried && sortie_cards_contain (sheet->weapons, sheet->n_weapons, weapon)
         && (weapon->type != SORTIE_WEAPON_TYPE_NUCLEAR || authorizes_nuclear_weapons (sheet));
}

static gboolean
can_use (const SortieSheet *sheet, gconstpointer card)
{
  const SortieKind *kind = ((const SortieCard *)card)->term.kind;

  if (kind == &sortie_aircraft_cards)
    return can_fly (sheet, card);
  if (kind == &sortie_weapon_cards)
    return can_load (sheet, card);

  return sortie_cards_contain (sheet->assets, sheet->n_assets, card);
}

static void
test_every_card_is_usable (gconstpointer kind)
{
  EACH_CARD (SortieCard, card, kind)
    {
      gboolean usable = FALSE;

      EACH_CARD (SortieSheet, sheet, &sortie_sheets)
        usable |= can_use (sheet, card);

      if (!usable)
        g_test_fail_printf ("No campaign can use \"%s\"", card->term.id);
    }
}

static void
test_lists_fit_the_year (void)
{
  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    {
      const char *id = sheet->card.term.id;

      for (int i = 0; i < sheet->n_aircraft; i++)
        if (!can_fly (sheet, sheet->aircraft[i]))
          g_test_fail_printf ("%s cannot fly %s", id, sheet->aircraft[i]->card.term.id);

      for (int i = 0; i < sheet->n_weapons; i++)
        if (!can_load (sheet, sheet->weapons[i]))
          g_test_fail_printf ("%s cannot load %s", id, sheet->weapons[i]->card.term.id);

      for (int i = 0; i < sheet->n_threats; i++)
        {
          const SortieCounterCard *counter = sheet->threats[i];

          if ((counter->site != NULL && !sortie_threat_serves (&counter->site->threat, sheet->year))
              || (counter->bandit != NULL
                  && !sortie_threat_serves (&counter->bandit->threat, sheet->year)))
            g_test_fail_printf ("%s cannot meet %s", id, counter->card.term.id);
        }
    }
}

static void
test_interceptors_see_every_order (void)
{
  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    {
      const SortieTrackChart *ops = &sheet->tracks[SORTIE_TRACK_OPS];
      guint64 alerts = 0;
      guint64 tasks = 0;

      if (!sheet->interceptor)
        continue;

      for (const SortieSpace *space = ops->spaces; !space->lost; space++)
        {
          g_assert_cmpint (space - ops->spaces, <, ops->n_spaces - 1);
          g_assert_cmpint (space->alert == SORTIE_ALERT_RED, ==, space->task == SORTIE_TASK_ATTACK);
          alerts |= bit (space->alert);
          tasks |= bit (space->task);
        }

      g_assert_cmphex (alerts, ==, all_of (&sortie_alerts));
      g_assert_cmphex (tasks, ==, all_of (&sortie_tasks));

      /* Each Objective needs an escort of its own. */
      EACH_PLACE (place, zone, sheet)
        g_assert_cmpint (place->target->n_objectives, <=, place->target->max_aircraft);
    }
}

static double
measure_km (const SortieLandmark *base, const SortiePlace *place)
{
  double from = base->latitude * G_PI / 180;
  double to = place->latitude * G_PI / 180;
  double across = (place->longitude - base->longitude) * G_PI / 180;

  return EARTH_RADIUS_KM * acos (sin (from) * sin (to) + cos (from) * cos (to) * cos (across));
}

static void
test_places_lie_in_their_zones (void)
{
  EACH_CARD (SortieSheet, sheet, &sortie_sheets)
    EACH_PLACE (place, zone, sheet)
      {
        double distance = measure_km (&sheet->base, place);

        if (distance > zone->reach || (zone > sheet->zones && distance <= zone[-1].reach))
          g_test_fail_printf ("%s is %.0f km out in %s", place->name, distance,
                              sheet->card.term.id);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fulcrum-campaigns/rulebook/numbered-targets", test_numbered_targets);
  g_test_add_func ("/fulcrum-campaigns/rulebook/numbered-objectives", test_numbered_objectives);
  g_test_add_func ("/fulcrum-campaigns/rulebook/campaigns", test_named_campaigns);
  g_test_add_func ("/fulcrum-campaigns/enough-cards", test_enough_cards);
  g_test_add_data_func ("/fulcrum-campaigns/stocked", GINT_TO_POINTER (20),
                        test_campaigns_are_stocked);
  g_test_add_func ("/fulcrum-campaigns/every-target-is-used", test_every_sort_of_target_is_used);
  g_test_add_func ("/fulcrum-campaigns/traits-that-are-effects", test_traits_that_are_effects);
  g_test_add_data_func ("/fulcrum-campaigns/no-two-alike", &sortie_target_cards, test_no_two_alike);
  g_test_add_data_func ("/fulcrum-campaigns/usable/aircraft", &sortie_aircraft_cards,
                        test_every_card_is_usable);
  g_test_add_data_func ("/fulcrum-campaigns/usable/weapons", &sortie_weapon_cards,
                        test_every_card_is_usable);
  g_test_add_data_func ("/fulcrum-campaigns/usable/assets", &sortie_asset_cards,
                        test_every_card_is_usable);
  g_test_add_func ("/fulcrum-campaigns/lists-fit-the-year", test_lists_fit_the_year);
  g_test_add_func ("/fulcrum-campaigns/interceptor-orders", test_interceptors_see_every_order);
  g_test_add_func ("/fulcrum-campaigns/places-lie-in-their-zones", test_places_lie_in_their_zones);

  return run_pack_tests (&sortie_fulcrum_leader.rules);
}
