/* Bombers of both sides in the air. The drill's maneuvers are listed in test-dogfights.c. */

#include "support/rule-test.h"

RULE_TEST ("/zero/friendly-bomber/fights-back-only-with-fixed-guns")
{
  over_target ("lead");
  add_foe ("lead", "hawk", "neutral");
  set ("lead", "weapons=500lb,500lb");
  play ("slow");
  dice ("5 10");
  choose ("maneuver:lead:cruise");
  assert_roll ("gun-attack", "total=8 hits=1");

  over_target ("diver");
  add_foe ("diver", "hawk", "neutral");
  play ("slow");
  dice ("9");
  choose ("maneuver:diver:weave");
  expect ("diver", "position=tailing");
  assert_asked ("halt");
}

RULE_TEST ("/zero/friendly-bomber/is-left-after-one-pass")
{
  over_target ("diver");
  add_foe ("diver", "hawk", "neutral");
  dice ("8 1 1");
  play ("enemy");
  choose ("decline");
  expect ("diver", "foe=0");

  /* The bandit ends Disadvantaged, with no shot. */
  over_target ("heavy");
  add_foe ("heavy", "hawk", "neutral");
  dice ("1 1");
  play ("enemy");
  expect ("heavy", "foe=0");
  assert_asked ("halt");
}

RULE_TEST ("/zero/defensive-fire/comes-between-maneuver-and-shot")
{
  rate ("diver", "air=3");
  reprint ("hawk", "air=1");
  over_target ("diver lead");
  set ("diver", "weapons=500lb,500lb");
  add_foe ("diver", "hawk", "neutral");
  dice ("1 6 6");
  play ("enemy");
  assert_roll ("defensive-fire", "total=8 hits=0");
  dice ("1 1 1");
  choose ("shoot:lead:bandit-1 evade");
  assert_order ("bandit-choice bandit-maneuver defensive-fire suppression bandit-attack");
}

RULE_TEST ("/zero/defensive-fire/a-kill-stops-the-attack")
{
  over_target ("diver");
  add_foe ("diver", "hawk", "tailed");
  dice ("1 3 9");
  play ("enemy");
  expect ("bandit-1", "gone");
  expect ("diver", "victories=1");
  assert_asked ("halt");
}

RULE_TEST ("/zero/defensive-fire/depends-on-the-mount")
{
  static const struct
  {
    const char *pilot;
    const char *state;
    const char *position;
    gboolean fires;
  } rows[] = {
    { "diver", "", "neutral", FALSE },
    { "diver", "", "disadvantaged", TRUE },
    { "heavy", "", "neutral", TRUE },
    { "heavy", "stress=9", "neutral", FALSE },
    { "lead", "weapons=500lb", "disadvantaged", FALSE },
  };

  EACH_ROW (row, rows)
    {
      over_target (row->pilot);
      add_foe (row->pilot, "hawk", row->position);
      set (row->pilot, "%s", row->state);
      dice ("8 1%s", row->fires ? " 1" : "");
      play ("enemy");
      g_assert_cmpint (count_told ("defensive-fire", ""), ==, row->fires);
      assert_asked ("evade");
    }
}

static void
attack_bomber (const char *bomber, const char *position)
{
  over_target ("lead wing");
  set ("lead", "altitude=%s", g_str_equal (bomber, "swan") ? "high" : "low");
  add_foe ("lead", bomber, position);
  play ("slow");
}

RULE_TEST ("/zero/enemy-bomber/fires-back-with-four-numbers")
{
  /* Its numbers are 3, 5, 8 and 10, and nobody is asked to suppress or evade. */
  static const struct
  {
    const char *dice;
    const char *pilot;
  } rows[] = {
    { "1 1", "stress=0" },
    { "2 1", "stress=1 !minor-damage" },
    { "3 1", "stress=1 !minor-damage" },
    { "4 1", "stress=1 minor-damage" },
    { "6 1", "stress=1 minor-damage !damaged" },
    { "7 1", "stress=2 damaged" },
    { "9", "standing=lost" },
  };

  reprint ("fighter", "robustness=-1");
  reprint ("goose", "air=3");
  rate ("lead", "air=1");

  EACH_ROW (row, rows)
    {
      attack_bomber ("goose", "advantaged");
      dice ("1 %s", row->dice);
      choose ("maneuver:lead:cruise");
      expect ("lead", "%s", row->pilot);
    }
}

RULE_TEST ("/zero/enemy-bomber/only-a-turret-answers-a-neutral-pass")
{
  attack_bomber ("goose", "neutral");
  dice ("1 8");
  choose ("maneuver:lead:cruise");
  expect ("bomber-1", "gone");

  attack_bomber ("swan", "neutral");
  dice ("1 1 8");
  choose ("maneuver:lead:cruise");
  assert_order ("maneuver bomber-attack gun-attack enemy-destroyed");
}

RULE_TEST ("/zero/enemy-bomber/is-left-after-a-pass-with-no-shot")
{
  attack_bomber ("swan", "neutral");
  dice ("1");
  choose ("maneuver:lead:weave");
  expect ("lead", "foe=0");
  assert_not_told ("bomber-attack", "");
}

RULE_TEST ("/zero/enemy-bomber/is-engaged-anew-from-neutral-after-a-miss")
{
  over_target ("lead");
  add_foe ("lead", "goose", "tailing");
  play ("slow engage");
  dice ("1 1 4");
  choose ("maneuver:lead:cruise");
  assert_roll ("gun-attack", "total=7 hits=0");
  expect ("lead", "foe=0");
  choose ("engage:lead:bomber-1");
  expect ("lead", "foe=1 position=neutral");
}

RULE_TEST ("/zero/enemy-bomber/starts-nothing")
{
  over_target ("lead diver");
  add_foe ("lead", "goose", "neutral");
  add_enemy ("goose", "");
  play ("engage enemy");
  assert_asked ("halt");
  expect ("diver", "foe=0");
}

RULE_TEST ("/zero/enemy-bomber/takes-no-account-of-the-attackers-load")
{
  over_target ("lead");
  set ("lead", "weapons=drop-tank");
  add_foe ("lead", "goose", "tailing");
  play ("slow");
  dice ("1 2 6");
  choose ("maneuver:lead:cruise");
  assert_roll ("bomber-attack", "total=2 outcome=miss");
  assert_roll ("gun-attack", "total=8 hits=1");
  expect ("lead", "victories=1");
}

static SortieOdds
preview_shot_at (const char *bomber)
{
  SortieOdds odds = { .n_rolls = 0 };

  reprint (bomber, "altitude=low");
  over_target ("lead");
  add_enemy (bomber, "");
  play ("slow");
  g_assert_nonnull (sortie_match_preview (
      get_match (), (const char *const[]){ "shoot:lead:bomber-1", NULL }, &odds));

  return odds;
}

RULE_TEST ("/zero/enemy-bomber/its-turret-is-a-hazard-beside-the-attackers-odds")
{
  /* Even a 1 would hit this aircraft, and that must not hide the odds of its own shot. */
  reprint ("fighter", "robustness=-9");

  SortieOdds odds = preview_shot_at ("swan");

  g_assert_cmpint (odds.n_rolls, ==, 1);
  g_assert_cmpstr (odds.rolls[0].kind.term->id, ==, "gun-attack");
  g_assert_cmpfloat_with_epsilon (sortie_odds_of_at_least (&odds, 1), 0.3, 1e-9);
  g_assert_true (odds.has_hazard);
  g_assert_cmpstr (odds.hazard.kind.term->id, ==, "bomber-attack");
  g_assert_cmpint (odds.hazard.n_bands, ==, 5);

  odds = preview_shot_at ("goose");
  g_assert_cmpfloat_with_epsilon (sortie_odds_of_at_least (&odds, 1), 0.3, 1e-9);
  g_assert_false (odds.has_hazard);
}
