/* Who may fire, and how many hits that scores. From astern the drill has +2 against +4. */
#include "mustangs/drill.h"
#include "mustangs/rolls.h"

#define SHOT "fire:fighter-1:fighter-3"

RULE_TEST ("/mustangs/fire/only-after-a-maneuver-and-once")
{
  lay_out ("basic", "");
  play ("fire");
  assert_asked ("halt");

  lay_out ("basic", "");
  set (1, COMPLETED);
  set (4, "q=0 r=0");
  play ("fire");
  assert_choices (SHOT " fire:fighter-1:fighter-4 hold");
  dice ("1 10");
  choose (SHOT);
  assert_asked ("halt");
}

RULE_TEST ("/mustangs/fire/positions-and-levels")
{
  static const struct
  {
    const char *firer;
    const char *target;
    const char *reason;
    int modifier;
  } rows[] = {
    { "", "", "allowed", 2 },
    { "altitude=4", "", "allowed", 0 },
    { "altitude=2", "", "allowed", 0 },
    { "altitude=5", "", "altitude-gap", 0 },
    { "facing=north-east", "", "no-position", 0 },
    { "r=2", "", "no-position", 0 },
    { "q=2 r=0 facing=north-west", "", "allowed", 0 },
    { "q=-2 r=2 facing=north-east", "", "allowed", 0 },
    { "q=-1 r=0 facing=south-east", "facing=south-east", "allowed", 2 },
    { "r=0", "", "same-hex", 0 },
    { "r=0 altitude=4 facing=south-west", "", "allowed", 3 },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", "");
      set (1, COMPLETED " %s", row->firer);
      set (3, "%s", row->target);
      set (2, COMPLETED " q=6 r=-2");
      play ("fire");
      assert_refused (SHOT, row->reason);

      if (g_str_equal (row->reason, "allowed"))
        {
          dice ("5 10");
          choose (SHOT);
          g_assert_cmpint (find_told ("fire", "")->roll->total, ==, 5 + row->modifier);
        }
    }
}

RULE_TEST ("/mustangs/fire/nothing-blocks")
{
  lay_out ("basic", "");
  set (1, COMPLETED " r=-2 facing=south");
  set (2, "q=0 r=-1");
  set (4, "q=0 r=-1");
  play ("fire");
  assert_offered (SHOT);
}

RULE_TEST ("/mustangs/fire/more-is-a-hit-and-a-multiple-that-many")
{
  static const struct
  {
    int earlier;
    const char *dice;
    int hits;
  } rows[] = {
    { 0, "3 1", 0 },  { 0, "4 1", 1 }, { 0, "7 1", 1 },  { 0, "8 1", 2 },
    { 0, "1 10", 0 }, { 1, "3 1", 1 }, { 1, "10 1", 3 }, { 3, "10 1", 6 },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", "");
      set (1, COMPLETED);
      set (3, "hits=%d", row->earlier);
      play ("fire");
      dice ("%s", row->dice);
      choose (SHOT);
      expect (3, "hits=%d", row->earlier + row->hits);
    }
}

RULE_TEST ("/mustangs/fire/numbers-are-at-least-1")
{
  reprint ("p-51d", "guns=1");
  reprint ("fw-190d-9", "defense=1");
  lay_out ("basic", "specific-hits");
  set (1, COMPLETED);
  set (3, "hits=3 damage=0,0,0,1,2,0,0");
  play ("fire");
  dice ("1 1");
  choose (SHOT);
  g_assert_nonnull (find_told ("fire", "total=1 opposing-total=1 hits=0"));
}

/* At +2 against +4 the firer's die must be 3 more, which 28 throws are; 8, 9 or 10 against 1, and
 * 10 against 2, double the target's number. */
RULE_TEST ("/mustangs/fire/odds-are-exact")
{
  SortieOdds odds;

  lay_out ("basic", "");
  set (1, COMPLETED);
  play ("fire");
  g_assert_true (sortie_match_get_odds (
      get_match (), sortie_question_find (sortie_match_get_question (get_match ()), SHOT), &odds));
  g_assert_cmpint (odds.max_hits, ==, 2);
  g_assert_cmpfloat_with_epsilon (odds.hits[0], 0.72, 1e-9);
  g_assert_cmpfloat_with_epsilon (odds.hits[1], 0.24, 1e-9);
  g_assert_cmpfloat_with_epsilon (odds.hits[2], 0.04, 1e-9);
}

RULE_TEST ("/mustangs/fire/an-eliminated-unit-does-not-fire")
{
  for (int earlier = 2; earlier <= 3; earlier++)
    {
      lay_out ("basic", "");
      set (1, COMPLETED " r=-2 facing=south");
      set (3, COMPLETED " hits=%d", earlier);
      play ("fire");
      dice ("6 4");
      choose ("keep " SHOT);
      expect (3, "hits=%d status=%s", earlier + 1, earlier == 3 ? "eliminated" : "flying");
      assert_asked (earlier == 3 ? "halt" : "fire axis");
    }
}

RULE_TEST ("/mustangs/fire/the-last-kill-ends-the-game")
{
  lay_out ("basic", "");
  set (1, COMPLETED);
  set (3, "hits=3");
  set (4, COMPLETED " status=eliminated");
  play ("fire");
  dice ("1 1");
  choose (SHOT);
  expect_result ("allied-victory");
}

RULE_TEST ("/mustangs/fire/a-p-51d-fires-seven-times")
{
  lay_out ("basic", "ammunition");
  set (1, COMPLETED " shots=6");
  set (2, COMPLETED " q=6 r=-2");
  play ("fire fire");
  dice ("1 10");
  choose (SHOT " hold");
  assert_refused (SHOT, "no-ammunition");

  lay_out ("basic", "");
  set (1, COMPLETED " shots=7");
  play ("fire");
  assert_offered (SHOT);
}

RULE_TEST ("/mustangs/fire/no-head-on-fire-at-a-combined-8")
{
  static const struct
  {
    const char *options;
    const char *firer;
    const char *reason;
  } rows[] = {
    { "head-on", "r=-2 facing=south speed=4", "allowed" },
    { "head-on", "r=-2 facing=south speed=5", "head-on" },
    { "head-on", "speed=5", "allowed" },
    { "", "r=-2 facing=south speed=5", "allowed" },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", row->options);
      set (1, COMPLETED " %s", row->firer);
      set (2, COMPLETED " q=6 r=-2");
      play ("fire");
      assert_refused (SHOT, row->reason);
    }
}

RULE_TEST ("/mustangs/fire/quality-counts-for-the-firer")
{
  static const struct
  {
    const char *quality;
    int total;
  } rows[] = {
    { "green", 3 }, { "inexperienced", 3 }, { "average", 3 }, { "experienced", 5 }, { "ace", 7 },
  };

  EACH_ROW (row, rows)
    {
      lay_out ("basic", "pilot-quality");
      set (1, COMPLETED " quality=%s", row->quality);
      set (3, "quality=ace");
      play ("fire");
      dice ("1 10");
      choose (SHOT);
      g_assert_cmpint (find_told ("fire", "opposing-total=14")->roll->total, ==, row->total);
    }
}
