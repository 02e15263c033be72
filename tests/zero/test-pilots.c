/* What a pilot brings to his attacks: stress, speed, awareness, aggression and Samurai Spirit. The
 * drill's fighters hit with guns on an 8, and its pilots are Slow. */

#include "support/rule-test.h"

RULE_TEST ("/zero/stress/picks-chibas-row")
{
  static const int rows[][3] = { { 2, 1, -3 }, { 3, -1, -5 }, { 4, -1, -5 } };

  EACH_ROW (row, rows)
    {
      over_target ("chiba");
      set ("chiba", "rank=newbie stress=%d", (*row)[0]);
      add_enemy ("hawk", "");
      play ("fast slow");
      dice ("6");
      choose ("shoot:chiba:bandit-1");
      assert_roll ("gun-attack", "total=%d", 6 + (*row)[1]);

      over_target ("chiba");
      set ("chiba", "rank=newbie stress=%d", (*row)[0]);
      play ("fast slow");
      dice ("6");
      choose ("shoot:chiba:depot");
      assert_roll ("gun-attack", "total=%d", 6 + (*row)[2]);
    }
}

RULE_TEST ("/zero/stress/an-unfit-pilot-cannot-attack")
{
  over_target ("chiba lead");
  set ("chiba", "rank=newbie stress=5 weapons=500lb");
  play ("slow");
  assert_refused ("shoot:chiba:depot", "unfit");
  assert_refused ("bomb:chiba:depot", "unfit");
}

RULE_TEST ("/zero/awareness/buys-one-attack-in-the-other-step")
{
  static const char *const speeds[] = { "fast", "!fast" };

  EACH_ROW (speed, speeds)
    {
      rate ("lead", "awareness=2 %s", *speed);
      over_target ("lead");
      play ("fast slow");
      dice ("8 8");
      choose ("shoot:lead:depot shoot:lead:depot");
      assert_asked ("halt");
      expect ("mission", "hits=2");
      g_assert_cmpint (sortie_pilot_get_awareness (get_pilot ("lead")), ==, 1);
    }
}

RULE_TEST ("/zero/awareness/is-neither-shared-nor-lasting")
{
  rate ("lead", "awareness=1");
  over_target ("lead wing");
  play ("fast turn");
  assert_refused ("shoot:wing:depot", "wrong-speed");
  dice ("1");
  choose ("shoot:lead:depot");
  expect ("mission", "turn=2");
  expect ("campaign", "phase=slow");
}

RULE_TEST ("/zero/awareness/refills-after-the-mission")
{
  rate ("lead", "awareness=2");
  over_target ("lead");
  set ("lead", "awareness-change=-2");
  begin_at ("home-bound");
  g_assert_cmpint (sortie_pilot_get_awareness (get_pilot ("lead")), ==, 2);
}

RULE_TEST ("/zero/awareness/includes-the-maneuver")
{
  rate ("lead", "awareness=1");
  over_target ("lead");
  add_foe ("lead", "hawk", "neutral");
  play ("fast");
  dice ("6 7");
  choose ("maneuver:lead:weave");
  expect ("bandit-1", "gone");
  assert_told ("awareness", "amount=-1 total=0");
}

static void
be_shaken_between_the_steps (void)
{
  choose ("decline");
  dice ("4");
  choose ("decline");
}

RULE_TEST ("/zero/speed/is-read-as-each-step-opens")
{
  rate ("lead", "fast");
  over_target ("lead");
  set ("lead", "stress=4");
  add_enemy ("gun", "");
  play ("fast enemy slow");
  choose ("done");
  be_shaken_between_the_steps ();
  assert_offered ("shoot:lead:depot");

  over_target ("lead");
  set ("lead", "stress=4");
  add_enemy ("gun", "");
  play ("fast enemy slow");
  dice ("1");
  choose ("shoot:lead:depot");
  be_shaken_between_the_steps ();
  assert_asked ("halt");
}

RULE_TEST ("/zero/spirit/takes-a-ten-for-one-die")
{
  rate ("lead", "spirit=1 ground=-1");
  over_target ("lead");
  set ("lead", "weapons=500lb,500lb");
  play ("slow");
  dice ("7");
  choose ("bomb:lead:depot done spirit");
  assert_told ("weapon-attack", "fixed total=9 hits=1");
  assert_roll ("weapon-attack", "total=6");
  expect ("lead", "spirit-spent=1");
}

RULE_TEST ("/zero/spirit/takes-a-ten-for-a-shot-in-the-air")
{
  rate ("lead", "spirit=1");
  reprint ("hawk", "air=3");
  over_target ("lead");
  add_enemy ("hawk", "");
  play ("slow");
  choose ("shoot:lead:bandit-1 spirit");
  assert_roll ("gun-attack", "fixed total=7 hits=0");
  expect ("lead", "spirit-spent=1");
}

RULE_TEST ("/zero/spirit/makes-a-pilot-okay-for-the-mission")
{
  rate ("lead", "spirit=1 ground=1 shaken.ground=-2");
  over_target ("lead");
  set ("lead", "stress=9");
  play ("slow");
  dice ("7");
  choose ("steady:lead shoot:lead:depot");
  assert_roll ("gun-attack", "total=8");
  expect ("lead", "stress=9 spirit-spent=1");
  pass_until ("repair");
  g_assert_true (sortie_pilot_is_unfit (get_pilot ("lead")));
}

RULE_TEST ("/zero/aggression/buys-a-second-die-and-adds-the-rating")
{
  for (int rating = 0; rating <= 2; rating++)
    {
      rate ("lead", "aggression=%d shaken.ground=-5", rating);
      over_target ("lead");
      set ("lead", "stress=4");
      play ("slow");
      dice ("2 6");
      choose ("shoot:lead:depot aggression");
      assert_roll ("gun-attack", "total=%d", 6 + rating);
      expect ("lead", "stress=5");
    }
}

RULE_TEST ("/zero/aggression/needs-a-rating")
{
  rate ("lead", "spirit=1 aggression=-");
  over_target ("lead");
  play ("slow");
  choose ("shoot:lead:depot");
  assert_choices ("roll spirit");
}

RULE_TEST ("/zero/aggression/is-paid-for-each-die-of-a-salvo")
{
  rate ("diver", "aggression=1");
  over_target ("diver");
  set ("diver", "weapons=500lb,500lb,500lb");
  play ("slow");
  dice ("6 1 6 1 6");
  choose ("bomb:diver:depot done aggression roll aggression");
  expect ("mission", "hits=2");
  expect ("diver", "stress=2");
}

/* Lead is Fast when Okay, and Slow now that he is Shaken. */
static void
be_shaken_with_spirit (void)
{
  rate ("lead", "fast spirit=1");
  over_target ("lead");
  set ("lead", "stress=5");
}

RULE_TEST ("/zero/speed/a-pilot-who-turns-fast-too-late-keeps-his-slow-attack")
{
  be_shaken_with_spirit ();
  play ("fast slow");
  choose ("steady:lead");
  expect ("campaign", "phase=slow");
  dice ("8");
  choose ("shoot:lead:depot");
  expect ("mission", "hits=1");
  assert_asked ("halt");
}

RULE_TEST ("/zero/speed/a-pilot-steadied-in-time-attacks-fast-and-only-once")
{
  be_shaken_with_spirit ();
  play ("move fast slow");
  choose ("steady:lead done");
  expect ("campaign", "phase=fast");
  dice ("8");
  choose ("shoot:lead:depot");
  assert_asked ("halt");
}

RULE_TEST ("/zero/spirit/steadies-a-pilot-between-enemy-attacks")
{
  rate ("diver", "spirit=1 air=1 shaken.air=-2");
  over_target ("diver");
  set ("diver", "stress=4");
  add_enemy ("gun", "");
  add_enemy ("hawk", "");
  play ("enemy");
  assert_absent ("steady:diver");
  dice ("4");
  choose ("resolve:site-1 decline decline");
  assert_choices ("resolve:bandit-2 steady:diver");
  dice ("4");
  choose ("steady:diver decline");
  assert_roll ("bandit-attack", "total=3 outcome=miss");
  expect ("diver", "stress=5 spirit-spent=1");
  assert_asked ("halt");
}

RULE_TEST ("/zero/awareness/can-follow-a-jettison-in-the-slow-step")
{
  for (int awareness = 0; awareness <= 1; awareness++)
    {
      rate ("lead", "fast awareness=%d", awareness);
      over_target ("lead");
      set ("lead", "area=north weapons=500lb");
      add_enemy ("hawk", "area=north");
      play ("fast slow");
      choose ("done");
      assert_asked (awareness > 0 ? "attack" : "halt");
    }

  dice ("8");
  choose ("jettison:lead:500lb shoot:lead:bandit-1");
  expect ("bandit-1", "gone");
  expect ("lead", "awareness-change=-1");
}
