/* Engagement, maneuvers and gunnery in the air. The drill's maneuvers, by band:
 *
 *   weave  lose 1, no effect, gain 1, gain 2
 *   aim    -1, +1, +2 and +4 to the attack
 *   dodge  lose 2, escape, reverse, gain 4
 *
 * A bandit weaves below 8. At 8 or more he aims when Tailing, and cruises to no effect when even.
 */

#include "support/rule-test.h"

static void
dogfight (const char *pilot, const char *position)
{
  over_target (pilot);
  add_foe (pilot, "hawk", position);
}

RULE_TEST ("/zero/engagement/pairs-one-to-one-from-neutral")
{
  over_target ("lead wing third");
  set ("third", "area=north");
  add_enemy ("hawk", "");
  add_enemy ("hawk", "");
  play ("engage");
  assert_absent ("engage:third:bandit-1");
  choose ("engage:lead:bandit-2");
  expect ("lead", "foe=2 position=neutral");
  assert_refused ("engage:lead:bandit-1", "is-engaged");
  assert_refused ("engage:wing:bandit-2", "enemy-engaged");
}

RULE_TEST ("/zero/engagement/only-escorts-may-start-one")
{
  reprint ("heavy-bomber", "mount=fixed");
  over_target ("lead wing third diver heavy");
  set ("wing", "weapons=drop-tank");
  set ("third", "weapons=bomblet");
  add_enemy ("hawk", "");
  play ("engage");
  assert_choices ("done engage:lead:bandit-1 engage:wing:bandit-1");
  assert_refused ("engage:third:bandit-1", "is-bomber");
  assert_refused ("engage:diver:bandit-1", "is-bomber");
  assert_refused ("engage:heavy:bandit-1", "is-bomber");
}

RULE_TEST ("/zero/engagement/leftover-bandits-take-the-bomber-that-the-player-names")
{
  over_target ("lead diver mate");
  add_enemy ("hawk", "");
  play ("engage");
  choose ("done");
  assert_choices ("engage:diver:bandit-1 engage:mate:bandit-1");
  choose ("engage:mate:bandit-1");
  expect ("mate", "foe=1 position=neutral");
  expect ("lead", "foe=0");
}

RULE_TEST ("/zero/engagement/the-last-bandits-take-an-escort-by-lot")
{
  static const char *const escorts[] = { "lead", "wing" };

  EACH_ROW (escort, escorts)
    {
      over_target ("lead wing");
      add_enemy ("hawk", "");
      play ("engage");
      draws (*escort);
      choose ("done");
      expect (*escort, "foe=1");
    }
}

RULE_TEST ("/zero/engagement/enemy-bombers-wait-for-the-areas-bandits")
{
  over_target ("lead wing");
  add_enemy ("goose", "objective");
  add_enemy ("hawk", "");
  add_enemy ("hawk", "area=north");
  play ("engage");
  assert_refused ("engage:wing:bomber-1", "bandits-first");
  choose ("engage:lead:bandit-2 engage:wing:bomber-1");
  expect ("wing", "foe=1");
}

RULE_TEST ("/zero/engagement/a-bandit-on-a-bomber-opens-the-way")
{
  over_target ("lead diver");
  add_enemy ("goose", "objective");
  add_enemy ("hawk", "");
  play ("engage");
  choose ("done");
  expect ("diver", "foe=2");
  assert_choices ("done engage:lead:bomber-1");
}

RULE_TEST ("/zero/engagement/altitude-matters-only-for-bombers")
{
  over_target ("lead wing third");
  set ("lead", "altitude=high");
  set ("wing", "altitude=high");
  add_enemy ("goose", "");
  add_enemy ("hawk", "");
  play ("engage slow");
  choose ("engage:lead:bandit-2");
  assert_refused ("engage:wing:bomber-1", "wrong-altitude");
  assert_offered ("engage:third:bomber-1");
  choose ("done hold:lead");
  assert_refused ("shoot:wing:bomber-1", "wrong-altitude");
  assert_offered ("shoot:wing:bandit-2");
}

RULE_TEST ("/zero/spare-escort/fires-last-and-from-neutral")
{
  over_target ("lead wing third fourth");
  add_enemy ("hawk", "");
  add_enemy ("hawk", "");
  add_enemy ("hawk", "");
  play ("engage slow");
  choose ("engage:lead:bandit-1 engage:wing:bandit-2 engage:third:bandit-3");
  assert_refused ("shoot:fourth:bandit-1", "engaged-first");
  dice ("9 1");
  choose ("maneuver:lead:weave hold:wing hold:third");
  assert_absent ("maneuver:fourth:weave");
  dice ("7");
  choose ("shoot:fourth:bandit-1");
  assert_roll ("gun-attack", "by=fourth total=7 hits=0");
  expect ("fourth", "foe=0");
}

RULE_TEST ("/zero/spare-bandit/attacks-a-random-bomber-from-neutral")
{
  static const char *const bombers[] = { "diver", "mate" };

  EACH_ROW (bomber, bombers)
    {
      over_target ("lead wing diver mate");

      for (int i = 0; i < 5; i++)
        add_enemy ("hawk", "");

      play ("engage enemy");
      choose (
          "engage:lead:bandit-1 engage:wing:bandit-2 engage:diver:bandit-3 engage:mate:bandit-4");
      draws (*bomber);
      dice ("4");
      choose ("resolve:bandit-5 decline");
      assert_roll ("bandit-attack", "by=bandit-5 against=%s total=4", *bomber);
      g_assert_cmpint (count_told ("engaged", ""), ==, 4);
      assert_not_told ("disengaged", "");
    }
}

RULE_TEST ("/zero/spare-bandit/takes-an-escort-only-where-no-bomber-is")
{
  over_target ("lead wing third fourth diver");
  add_enemy ("hawk", "");
  dice ("1");
  play ("enemy");
  choose ("decline decline");
  assert_roll ("bandit-attack", "against=diver");

  over_target ("lead diver");
  set ("diver", "area=north-approach");
  add_enemy ("hawk", "");
  add_enemy ("hawk", "area=south-approach");
  dice ("1");
  play ("enemy");
  choose ("decline decline");
  assert_roll ("bandit-attack", "against=lead");
  assert_asked ("halt");
}

RULE_TEST ("/zero/maneuver/roll-takes-skill-agility-load-and-the-enemy")
{
  rate ("lead", "air=4 ground=-9");
  reprint ("fighter", "maneuverability=2 robustness=5");
  reprint ("hawk", "air=3");
  dogfight ("lead", "tailed");
  set ("lead", "weapons=drop-tank");
  play ("slow");
  dice ("4");
  choose ("maneuver:lead:weave");
  assert_roll ("maneuver", "total=6 outcome=gain-1");
}

RULE_TEST ("/zero/maneuver/results-shift-the-position")
{
  /* A second die is the shot, which only Neutral or better allows. */
  static const struct
  {
    const char *from;
    const char *maneuver;
    const char *dice;
    const char *to;
  } rows[] = {
    { "neutral", "weave", "2", "disadvantaged" },
    { "neutral", "weave", "3 1", "neutral" },
    { "neutral", "weave", "5 1", "neutral" },
    { "neutral", "weave", "6 1", "advantaged" },
    { "neutral", "weave", "8 1", "advantaged" },
    { "neutral", "weave", "9 1", "tailing" },
    { "tailed", "weave", "1", "tailed" },
    { "tailed", "weave", "6", "disadvantaged" },
    { "advantaged", "dodge", "1", "disadvantaged" },
    { "tailed", "dodge", "3 1", "neutral" },
    { "disadvantaged", "dodge", "3 1", "neutral" },
    { "tailing", "dodge", "3 1", "tailing" },
    { "disadvantaged", "dodge", "6 1", "advantaged" },
    { "tailed", "dodge", "6", "tailed" },
    { "neutral", "dodge", "6 1", "neutral" },
    { "tailed", "dodge", "9 1", "tailing" },
    { "neutral", "dodge", "9 1", "tailing" },
  };

  EACH_ROW (row, rows)
    {
      dogfight ("lead", row->from);
      play ("slow");
      dice ("%s", row->dice);
      choose ("maneuver:lead:%s", row->maneuver);
      expect ("lead", "position=%s", row->to);
    }
}

RULE_TEST ("/zero/maneuver/results-change-this-attack")
{
  static const int rows[][2] = { { 2, -1 }, { 3, 1 }, { 6, 2 }, { 9, 4 } };

  EACH_ROW (row, rows)
    {
      dogfight ("lead", "neutral");
      play ("slow");
      dice ("%d 3", (*row)[0]);
      choose ("maneuver:lead:aim");
      assert_roll ("gun-attack", "total=%d", 3 + (*row)[1]);
    }
}

RULE_TEST ("/zero/maneuver/offensive-ones-need-neutral-or-better")
{
  dogfight ("lead", "neutral");
  play ("slow");
  assert_offered ("maneuver:lead:in-my-sights maneuver:lead:out-of-the-sun");

  dogfight ("lead", "disadvantaged");
  play ("slow");
  assert_offered ("maneuver:lead:tight-turn");
  assert_refused ("maneuver:lead:in-my-sights", "needs-position");
  assert_refused ("maneuver:lead:out-of-the-sun", "needs-position");
}

RULE_TEST ("/zero/maneuver/the-damaged-and-unfit-only-turn")
{
  static const char *const states[] = { "damaged", "stress=9" };

  EACH_ROW (state, states)
    {
      dogfight ("lead", "neutral");
      set ("lead", "%s", *state);
      play ("slow");
      assert_offered ("maneuver:lead:tight-turn");
      assert_refused ("maneuver:lead:in-my-sights", "crippled");
      assert_refused ("maneuver:lead:out-of-the-sun", "crippled");
      assert_refused ("maneuver:lead:dodge", "crippled");
    }
}

RULE_TEST ("/zero/maneuver/an-unfit-pilot-flies-shaken-and-does-not-fire")
{
  rate ("lead", "shaken.air=-1 shaken.aggression=1");
  dogfight ("lead", "neutral");
  set ("lead", "stress=9");
  play ("slow");
  dice ("7");
  choose ("maneuver:lead:weave");
  assert_roll ("maneuver", "total=6");
  assert_asked ("halt");
}

RULE_TEST ("/zero/aggression/serves-the-maneuver-and-the-shot")
{
  rate ("lead", "aggression=1 spirit=1");
  dogfight ("lead", "neutral");
  play ("slow");
  choose ("maneuver:lead:weave");
  assert_choices ("roll aggression");
  dice ("5 1 1 6");
  choose ("aggression aggression");
  assert_roll ("maneuver", "total=6");
  assert_roll ("gun-attack", "total=8 hits=1");
  expect ("lead", "stress=2");
}

RULE_TEST ("/zero/aggression/lowers-a-bandits-maneuver")
{
  rate ("lead", "aggression=2");
  dogfight ("lead", "neutral");
  dice ("1 9 4");
  play ("enemy");
  choose ("aggression");
  assert_roll ("bandit-maneuver", "total=2 outcome=lose-1");
  expect ("lead", "stress=1 position=advantaged");
  assert_asked ("halt");
}

RULE_TEST ("/zero/gunnery/roll-takes-skill-load-the-enemy-and-position")
{
  static const struct
  {
    const char *position;
    const char *roll;
  } rows[] = { { "neutral", "total=7 hits=0" },
               { "advantaged", "total=8 hits=1" },
               { "tailing", "total=10 hits=1" } };

  rate ("lead", "air=4 ground=-9");
  reprint ("fighter", "maneuverability=5");
  reprint ("hawk", "air=2");

  EACH_ROW (row, rows)
    {
      dogfight ("lead", row->position);
      set ("lead", "weapons=drop-tank");
      play ("slow");
      dice ("1 6");
      choose ("maneuver:lead:cruise");
      assert_roll ("gun-attack", "%s", row->roll);
    }
}

RULE_TEST ("/zero/gunnery/chiba-example")
{
  over_target ("chiba");
  set ("chiba", "rank=newbie");
  add_foe ("chiba", "f4f-newbie", "neutral");
  reprint ("weave", "results=no-effect,no-effect,no-effect,no-effect");
  dice ("1 1 1");
  play ("turn");
  pass_until ("attack");
  dice ("1 4");
  choose ("maneuver:chiba:cruise");
  assert_order ("bandit-attack gun-attack");
  assert_roll ("gun-attack", "total=8 numbers=8");
  expect ("bandit-1", "gone");
  expect ("chiba", "foe=0");
}

RULE_TEST ("/zero/gunnery/only-the-best-bandits-leave-the-campaign")
{
  static const struct
  {
    const char *rank;
    int cup;
    int victories;
  } rows[] = {
    { "newbie", 15, 1 }, { "average", 15, 1 }, { "veteran", 14, 1 }, { "legendary", 14, 2 }
  };

  EACH_ROW (row, rows)
    {
      reprint ("old-hawk", "rank=%s", row->rank);
      over_target ("lead");
      add_enemy ("old-hawk", "counter=elite");
      play ("slow");
      dice ("8");
      choose ("shoot:lead:bandit-1");
      pass_until ("repair");
      expect ("campaign", "cup#=%d", row->cup);
      expect ("lead", "victories=%d", row->victories);
    }
}

RULE_TEST ("/zero/engagement/leaves-the-ground-open-but-no-other-aircraft")
{
  dogfight ("lead", "tailed");
  set ("lead", "weapons=500lb");
  add_enemy ("hawk", "");
  play ("slow");
  assert_refused ("shoot:lead:bandit-2", "is-engaged");
  dice ("7");
  choose ("bomb:lead:depot");
  expect ("mission", "hits=1");
  expect ("lead", "foe=1 position=tailed");
  assert_asked ("halt");
}

RULE_TEST ("/zero/bandit-maneuver/is-chosen-by-his-position-and-skill")
{
  static const struct
  {
    const char *pilot;
    int die;
    const char *maneuver;
  } rows[] = {
    { "tailed", 6, "aim" },     { "tailed", 5, "weave" },     { "disadvantaged", 6, "cruise" },
    { "neutral", 6, "cruise" }, { "advantaged", 6, "dodge" }, { "tailing", 6, "flee" },
  };

  reprint ("hawk", "air=2");
  rate ("lead", "air=1");

  EACH_ROW (row, rows)
    {
      dogfight ("lead", row->pilot);
      dice ("%d 1", row->die);
      play ("enemy");
      assert_roll ("bandit-maneuver", "with=%s", row->maneuver);
    }
}

RULE_TEST ("/zero/bandit-maneuver/roll-takes-both-skills-agility-and-load")
{
  reprint ("hawk", "air=3");
  rate ("lead", "air=1");
  reprint ("fighter", "maneuverability=2 robustness=5");
  dogfight ("lead", "neutral");
  set ("lead", "weapons=drop-tank");
  dice ("1 5");
  play ("enemy");
  assert_roll ("bandit-maneuver", "total=6 outcome=gain-1");
  expect ("lead", "position=disadvantaged");
}

RULE_TEST ("/zero/bandit-attack/mirrors-the-gun-roll")
{
  reprint ("hawk", "air=2");
  rate ("lead", "air=3");
  reprint ("fighter", "maneuverability=1 robustness=2");

  /* 1 + 2 - 3 for skill, + 1 for the tank, + 3 for Tailing, + 2 for his aim, - 2 for Robustness */
  dogfight ("lead", "tailed");
  set ("lead", "weapons=drop-tank");
  dice ("6 7 1");
  play ("enemy");
  choose ("decline");
  assert_roll ("bandit-attack", "total=4 outcome=stressed");
  expect ("lead", "foe=1 position=tailed");

  dogfight ("lead", "disadvantaged");
  dice ("6 7 6");
  play ("enemy");
  choose ("decline");
  assert_roll ("bandit-attack", "total=4");
}

RULE_TEST ("/zero/bandit-attack/an-engaged-bandit-keeps-to-his-partner")
{
  over_target ("lead diver");
  add_foe ("lead", "hawk", "neutral");
  dice ("8 1 1");
  play ("enemy");
  choose ("decline");
  assert_roll ("bandit-attack", "against=lead");
}
