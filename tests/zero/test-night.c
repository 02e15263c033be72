/* Reinforcements and repairs. The drill has two crews, and one Green reinforcement. */

#include "support/rule-test.h"

static void
pass_the_day (void)
{
  begin ();
  choose ("down-time");
}

static void
repair (const char *lead, const char *wing)
{
  at_dawn ("lead wing");
  set ("lead", "%s", lead);
  set ("wing", "%s", wing);
  pass_the_day ();
}

static void
lose_two_pilots (void)
{
  at_dawn ("lead wing third fourth");
  set ("lead", "standing=lost");
  set ("wing", "standing=lost");
  set ("squadron", "vacancies=2");
  pass_the_day ();
}

RULE_TEST ("/zero/reinforcements/are-few-and-of-the-campaigns-rank-and-types")
{
  reprint ("drill", "aircraft=fighter,heavy-bomber");
  lose_two_pilots ();
  assert_choices ("recruit:spare:green recruit:heavy:green decline");
  choose ("recruit:spare:green");
  expect ("campaign", "reinforcements=0");
  assert_asked ("repair");
}

RULE_TEST ("/zero/reinforcements/replace-losses-one-for-one")
{
  at_dawn ("lead wing");
  set ("campaign", "reinforcements=3");
  pass_the_day ();
  assert_asked ("target");

  over_target ("diver");
  set ("campaign", "reinforcements=3");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("10");
  choose ("decline");
  assert_absent ("recruit:diver:green");
  choose ("recruit:mate:green");
  assert_asked ("repair");
  expect ("campaign", "reinforcements=2");
}

RULE_TEST ("/zero/reinforcements/need-a-shift-before-they-fly")
{
  lose_two_pilots ();
  choose ("recruit:spare:green");
  pass_until ("target");
  fly ("depot");
  assert_refused ("assign:spare", "unprepared");
  assert_absent ("assign:lead");

  reprint ("drill", "crews=1");
  lose_two_pilots ();
  choose ("recruit:spare:green prepare:spare");
  fly ("depot");
  assert_offered ("assign:spare");
}

RULE_TEST ("/zero/repairs/a-shift-removes-two-maintenance-counters-anywhere")
{
  repair ("maintenance=3", "maintenance=2");
  choose ("service:lead service:wing service:lead service:lead");
  assert_asked ("push");
  expect ("lead", "maintenance=0");
  expect ("wing", "maintenance=1");
}

RULE_TEST ("/zero/repairs/a-shift-patches-or-reduces")
{
  repair ("minor-damage", "damaged");
  choose ("patch:lead reduce:wing");
  assert_asked ("push");
  expect ("lead", "!minor-damage");
  expect ("wing", "minor-damage !damaged");
}

RULE_TEST ("/zero/repairs/half-a-shift-does-nothing-else")
{
  reprint ("drill", "crews=1");
  repair ("maintenance=2", "minor-damage");
  choose ("service:lead");
  assert_refused ("patch:wing", "no-crew");
}

RULE_TEST ("/zero/repairs/two-crews-clear-a-damaged-counter")
{
  repair ("damaged", "minor-damage");
  choose ("overhaul:lead");
  assert_asked ("push");
  expect ("lead", "!damaged !minor-damage");

  repair ("damaged", "minor-damage");
  choose ("patch:wing");
  assert_refused ("overhaul:lead", "no-crew");
}

RULE_TEST ("/zero/repairs/make-no-second-minor-damage")
{
  repair ("damaged minor-damage", "");
  assert_refused ("reduce:lead", "has-minor-damage");
  choose ("patch:lead reduce:lead");
  expect ("lead", "minor-damage !damaged");
}

RULE_TEST ("/zero/repairs/unused-shifts-lapse")
{
  repair ("maintenance=9", "");
  choose ("service:lead done done down-time");
  choose ("service:lead service:lead service:lead service:lead");
  assert_asked ("push");
}

RULE_TEST ("/zero/pushing/follows-the-table")
{
  static const struct
  {
    int die;
    const char *work;
    int maintenance;
    gboolean tires;
  } rows[] = {
    { 1, "", 4, TRUE },
    { 2, "", 3, TRUE },
    { 4, "", 3, TRUE },
    { 5, "service:lead service:lead", 1, TRUE },
    { 8, "service:lead service:lead", 1, TRUE },
    { 9, "service:lead service:lead", 1, FALSE },
  };

  reprint ("drill", "crews=1");

  EACH_ROW (row, rows)
    {
      repair ("maintenance=3", "");
      dice ("%d", row->die);
      choose ("done push:lead");
      choose ("%s", row->work);
      assert_asked ("target");
      expect ("lead", "maintenance=%d", row->maintenance);
      g_assert_cmpint (count_told ("crew-fatigued", ""), ==, row->tires);
    }
}

RULE_TEST ("/zero/pushing/is-once-for-each-crew-on-the-named-aircraft")
{
  repair ("minor-damage maintenance=1", "minor-damage");
  dice ("9");
  choose ("done push:lead");
  assert_choices ("done service:lead patch:lead");
  dice ("9");
  choose ("patch:lead push:wing patch:wing");
  assert_asked ("target");
}

RULE_TEST ("/zero/pushing/a-fatigued-crew-misses-one-night")
{
  reprint ("drill", "crews=1 duration.0.days=4");
  repair ("maintenance=1", "");
  dice ("2");
  choose ("done push:lead");
  choose ("down-time");
  assert_asked ("target");
  expect ("campaign", "day=3");
  choose ("down-time");
  assert_offered ("service:lead");
}

RULE_TEST ("/zero/reinforcements/can-wait-for-another-night")
{
  lose_two_pilots ();
  choose ("decline down-time");
  assert_offered ("recruit:spare:green");
}

RULE_TEST ("/zero/repairs/are-offered-only-where-they-are-needed")
{
  repair ("minor-damage", "");
  assert_choices ("done patch:lead");
  choose ("done");
  assert_choices ("done push:lead");
}

RULE_TEST ("/zero/reinforcements/neither-cost-nor-earn-their-aircrafts-price")
{
  static const int prices[] = { 3, -3 };

  EACH_ROW (price, prices)
    {
      reprint ("fighter", "price=%d,0,0", *price);
      lose_two_pilots ();
      choose ("recruit:spare:green");
      expect ("campaign", "so=20");
    }
}
