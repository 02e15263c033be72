/* Sites attack, and the flight reacts. The drill's guns have the numbers 4, 7 and 10. */

#include "support/rule-test.h"

/* The one pilot neither suppresses nor evades. */
static void
take_fire (int die)
{
  dice ("%d", die);
  play ("enemy");
  pass_until ("evade");
  choose ("decline");
}

RULE_TEST ("/zero/enemy-fire/results-by-threshold")
{
  static const struct
  {
    int die;
    const char *pilot;
  } rows[] = {
    { 3, "stress=0 !minor-damage !damaged" },
    { 4, "stress=1 !minor-damage !damaged" },
    { 5, "stress=1 !minor-damage !damaged" },
    { 6, "stress=1 minor-damage !damaged" },
    { 7, "stress=2 !minor-damage damaged" },
    { 9, "stress=2 damaged standing=ready" },
    { 10, "standing=lost" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      add_enemy ("gun", "");
      take_fire (row->die);
      expect ("lead", "%s", row->pilot);
    }
}

RULE_TEST ("/zero/damage/second-minor-damage-makes-damaged")
{
  over_target ("lead");
  set ("lead", "minor-damage weapons=500lb");
  add_enemy ("gun", "");
  take_fire (6);
  expect ("lead", "damaged !minor-damage stress=1 weapons=500lb");
}

RULE_TEST ("/zero/damage/second-damaged-destroys")
{
  over_target ("lead");
  set ("lead", "damaged");
  add_enemy ("gun", "");
  take_fire (7);
  expect ("lead", "standing=lost");
}

RULE_TEST ("/zero/damage/two-minor-damages-finish-a-damaged-aircraft")
{
  over_target ("lead");
  set ("lead", "damaged minor-damage");
  add_enemy ("gun", "");
  take_fire (6);
  expect ("lead", "standing=lost");
}

RULE_TEST ("/zero/enemy-fire/site-roll-takes-only-robustness")
{
  reprint ("fighter", "robustness=2 maneuverability=3");
  rate ("lead", "air=3 ground=1");
  over_target ("lead");
  set ("lead", "weapons=drop-tank");
  add_enemy ("gun", "");
  take_fire (5);
  assert_roll ("site-attack", "total=3 outcome=miss");
}

RULE_TEST ("/zero/enemy-fire/zero-is-easier-to-hit")
{
  reprint ("lead", "aircraft=a6m2");
  over_target ("lead");
  add_enemy ("gun", "");
  take_fire (3);
  assert_roll ("site-attack", "total=4 outcome=stressed");

  over_target ("lead");
  add_enemy ("hawk", "");
  take_fire (3);
  assert_roll ("bandit-attack", "total=4 outcome=stressed");
}

RULE_TEST ("/zero/enemy-fire/hellcat-example")
{
  static const struct
  {
    int total;
    const char *pilot;
  } rows[] = {
    { 3, "stress=0 !minor-damage" },          { 4, "stress=1 !minor-damage" },
    { 5, "stress=1 minor-damage !damaged" },  { 6, "stress=2 damaged" },
    { 7, "stress=2 damaged standing=ready" }, { 8, "standing=lost" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      add_foe ("lead", "f6f-veteran", "neutral");
      dice ("8 5 %d", row->total - 1);
      play ("enemy");
      choose ("decline");
      assert_roll ("bandit-attack", "total=%d", row->total);
      expect ("lead", "%s", row->pilot);
    }
}

RULE_TEST ("/zero/sites/reach-by-range-and-altitude")
{
  static const struct
  {
    const char *site;
    const char *pilot;
    const char *asked;
  } rows[] = {
    { "3in", "area=east-approach altitude=high", "evade" },
    { "3in", "area=east-approach altitude=low", "evade" },
    { "3in", "area=center altitude=high", "evade" },
    { "3in", "area=east", "halt" },
    { "lt-mg", "altitude=high", "halt" },
    { "lt-mg", "altitude=low", "suppress" },
    { "20mm", "altitude=low", "suppress" },
    { "20mm", "area=east-approach", "halt" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("lead", "%s", row->pilot);
      add_enemy (row->site, "");
      play ("enemy");
      assert_asked (row->asked);
    }
}

RULE_TEST ("/zero/sites/take-the-nearest")
{
  over_target ("diver mate");
  set ("diver", "area=north-approach");
  add_enemy ("long-gun", "");
  take_fire (4);
  expect ("mate", "stress=1");
  expect ("diver", "stress=0");
  assert_asked ("halt");
}

RULE_TEST ("/zero/sites/pass-over-one-they-cannot-reach")
{
  reprint ("long-gun", "altitudes=high");
  over_target ("diver mate");
  set ("mate", "area=north-approach altitude=high");
  add_enemy ("long-gun", "");
  take_fire (4);
  assert_roll ("site-attack", "against=mate");
}

RULE_TEST ("/zero/sites/break-ties-by-lot")
{
  static const char *const victims[] = { "diver", "mate" };

  EACH_ROW (victim, victims)
    {
      over_target ("diver mate");
      add_enemy ("gun", "");
      draws (*victim);
      take_fire (4);
      expect (*victim, "stress=1");
    }
}

RULE_TEST ("/zero/enemy-fire/each-attacks-once-in-the-players-order")
{
  over_target ("diver");
  add_enemy ("gun", "");
  add_enemy ("hawk", "");
  add_enemy ("gun", "gone");
  add_enemy ("gun", "");
  play ("enemy");
  assert_choices ("resolve:site-1 resolve:bandit-2 resolve:site-4");
  dice ("1");
  choose ("resolve:site-4 decline");
  assert_choices ("resolve:site-1 resolve:bandit-2");
  dice ("1 1");
  choose ("resolve:bandit-2 decline decline");
  assert_order ("site-attack bandit-attack site-attack");
  assert_asked ("halt");
}

RULE_TEST ("/zero/evasion/keeps-the-lower-die")
{
  over_target ("diver");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("3 10");
  choose ("evade");
  assert_roll ("site-attack", "total=3 outcome=miss");
  expect ("diver", "stress=1");
}

RULE_TEST ("/zero/evasion/five-inch-example")
{
  over_target ("diver");
  add_enemy ("5in", "");
  play ("enemy");
  dice ("9 4");
  choose ("evade");
  assert_roll ("site-attack", "total=4 outcome=stressed");
  expect ("diver", "stress=2 !minor-damage");
}

RULE_TEST ("/zero/evasion/is-open-to-the-unfit")
{
  over_target ("lead");
  set ("lead", "stress=9");
  add_enemy ("gun", "");
  play ("enemy");
  assert_asked ("evade");
  dice ("10 1");
  choose ("evade");
  expect ("lead", "stress=10 standing=ready");
}

RULE_TEST ("/zero/evasion/its-stress-shakes-the-pilot-at-once")
{
  rate ("diver", "air=1 shaken.air=-2");
  over_target ("diver");
  set ("diver", "stress=4");
  add_enemy ("hawk", "");
  play ("enemy");
  dice ("2 9");
  choose ("evade");
  assert_roll ("bandit-attack", "total=4");
}

RULE_TEST ("/zero/suppression/one-try-comes-before-evasion")
{
  over_target ("lead wing");
  add_enemy ("gun", "");
  draws ("lead");
  play ("enemy");
  assert_choices ("decline shoot:lead:site-1 shoot:wing:site-1");
  dice ("7");
  choose ("shoot:wing:site-1");
  expect ("wing", "stress=1");
  expect ("lead", "stress=0");
  assert_asked ("evade");
}

RULE_TEST ("/zero/suppression/a-bomb-cancels-the-attack-and-does-no-harm")
{
  over_target ("diver mate");
  set ("mate", "weapons=500lb");
  add_enemy ("lt-mg", "");
  draws ("diver");
  play ("enemy");
  dice ("7");
  choose ("bomb:mate:site-1");
  assert_asked ("halt");
  expect ("site-1", "!gone");
  expect ("mate", "stress=1 weapons= victories=0");
  expect ("diver", "stress=0");
}

RULE_TEST ("/zero/suppression/of-a-bandit-is-a-gun-roll-from-neutral")
{
  rate ("wing", "air=3 ground=-4");
  reprint ("hawk", "air=1");
  over_target ("lead wing");
  set ("wing", "weapons=drop-tank");
  add_foe ("lead", "hawk", "neutral");
  dice ("8 5");
  play ("enemy");
  assert_refused ("shoot:lead:bandit-1", "is-engaged");
  dice ("7");
  choose ("shoot:wing:bandit-1");
  assert_roll ("suppression", "total=8 outcome=hit");
  expect ("bandit-1", "!gone");
  assert_asked ("halt");
}

RULE_TEST ("/zero/suppression/needs-a-fit-pilot-in-reach")
{
  over_target ("lead wing third fourth");
  set ("wing", "stress=9");
  set ("third", "area=north-approach");
  set ("fourth", "altitude=high");
  add_enemy ("gun", "");
  play ("enemy");
  assert_refused ("shoot:wing:site-1", "unfit");
  assert_refused ("shoot:third:site-1", "out-of-range");
  assert_refused ("shoot:fourth:site-1", "wrong-altitude");
}

RULE_TEST ("/zero/suppression/failure-bars-the-pilot-for-the-turn")
{
  over_target ("lead wing");
  add_enemy ("gun", "");
  add_enemy ("gun", "");
  add_enemy ("gun", "");
  play ("enemy turn");
  dice ("8");
  choose ("resolve:site-1 shoot:lead:site-1");
  dice ("7 1");
  choose ("resolve:site-2 shoot:lead:site-2 decline");
  assert_refused ("shoot:lead:site-3", "failed-this-turn");
  dice ("1");
  choose ("decline decline resolve:site-1");
  expect ("mission", "turn=2");
  assert_offered ("shoot:lead:site-1");
}

RULE_TEST ("/zero/suppression/leaves-the-pilots-own-attack")
{
  over_target ("lead");
  add_enemy ("gun", "");
  play ("enemy slow");
  dice ("8");
  choose ("shoot:lead:site-1");
  assert_asked ("attack");
  assert_offered ("shoot:lead:depot");
}

RULE_TEST ("/zero/suppression/bombers-need-weapons-against-sites")
{
  over_target ("lead");
  set ("lead", "weapons=500lb");
  add_enemy ("gun", "");
  play ("enemy");
  assert_choices ("decline bomb:lead:site-1");
  assert_refused ("shoot:lead:site-1", "is-bomber");
}

/* Lead and Wing are escorts, Third and Fourth fighters with bombs, Diver and Mate have gunners. */
static void
bandit_attacks (const char *victim)
{
  over_target ("lead wing third fourth diver mate");
  set ("third", "weapons=500lb");
  set ("fourth", "weapons=500lb");
  add_foe (victim, "hawk", "neutral");
  dice ("8 5");
  play ("enemy");
}

RULE_TEST ("/zero/suppression/bombers-cover-only-their-own-kind")
{
  bandit_attacks ("lead");
  assert_choices ("decline shoot:wing:bandit-1");
  assert_refused ("shoot:third:bandit-1", "bombers-cover-bombers");

  bandit_attacks ("third");
  assert_offered ("shoot:fourth:bandit-1");
  assert_refused ("shoot:diver:bandit-1", "bombers-cover-bombers");

  bandit_attacks ("diver");
  assert_offered ("shoot:fourth:bandit-1 shoot:mate:bandit-1");
}

RULE_TEST ("/zero/suppression/a-bomber-does-not-cover-itself")
{
  over_target ("lead diver");
  add_enemy ("hawk", "");
  play ("enemy");
  assert_refused ("shoot:diver:bandit-1", "bombers-cover-bombers");
}

RULE_TEST ("/zero/suppression/can-be-aggressive")
{
  rate ("lead", "aggression=1");
  over_target ("lead");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("7 2");
  choose ("shoot:lead:site-1 aggression");
  assert_roll ("suppression", "total=8 outcome=hit");
  expect ("lead", "stress=2");
}

RULE_TEST ("/zero/aggression/is-no-help-against-an-attack")
{
  rate ("diver", "aggression=2");
  over_target ("diver");
  add_enemy ("hawk", "");
  take_fire (4);
  assert_roll ("bandit-attack", "total=4");
  assert_asked ("halt");
}

RULE_TEST ("/zero/jettison/is-no-answer-to-an-attack")
{
  over_target ("lead");
  set ("lead", "weapons=500lb");
  add_enemy ("gun", "");
  play ("enemy");
  assert_absent ("jettison:lead:500lb");
  choose ("decline");
  assert_choices ("decline evade");
}

RULE_TEST ("/zero/spirit/cancels-any-result")
{
  static const int rolls[] = { 4, 6, 7, 10 };

  rate ("lead", "spirit=1");

  EACH_ROW (roll, rolls)
    {
      over_target ("lead");
      add_enemy ("gun", "");
      take_fire (*roll);
      choose ("spirit");
      expect ("lead", "stress=0 !minor-damage !damaged standing=ready spirit-spent=1");
    }
}

RULE_TEST ("/zero/spirit/does-not-repay-evasion")
{
  rate ("diver", "spirit=1");
  over_target ("diver");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("7 8");
  choose ("evade spirit");
  expect ("diver", "stress=1 !damaged");
}

RULE_TEST ("/zero/spirit/cannot-be-spent-twice")
{
  rate ("diver", "spirit=1");
  over_target ("diver");
  set ("diver", "spirit-spent=1");
  add_enemy ("gun", "");
  take_fire (7);
  assert_asked ("halt");
  expect ("diver", "damaged");
}

RULE_TEST ("/zero/mission-end/comes-when-no-aircraft-is-left")
{
  over_target ("diver");
  add_enemy ("gun", "");
  add_enemy ("gun", "");
  take_fire (10);
  assert_told ("mission-ended", "object=survived");
  assert_asked ("reinforce");
}

RULE_TEST ("/zero/spirit/can-be-kept-for-later")
{
  rate ("diver", "spirit=1");
  over_target ("diver");
  add_enemy ("gun", "");
  take_fire (7);
  choose ("decline");
  expect ("diver", "damaged spirit-spent=0");
}

RULE_TEST ("/zero/suppression/a-miss-still-spends-every-weapon-for-one-stress")
{
  over_target ("diver");
  set ("diver", "weapons=500lb,500lb,500lb");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("6 6");
  choose ("bomb:diver:site-1 add:500lb done");
  expect ("diver", "stress=1 weapons=500lb");
  assert_asked ("evade");
}
