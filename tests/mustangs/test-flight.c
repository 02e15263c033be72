/* The sequence of play, maneuvers and the change phase. */
#include "mustangs/drill.h"
#include "mustangs/flight.h"

RULE_TEST ("/mustangs/flight/holder-acts-first")
{
  lay_out ("basic", "");
  set (2, COMPLETED);
  set (4, COMPLETED);
  play ("mark");
  assert_asked ("sequence allies mark");
  choose ("keep");
  assert_asked ("mark allies fighter-2");
  choose ("mark:straight");
  assert_asked ("mark axis fighter-4");
}

RULE_TEST ("/mustangs/flight/marker-passes-once-a-phase-and-stays-passed")
{
  lay_out ("basic", "");
  set (2, COMPLETED);
  set (4, COMPLETED);
  play ("mark change");
  choose ("pass");
  assert_asked ("mark axis fighter-4");
  choose ("mark:straight mark:straight");
  assert_asked ("sequence axis change");
}

RULE_TEST ("/mustangs/flight/no-passing-when-one-side-acts")
{
  lay_out ("basic", "");
  set (4, COMPLETED);
  play ("mark");
  assert_asked ("mark axis fighter-4");
}

RULE_TEST ("/mustangs/flight/units-stack")
{
  lay_out ("basic", "");
  set (1, "r=2");
  set (3, "speed=1");
  play ("impulse");
  expect (1, "q=0 r=-1 altitude=3 facing=north");
  expect (3, "q=0 r=-1 altitude=3 facing=north");
}

RULE_TEST ("/mustangs/flight/no-maneuver-ends-below-speed-1")
{
  lay_out ("basic", "");
  set (1, COMPLETED " speed=1");
  set (2, COMPLETED " speed=2");
  play ("mark");
  assert_refused ("mark:tight-left mark:tight-right mark:half-loop", "too-slow");
  choose ("mark:turn-left");
  assert_offered ("mark:tight-left mark:tight-right mark:half-loop");
}

RULE_TEST ("/mustangs/flight/eight-turns-of-six-impulses")
{
  lay_out ("basic", "");
  set_fight ("turn=0");
  set (1, "q=-3");
  play ("turn");
  pass_until ("halt");
  g_assert_cmpint (count_told ("turn", ""), ==, 8);
  g_assert_cmpint (count_told ("impulse", ""), ==, 48);
  g_assert_cmpint (count_told ("changed", "subject=fighter-1"), ==, 8);
  expect (3, "r=-24");
}

RULE_TEST ("/mustangs/flight/speed-is-hexes-a-turn")
{
  for (int speed = 1; speed <= 6; speed++)
    {
      lay_out ("basic", "");
      set (2, "speed=%d r=0", speed);
      play ("impulse");
      expect (2, "r=%d", -speed);
    }
}

RULE_TEST ("/mustangs/flight/impulse-2-moves-speeds-2-5-and-6")
{
  for (int speed = 1; speed <= 6; speed++)
    {
      lay_out ("basic", "");
      set_fight ("impulse=1");
      set (2, "speed=%d r=0", speed);
      set (4, "speed=2 hexes-left=1");
      play ("impulse");
      expect_fight ("impulse=2");
      expect (2, "r=%d", speed == 2 || speed >= 5 ? -1 : 0);
    }
}

RULE_TEST ("/mustangs/flight/length-goes-by-symbol-and-speed")
{
  static const struct
  {
    int speed;
    const char *maneuver;
    int hexes;
  } rows[] = {
    { 3, "straight", 1 },  { 3, "roll-left", 2 },   { 3, "turn-left", 3 },
    { 4, "turn-left", 4 }, { 3, "tight-right", 3 }, { 3, "half-loop", 5 },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", "");
      set (2, COMPLETED " speed=%d", row->speed);
      play ("mark");
      choose ("mark:%s", row->maneuver);
      expect (2, "hexes-left=%d", row->hexes);
    }
}

RULE_TEST ("/mustangs/flight/marker-stays-put-across-a-change-of-speed")
{
  lay_out ("basic", "");
  set_fight ("impulse=6");
  set (1, "q=-3 r=0 maneuver=turn-right hexes-left=2");
  play ("change turn");
  choose ("keep fly:altitude-3:speed-4");
  pass_until ("mark");
  expect_fight ("turn=2 impulse=3");
  expect (1, "q=-3 r=-2 facing=north-east");
}

RULE_TEST ("/mustangs/flight/each-maneuver-and-its-ghost")
{
  static const struct
  {
    const char *maneuver;
    const char *after;
  } rows[] = {
    { "straight", "q=-6 r=2 facing=north speed=3" },
    { "turn-left", "q=-6 r=2 facing=north-west speed=3" },
    { "turn-right", "q=-6 r=2 facing=north-east speed=3" },
    { "tight-left", "q=-6 r=2 facing=south-west speed=2" },
    { "tight-right", "q=-6 r=2 facing=south-east speed=2" },
    { "half-loop", "q=-6 r=2 facing=south speed=2" },
    { "roll-left", "q=-7 r=2 facing=north speed=3" },
    { "roll-right", "q=-5 r=1 facing=north speed=3" },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", "");
      set (2, "maneuver=%s hexes-left=2", row->maneuver);

      const MustangsFight *fight = mustangs_fight_of (get_game ());
      MustangsUnit ghost = mustangs_unit_get_ghost (get_unit (2));
      MustangsUnit projected = mustangs_unit_project (fight, get_unit (2), 3);

      g_assert_cmpint (mustangs_unit_count_impulses (fight, get_unit (2)), ==, 3);
      play ("impulse");
      expect_fight ("impulse=3");
      expect (2, COMPLETED " %s", row->after);
      expect (2, "q=%d r=%d speed=%d", ghost.hex.q, ghost.hex.r, ghost.speed);
      expect (2, "q=%d r=%d speed=%d", projected.hex.q, projected.hex.r, projected.speed);
    }
}

RULE_TEST ("/mustangs/flight/the-board-limits-the-spread")
{
  lay_out ("basic", "");
  set (1, COMPLETED " q=0 r=-17");
  play ("mark");
  assert_offered ("mark:straight mark:turn-left");
  assert_refused ("mark:half-loop", "off-board");

  lay_out ("basic", "");
  set (1, COMPLETED " q=0 r=-30");
  play ("mark");
  assert_offered ("mark:straight mark:half-loop");
}

static void
change (const char *options, const char *fields)
{
  lay_out ("basic", options);
  set (1, "%s", fields);
  play ("change");
  choose ("keep");
}

RULE_TEST ("/mustangs/flight/high-power-dives-for-minus-1-to-plus-3")
{
  change ("", "speed=2");
  assert_offered ("fly:altitude-2:speed-1 fly:altitude-2:speed-5");
  assert_absent ("fly:altitude-2:speed-6");
  choose ("fly:altitude-2:speed-5");
  expect (1, "altitude=2 speed=5");
}

RULE_TEST ("/mustangs/flight/altitude-stays-between-ground-and-ceiling")
{
  change ("", "altitude=0");
  assert_choices ("fly:altitude-1:speed-2 fly:altitude-0:speed-2 fly:altitude-0:speed-3 "
                  "fly:altitude-0:speed-4");
  change ("", "altitude=6");
  assert_offered ("fly:altitude-7:speed-2");
  change ("", "altitude=7");
  assert_absent ("fly:altitude-8:speed-2");
}

RULE_TEST ("/mustangs/flight/only-a-dive-passes-level-speed")
{
  lay_out ("basic", "");
  set (3, "speed=4");
  set (4, "speed=5");
  play ("change");
  choose ("pass");
  assert_choices ("fly:altitude-3:speed-4 fly:altitude-2:speed-5");
  choose ("fly:altitude-2:speed-5");
  assert_choices ("fly:altitude-3:speed-4 fly:altitude-2:speed-5");
}

RULE_TEST ("/mustangs/flight/a-change-leaves-speed-for-the-marked-maneuver")
{
  change ("", "speed=2 maneuver=half-loop");
  assert_refused ("fly:altitude-3:speed-1", "too-slow");
  assert_offered ("fly:altitude-3:speed-2");
}

RULE_TEST ("/mustangs/flight/any-hit-damages-the-engine-in-the-basic-game")
{
  change ("", "hits=1");
  assert_choices ("fly:altitude-3:speed-3 fly:altitude-3:speed-2 fly:altitude-2:speed-3");
}

RULE_TEST ("/mustangs/flight/poor-pilots-have-fewer-maneuvers")
{
  lay_out ("basic", "pilot-quality");
  set (1, COMPLETED " quality=green");
  set (2, COMPLETED " quality=inexperienced");
  play ("mark");
  assert_refused ("mark:tight-left mark:tight-right mark:half-loop", "pilot-quality");
  choose ("mark:roll-left");
  assert_refused ("mark:half-loop", "pilot-quality");
  assert_offered ("mark:tight-left");
}

RULE_TEST ("/mustangs/flight/no-breaking-contact-in-turn-1")
{
  lay_out ("basic", "breaking-contact");
  set_fight ("turn=0");
  play ("turn");
  pass_until ("break");
  expect_fight ("turn=2");
  g_assert_cmpint (count_told ("changed", "subject=fighter-1"), ==, 2);
}

RULE_TEST ("/mustangs/flight/breaking-contact-is-announced-and-then-rolled")
{
  static const struct
  {
    int turn;
    const char *dice;
  } rows[] = {
    { 2, "8 1 7 1" },
    { 5, "8 4 7 4" },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", "breaking-contact");
      set_fight ("turn=%d", row->turn);
      set (1, "hits=2");
      play ("break");
      choose ("keep break stay break");
      dice ("%s", row->dice);
      choose ("stay");
      expect (1, "status=disengaged");
      expect (3, "status=flying");
      pass_until ("nothing");
      g_assert_nonnull (find_told ("fight-over", "amount=0 total=2"));
    }
}
