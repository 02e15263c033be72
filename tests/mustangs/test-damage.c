/* Specific hits, fires and bailing out. Damage lists the engine, crew, fuel, wing, fuselage, rudder
 * and second engine, which the drill's table has from 1, 3, 4, 5, 8 and 10. */
#include "mustangs/drill.h"
#include "mustangs/flight.h"
#include "mustangs/victory.h"

/* Unit 1 scores one hit on unit 3, and @more_dice follow. */
static void
hit (const char *options, const char *target, const char *more_dice)
{
  lay_out ("scenario-one", options);
  set (1, COMPLETED);
  set (3, "%s", target);
  play ("fire");
  dice ("10 7 %s", more_dice);
  choose ("fire:fighter-1:fighter-3");
}

RULE_TEST ("/mustangs/damage/hits-are-located-and-do-not-add-up-to-a-kill")
{
  hit ("specific-hits", "hits=3 damage=0,1,0,1,1,0,0", "10");
  expect (3, "hits=4 damage=0,1,0,1,1,1,0 status=flying");
  g_assert_nonnull (find_told ("fire", "opposing-total=8"));
}

RULE_TEST ("/mustangs/damage/engines-and-fuel-may-catch-fire")
{
  static const struct
  {
    const char *engine;
    const char *dice;
    int fires;
  } rows[] = {
    { "engine=radial", "1 1", 1 }, { "engine=radial", "1 2", 0 }, { "engine=jet", "2 1", 1 },
    { "engine=jet", "2 2", 0 },    { "engine=inline", "1 2", 1 }, { "engine=inline", "1 3", 0 },
    { "engine=radial", "4 3", 1 }, { "engine=radial", "4 4", 0 },
  };

  EACH_ROW (row, rows)
    {
      reprint ("fw-190d-9", row->engine);
      hit ("specific-hits", "", row->dice);
      expect (3, "fires=%d", row->fires);
    }
}

static MustangsPower
get_power (void)
{
  return mustangs_unit_get_power (mustangs_fight_of (get_game ()), get_unit (3));
}

RULE_TEST ("/mustangs/damage/power-is-lost-with-every-engine")
{
  hit ("specific-hits", "", "5");
  g_assert_cmpint (get_power (), ==, MUSTANGS_POWER_NORMAL);
  hit ("specific-hits", "", "1 10");
  g_assert_cmpint (get_power (), ==, MUSTANGS_POWER_DAMAGED);

  reprint ("fw-190d-9", "twin-engine");
  hit ("specific-hits", "", "1 5 10");
  g_assert_cmpint (get_power (), ==, MUSTANGS_POWER_NORMAL);
  hit ("specific-hits", "hits=1 damage=1,0,0,0,0,0,0", "1 6 10");
  g_assert_cmpint (get_power (), ==, MUSTANGS_POWER_DAMAGED);
  expect (3, "status=flying");
  hit ("specific-hits", "hits=1 damage=0,0,0,0,0,0,1", "1 6");
  expect (3, "status=eliminated");
}

RULE_TEST ("/mustangs/damage/a-crew-hit-allows-one-level")
{
  lay_out ("basic", "specific-hits");
  set (1, "hits=1 damage=0,1,0,0,0,0,0");
  play ("change");
  choose ("keep");
  assert_refused ("fly:altitude-1:speed-5", "crew-hit");
  choose ("fly:altitude-2:speed-5");
  assert_offered ("fly:altitude-1:speed-5");
}

static void
mark_with (const char *fields)
{
  lay_out ("basic", "specific-hits");
  set (1, COMPLETED " %s", fields);
  play ("mark");
}

RULE_TEST ("/mustangs/damage/wings-and-fuselage-limit-maneuvers")
{
  mark_with ("hits=3 damage=0,0,0,1,2,0,0");
  assert_offered ("mark:tight-left mark:half-loop mark:roll-left");
  mark_with ("hits=2 damage=0,0,0,2,0,0,0");
  assert_choices ("mark:straight mark:turn-left mark:turn-right");
  assert_refused ("mark:tight-left", "wing-damage");
  mark_with ("hits=3 damage=0,0,0,0,3,0,0");
  assert_refused ("mark:half-loop mark:roll-left mark:roll-right", "fuselage-damage");
  assert_offered ("mark:tight-left");
}

RULE_TEST ("/mustangs/damage/a-rudder-hit-drops-each-symbol-a-line")
{
  static const struct
  {
    const char *maneuver;
    int hexes;
  } rows[] = {
    { "straight", 2 },
    { "roll-left", 3 },
    { "turn-left", 5 },
    { "half-loop", 5 },
  };

  EACH_ROW (row, rows)
    {
      mark_with ("hits=1 damage=0,0,0,0,0,1,0");
      choose ("mark:%s", row->maneuver);
      expect (1, "hexes-left=%d", row->hexes);
    }
}

RULE_TEST ("/mustangs/damage/what-eliminates")
{
  static const struct
  {
    const char *target;
    const char *die;
    const char *status;
  } rows[] = {
    { "hits=1 damage=0,0,0,1,0,0,0 maneuver=turn-left", "5", "flying" },
    { "hits=1 damage=0,0,0,1,0,0,0 maneuver=tight-left", "5", "eliminated" },
    { "hits=1 damage=0,0,0,1,0,0,0 maneuver=roll-left", "5", "eliminated" },
    { "hits=1 damage=0,0,0,0,1,0,0 maneuver=half-loop", "8", "flying" },
    { "hits=2 damage=0,0,0,0,2,0,0 maneuver=tight-left", "8", "flying" },
    { "hits=2 damage=0,0,0,0,2,0,0 maneuver=half-loop", "8", "eliminated" },
    { "hits=1 damage=1,0,0,0,0,0,0", "1", "eliminated" },
    { "hits=1 damage=0,1,0,0,0,0,0", "3", "eliminated" },
    { "hits=1 damage=0,0,1,0,0,0,0", "4", "eliminated" },
    { "hits=2 damage=0,0,0,2,0,0,0", "5", "eliminated" },
    { "hits=3 damage=0,0,0,0,3,0,0", "8", "eliminated" },
    { "hits=1 damage=0,0,0,0,0,1,0", "10", "eliminated" },
  };

  EACH_ROW (row, rows)
    {
      hit ("specific-hits", row->target, row->die);
      expect (3, "status=%s", row->status);
    }
}

RULE_TEST ("/mustangs/damage/a-fire-goes-out-on-9-with-2-for-each-level-dived")
{
  static const struct
  {
    const char *change;
    int die;
    const char *after;
  } rows[] = {
    { "altitude-3:speed-3", 9, "fires=0 status=flying" },
    { "altitude-3:speed-3", 8, "status=eliminated" },
    { "altitude-4:speed-2", 9, "fires=0 status=flying" },
    { "altitude-1:speed-5", 5, "fires=0 status=flying" },
    { "altitude-1:speed-5", 4, "status=eliminated" },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", "specific-hits");
      set (1, "hits=1 damage=0,0,1,0,0,0,0 fires=1");
      play ("change");
      dice ("%d", row->die);
      choose ("keep fly:%s", row->change);
      expect (1, "%s", row->after);
    }
}

RULE_TEST ("/mustangs/damage/bailing-out-takes-the-higher-roll")
{
  static const struct
  {
    const char *target;
    const char *dice;
    const char *after;
  } rows[] = {
    { "hits=1 damage=0,0,0,0,0,1,0", "10 6 5", "bailed-out" },
    { "hits=1 damage=0,0,0,0,0,1,0", "10 5 5", "!bailed-out" },
    { "hits=2 damage=0,1,1,0,0,0,0 fires=1", "4 8 2", "bailed-out" },
    { "hits=2 damage=0,1,1,0,0,0,0 fires=1", "4 7 2", "!bailed-out" },
    { "hits=1 damage=0,1,0,0,0,0,0", "3", "!bailed-out" },
  };

  EACH_ROW (row, rows)
    {
      hit ("specific-hits bailing-out", row->target, row->dice);
      expect (3, "status=eliminated %s", row->after);
    }
}

RULE_TEST ("/mustangs/damage/bailing-out-saves-points")
{
  static const struct
  {
    const char *territory;
    int points;
  } rows[] = {
    { "axis", 13 - 5 },
    { "neutral", 13 - 3 },
    { "allied", 13 - 2 },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("scenario-one", "bailing-out");
      set_fight ("territory=%s", row->territory);
      set (3, COMPLETED " status=eliminated bailed-out");
      g_assert_cmpint (mustangs_count_points (get_game (), MUSTANGS_ALLIES), ==, row->points);
    }
}

RULE_TEST ("/mustangs/damage/both-last-units-fight-their-fires")
{
  for (int put_out = 0; put_out <= 1; put_out++)
    {
      lay_out ("basic", "specific-hits");
      set (1, "hits=1 damage=0,0,0,1,0,0,0 fires=1");
      set (3, "hits=1 damage=0,0,0,1,0,0,0 fires=1");
      set (2, COMPLETED " status=disengaged");
      set (4, COMPLETED " status=disengaged");
      play ("change");
      dice ("8 %d", put_out ? 9 : 8);
      choose ("keep fly:altitude-3:speed-3 fly:altitude-3:speed-3");
      expect_result (put_out ? "axis-victory" : "tie");
    }
}
