/* Tallies are bits: 1, 2, 4 and 8 for units 1 to 4. */
#include "mustangs/drill.h"
#include "mustangs/rolls.h"

/* Only unit 1 has anything left to spot. */
static void
lay_out_spotter (const char *options)
{
  lay_out ("basic", options);
  set (2, "tallies=12");
  set (3, "tallies=3");
  set (4, "tallies=3");
}

RULE_TEST ("/mustangs/spotting/the-higher-number-gains-a-tally")
{
  for (int die = 6; die <= 7; die++)
    {
      lay_out_spotter ("spotting");
      play ("spot");
      assert_choices ("spot:fighter-1:fighter-3 spot:fighter-1:fighter-4");
      dice ("%d 5", die);
      choose ("spot:fighter-1:fighter-3");
      expect (1, "tallies=%d", die == 7 ? 4 : 0);
      assert_asked ("halt");
    }
}

RULE_TEST ("/mustangs/spotting/it-comes-between-moving-and-firing")
{
  lay_out_spotter ("spotting");
  set (1, "hexes-left=1");
  play ("impulse");
  expect (1, "r=0");
  dice ("10 1");
  choose ("spot:fighter-1:fighter-3");
  assert_offered ("fire:fighter-1:fighter-3");
}

RULE_TEST ("/mustangs/spotting/modifiers")
{
  static const struct
  {
    const char *spotter;
    const char *target;
    int modifier;
  } rows[] = {
    { "r=3", "", -3 },
    { "altitude=1", "", -1 - 4 },
    { "quality=green", "", -1 - 2 },
    { "quality=inexperienced", "", -1 - 1 },
    { "quality=experienced", "", -1 + 2 },
    { "quality=ace", "", -1 + 4 },
    { "r=-1", "", -1 - 3 },
    { "r=0", "q=1 r=1", -2 - 3 },
    { "r=0", "q=2 r=1", -3 },
    { "", "altitude=4 facing=south", -1 - 2 - 5 },
    { "", "altitude=4 facing=south-east", -1 - 2 },
    { "", "facing=south", -1 },
    { "r=-1 facing=south", "altitude=4 facing=south", -1 - 2 },
  };

  EACH_ROW (row, rows)
    {
      SortieRoll roll;

      lay_out ("basic", "sun pilot-quality");
      set_fight ("sun=north");
      set (1, "%s", row->spotter);
      set (3, "%s", row->target);
      mustangs_spot_roll (mustangs_fight_of (get_game ()), get_unit (1), get_unit (3), &roll);
      g_assert_cmpint (sortie_roll_sum_modifiers (&roll), ==, row->modifier);
    }
}

RULE_TEST ("/mustangs/spotting/a-canopy-adds-2-and-the-sun-needs-its-rule")
{
  reprint ("p-51d", "canopy");
  lay_out_spotter ("spotting");
  set (3, "altitude=4 facing=south");
  play ("spot");
  dice ("7 5");
  choose ("spot:fighter-1:fighter-3");
  g_assert_nonnull (find_told ("spot", "total=6 outcome=success"));
}

RULE_TEST ("/mustangs/spotting/wingmen-share-a-tally")
{
  for (int shared = 0; shared <= 1; shared++)
    {
      lay_out_spotter (shared ? "wingmen" : "spotting");
      set (2, "tallies=8");
      play ("spot");
      dice ("10 1 1 10");
      choose ("spot:fighter-1:fighter-3");
      expect (2, "tallies=%d", shared ? 12 : 8);
    }
}

RULE_TEST ("/mustangs/spotting/a-pilot-may-spot-again-for-his-wingman")
{
  lay_out_spotter ("wingmen");
  set (1, "tallies=12");
  set (2, "tallies=8");
  dice ("7 5");
  play ("spot");
  g_assert_nonnull (find_told ("spotted", "subject=fighter-2 object=fighter-3 detail=fighter-1"));
  expect (2, "tallies=12");
}

RULE_TEST ("/mustangs/spotting/firing-needs-a-tally-and-surprise-adds-4")
{
  for (int seen = 0; seen <= 1; seen++)
    {
      lay_out ("basic", "spotting");
      set (1, COMPLETED " tallies=4");
      set (3, "tallies=%d", seen);
      set (4, "q=0 r=0");
      play ("fire");
      assert_refused ("fire:fighter-1:fighter-4", "no-tally");
      dice ("1 10");
      choose ("fire:fighter-1:fighter-3");
      g_assert_cmpint (find_told ("fire", "")->roll->total, ==, seen ? 3 : 7);
    }
}

RULE_TEST ("/mustangs/spotting/tallies-are-lost-when-the-phase-ends")
{
  lay_out_spotter ("spotting");
  set (1, COMPLETED " tallies=12");
  set (3, COMPLETED);
  set (2, "q=0 r=-1");
  play ("fire");
  dice ("1 10");
  choose ("keep fire:fighter-1:fighter-3");
  assert_offered ("fire:fighter-3:fighter-2");
  choose ("hold");
  expect (1, "tallies=4");
  expect (2, "tallies=12");
  expect (3, "tallies=1");
  expect (4, "tallies=3");
}

RULE_TEST ("/mustangs/spotting/firing-at-one-enemy-under-fire-from-another-loses-both")
{
  lay_out_spotter ("spotting");
  set (1, COMPLETED " tallies=12");
  set (4, COMPLETED " q=0 r=%d", get_unit (1)->hex.r + 1);
  play ("fire");
  dice ("1 10 1 10");
  choose ("keep fire:fighter-1:fighter-3 fire:fighter-4:fighter-1");
  expect (1, "tallies=0");
  expect (4, "tallies=1");
}

RULE_TEST ("/mustangs/spotting/two-who-trade-fire-keep-their-tallies")
{
  lay_out_spotter ("spotting");
  set (1, COMPLETED " tallies=12 r=-2 facing=south");
  set (3, COMPLETED);
  play ("fire");
  dice ("1 10 1 10");
  choose ("keep fire:fighter-1:fighter-3 fire:fighter-3:fighter-1");
  expect (1, "tallies=4");
  expect (3, "tallies=1");
}
