/* Extended-range shots, the order of a turn, movement and nuclear weapons. The drill's pilots are
 * Slow. The lance hits on 7, and the nuke goes off on 5. */

#include "support/rule-test.h"

static void
arrive (const char *pilots)
{
  over_target (pilots);
  set ("mission", "turn=0");

  SORTIE_EACH_FLYING (pilot, get_campaign ())
    set (pilot->card->card.term.id, "area=south-southwest altitude=high");
}

RULE_TEST ("/fulcrum/long-shots/need-range-5-and-spare-the-target")
{
  arrive ("lead hammer");
  set ("lead", "weapons=lance,spear");
  set ("hammer", "weapons=kh-58u,bomb");
  add_enemy ("falcon", "");
  add_enemy ("battery", "area=north-approach angle=narrow");
  add_enemy ("gun", "");
  play ("long-shots");
  assert_choices ("done declare:lead:lance:bandit-1 declare:hammer:kh-58u:site-2");
}

RULE_TEST ("/fulcrum/long-shots/eight-at-six-bandits")
{
  arrive ("lead wing");
  set ("lead", "weapons=r-27e,r-27e,r-27e,r-27e");
  set ("wing", "weapons=r-27e,r-27e,r-27e,r-27e");

  for (int i = 0; i < 6; i++)
    add_enemy (i < 2 ? "eagle" : "falcon", "");

  play ("long-shots");

  for (int i = 0; i < 4; i++)
    choose ("declare:lead:r-27e:bandit-%d declare:wing:r-27e:bandit-%d", 1 + i / 2, 3 + i);

  dice ("10 1 1 10 10 1 1 10 10 1 1 10 10 1 10 10");
  choose ("done");
  g_assert_cmpint (count_told ("weapon-attack", "total=1"), ==, 7);
  expect ("bandit-6", "gone");
  expect ("wing", "weapons#=0 victories=1");
}

RULE_TEST ("/fulcrum/long-shots/ignore-range-and-load-but-not-ratings")
{
  reprint ("falcon", "modifier=-1");
  rate ("hammer", "air=2");
  use_options ("high-stress");
  arrive ("hammer");
  set ("hammer", "weapons=lance,big-bomb,big-bomb");
  add_enemy ("falcon", "area=south-southwest");
  play ("long-shots");
  dice ("9 6");
  choose ("declare:hammer:lance:bandit-1 done");
  assert_roll ("weapon-attack", "total=7 outcome=hit");
}

RULE_TEST ("/fulcrum/long-shots/ignore-angles-and-cost-no-attack")
{
  arrive ("hammer");
  set ("hammer", "weapons=seeker,seeker altitude=low");
  add_enemy ("battery", "area=north-approach angle=narrow");
  add_enemy ("battery", "");
  play ("long-shots turn");
  dice ("6 6");
  choose ("declare:hammer:seeker:site-1 done");
  expect ("site-1", "gone");
  dice ("6");
  choose ("bomb:hammer:site-2");
  expect ("site-2", "gone");
}

RULE_TEST ("/fulcrum/long-shots/keep-their-altitude-limits")
{
  reprint ("lance", "altitudes=high");
  arrive ("lead wing third");
  set ("lead", "weapons=lance altitude=low");
  set ("wing", "weapons=lance stress=9");
  set ("third", "weapons=lance");
  add_enemy ("falcon", "");
  play ("long-shots");
  assert_choices ("done declare:third:lance:bandit-1");
}

RULE_TEST ("/fulcrum/long-shots/bandits-screen-the-bombers-in-their-area")
{
  arrive ("lead");
  set ("lead", "weapons=r-27e,r-27e,r-27e,r-27e");
  add_enemy ("falcon", "");
  add_enemy ("goose", "objective");
  add_enemy ("goose", "objective");
  add_enemy ("falcon", "area=east-approach");
  play ("long-shots");
  assert_choices ("done declare:lead:r-27e:bandit-1 declare:lead:r-27e:bandit-4");
  choose ("declare:lead:r-27e:bandit-1 declare:lead:r-27e:bandit-1 declare:lead:r-27e:bandit-2 "
          "declare:lead:r-27e:bandit-3");
  choose ("retract:lead:r-27e:bandit-1");
  assert_refused ("retract:lead:r-27e", "screened");
  expect ("mission", "salvo#=3");
}

RULE_TEST ("/fulcrum/turns/order-of-the-steps")
{
  rate ("lead", "fast");
  over_target ("lead hammer");
  set ("hammer", "weapons=nuke");
  add_enemy ("gun", "");
  add_enemy ("falcon", "area=north");
  play ("turn");
  assert_refused ("shoot:hammer:depot", "wrong-speed");
  dice ("1 1");
  choose ("shoot:lead:depot decline decline nuke:hammer:nuke move:lead:north-approach:low");
  dice ("4");
  choose ("done");
  assert_order ("turn-began gun-attack site-attack nuke-dropped pilot-moved enemy-moved detonation "
                "turn-began");
}

RULE_TEST ("/fulcrum/turns/five-unless-a-trait-says-otherwise")
{
  add_effect ("depot", "rule", "kind=turns");

  for (int change = -1; change <= 1; change++)
    {
      reprint ("depot", "rule.effect.0.amount=%d", change);
      arrive ("lead");
      play ("turn");

      for (int turn = 1; turn < 5 + change; turn++)
        {
          expect ("mission", "turn=%d", turn);
          choose ("done");
        }

      g_assert_cmpint (count_told ("turn-began", ""), ==, 5 + change);
      assert_told ("mission-ended", "object=survived");
    }
}

RULE_TEST ("/fulcrum/turns/bandits-are-drawn-as-each-begins")
{
  add_effect ("depot", "rule", "kind=turn-bandits amount=2");
  arrive ("lead");
  draws ("plain blank");
  play ("turn");
  expect ("mission", "enemy#=1");
  draws ("south-approach plain plain");
  choose ("done");
  expect ("mission", "enemy#=3");
  expect ("bandit-1", "area=south-approach !objective");
  expect ("bandit-3", "area=center");
}

RULE_TEST ("/fulcrum/turns/fast-pilot-cannot-wait")
{
  rate ("lead", "fast");
  over_target ("lead wing");
  play ("turn");
  choose ("done");
  expect ("campaign", "phase=slow");
  assert_refused ("shoot:lead:depot", "wrong-speed");
}

RULE_TEST ("/fulcrum/turns/pilot-slowed-by-fire-gets-no-slow-attack")
{
  rate ("lead", "fast");
  over_target ("lead");
  set ("lead", "stress=4");
  add_enemy ("gun", "");
  play ("turn");
  dice ("4");
  choose ("done decline decline");
  assert_asked ("move");
  dice ("1");
  choose ("done decline decline");
  expect ("campaign", "phase=slow");
  assert_offered ("shoot:lead:depot");
}

RULE_TEST ("/fulcrum/awareness/buys-an-attack-in-the-other-step")
{
  static const char *const speeds[] = { "fast", "!fast" };

  EACH_ROW (speed, speeds)
    {
      rate ("lead", "awareness=2 %s", *speed);
      over_target ("lead");
      play ("turn");
      dice ("10 10");
      choose ("shoot:lead:depot shoot:lead:depot");
      assert_asked ("move");
      expect ("mission", "hits=2");
      g_assert_cmpint (sortie_pilot_get_awareness (get_pilot ("lead")), ==, 1);
    }
}

RULE_TEST ("/fulcrum/awareness/is-personal")
{
  rate ("lead", "awareness=2");
  over_target ("lead wing");
  play ("fast");
  assert_refused ("shoot:wing:depot", "wrong-speed");
}

RULE_TEST ("/fulcrum/awareness/leader-and-controllers-give-theirs")
{
  static const char *const rows[][2] = { { "lead", "leads area=north" },
                                         { "tower", "" },
                                         { "watcher", "area=north" } };

  EACH_ROW (row, rows)
    {
      g_autofree char *pilots = g_strdup_printf ("wing third %s", (*row)[0]);

      rate ((*row)[0], "awareness=2");
      over_target (pilots);
      set ((*row)[0], "%s", (*row)[1]);
      play ("fast");
      dice ("10 10");
      choose ("shoot:wing:depot shoot:third:depot");
      g_assert_cmpint (sortie_pilot_get_awareness (get_pilot ((*row)[0])), ==, 0);
    }
}

RULE_TEST ("/fulcrum/awareness/player-picks-the-giver-among-the-fit")
{
  rate ("lead", "awareness=1");
  rate ("wing", "awareness=1");
  rate ("tower", "awareness=1");
  over_target ("lead wing tower");
  set ("lead", "leads stress=9");
  play ("fast");
  choose ("shoot:wing:depot");
  assert_choices ("lend:wing lend:tower");
  dice ("1");
  choose ("lend:tower");
  g_assert_cmpint (sortie_pilot_get_awareness (get_pilot ("wing")), ==, 1);
}

RULE_TEST ("/fulcrum/movement/from-the-east-approach")
{
  over_target ("lead");
  set ("lead", "area=east-approach altitude=high stress=9 damaged");
  play ("move");
  assert_choices (
      "done head-home move:lead:east-approach:low move:lead:center:high move:lead:center:low "
      "move:lead:north-approach:high move:lead:north-approach:low "
      "move:lead:south-approach:high move:lead:south-approach:low "
      "move:lead:northeast:high move:lead:northeast:low move:lead:east:high move:lead:east:low "
      "move:lead:southeast:high move:lead:southeast:low");
  choose ("move:lead:center:low");
  expect ("lead", "area=center altitude=low");
  assert_choices ("done head-home");
}

RULE_TEST ("/fulcrum/movement/flight-leaves-together-and-only-then")
{
  reprint ("depot", "hits=1");
  rate ("lead", "fast");
  over_target ("lead wing");
  set ("mission", "turn=2");
  add_enemy ("gun", "");
  play ("turn");
  assert_absent ("head-home");
  dice ("10 1");
  choose ("shoot:lead:depot decline decline done");
  expect ("mission", "turn=3 destroyed");
  choose ("head-home");
  g_assert_cmpint (count_told ("turn-began", ""), ==, 1);
  assert_told ("mission-ended", "object=destroyed");
}

RULE_TEST ("/fulcrum/turns/end-with-the-last-aircraft")
{
  over_target ("lead");
  add_enemy ("gun", "");
  add_enemy ("gun", "");
  play ("turn");
  dice ("10 10");
  choose ("resolve:site-1 decline decline");
  assert_order ("shot-down event-drawn rescue mission-ended");
}

RULE_TEST ("/fulcrum/bandits/close-in-unless-in-range")
{
  static const char *const rows[][3] = {
    { "eagle", "south", "south-approach" },
    { "eagle", "north-approach", "center" },
    { "falcon", "north-approach", "north-approach" },
    { "goose", "south", "center" },
  };

  EACH_ROW (row, rows)
    {
      over_target ("lead wing");
      set ("lead", "area=%s", (*row)[1]);
      set ("wing", "area=west-northwest");
      add_enemy ((*row)[0], "");
      add_enemy ("falcon", "objective");
      play ("move-bandits");
      expect ("bandit-1", "area=%s", (*row)[2]);
      expect ("bandit-2", "area=center");
    }
}

RULE_TEST ("/fulcrum/bandits/choose-among-the-nearest-by-lot")
{
  static const char *const goals[] = { "north", "south" };

  EACH_ROW (goal, goals)
    {
      over_target ("lead wing");
      set ("lead", "area=south");
      set ("wing", "area=north");
      add_enemy ("eagle", "");
      draws (*goal);
      play ("move-bandits");
      expect ("bandit-1", "area=%s-approach", *goal);
    }
}

RULE_TEST ("/fulcrum/nukes/fall-from-the-center-alone")
{
  over_target ("hammer anvil");
  set ("hammer", "weapons=nuke");
  set ("anvil", "weapons=nuke area=east-approach");
  add_enemy ("gun", "");
  play ("slow");
  assert_offered ("nuke:hammer:nuke");
  assert_absent ("bomb:hammer:site-1 bomb:hammer:depot");
  assert_refused ("nuke:anvil:nuke", "not-in-center");
}

RULE_TEST ("/fulcrum/nukes/at-most-20-fall-in-a-turn")
{
  over_target ("hammer anvil");
  set ("hammer", "weapons=nuke");
  set ("anvil", "weapons=nuke,bomb");
  set ("mission", "nuke#=19");

  for (int i = 0; i < 19; i++)
    set ("mission", "nuke.%d.weapon=nuke nuke.%d.pilot=hammer", i, i);

  play ("slow");
  assert_offered ("nuke:hammer:nuke nuke:anvil:nuke");
  choose ("nuke:hammer:nuke");
  expect ("mission", "nuke#=20");
  assert_offered ("bomb:anvil:depot");
  assert_absent ("nuke:anvil:nuke");
}

RULE_TEST ("/fulcrum/nukes/roll-has-no-modifier")
{
  reprint ("depot", "traits=big");
  rate ("hammer", "ground=3");
  add_effect ("omen", "over-target", "kind=ground-attack amount=2");
  over_target ("hammer");
  set ("hammer", "weapons=nuke");
  play ("turn");
  dice ("4");
  choose ("nuke:hammer:nuke done");
  assert_roll ("detonation", "total=4 outcome=failure");
  expect ("mission", "!destroyed nuke#=0 blast-turn=0");
}

RULE_TEST ("/fulcrum/nukes/wipe-out-the-center")
{
  reprint ("depot", "overkill-hits=9 traits=hard,dispersed");
  over_target ("hammer lead");
  set ("mission", "turn=2");
  set ("hammer", "weapons=rn-40");
  add_enemy ("goose", "objective");
  add_enemy ("battery", "");
  add_enemy ("falcon", "area=north-approach");
  add_enemy ("gun", "area=west-approach");
  play ("slow move move-bandits end-turn");
  choose ("nuke:hammer:rn-40 done move:hammer:south-approach:low");
  expect ("mission", "!destroyed");
  dice ("8");
  choose ("done");
  expect ("mission", "destroyed overkill turn=3 blast-turn=2");
  g_assert_cmpint (count_told ("enemy-destroyed", ""), ==, 3);
  expect ("site-4", "!gone");
  expect ("lead", "standing=missing");
  expect ("hammer", "duty=flying");
}

RULE_TEST ("/fulcrum/nukes/go-off-behind-a-flight-that-leaves")
{
  over_target ("hammer");
  set ("hammer", "weapons=nuke");
  play ("turn");
  dice ("5");
  choose ("nuke:hammer:nuke head-home");
  assert_told ("mission-ended", "object=destroyed");
  assert_not_told ("shot-down", "");
}

RULE_TEST ("/fulcrum/nukes/pulse-hampers-the-flight-for-one-turn")
{
  for (int turn = 4; turn <= 5; turn++)
    {
      over_target ("lead hammer wing");
      set ("mission", "turn=%d blast-turn=3", turn);
      set ("lead", "area=north weapons=dart");
      set ("hammer", "area=east-approach weapons=seeker");
      set ("wing", "area=north-northeast weapons=spear");
      add_enemy ("falcon", "area=north");
      add_enemy ("falcon", "area=north-approach");
      add_enemy ("battery", "area=east-approach");
      play ("slow");
      assert_offered ("launch:lead:bandit-1 launch:wing:bandit-2");

      if (turn == 5)
        assert_offered ("launch:lead:bandit-2 bomb:hammer:site-3");
      else
        {
          assert_refused ("launch:lead:bandit-2", "blackout");
          assert_refused ("bomb:hammer:site-3", "blackout");
        }
    }
}

RULE_TEST ("/fulcrum/nukes/pulse-hampers-the-enemy")
{
  over_target ("lead");
  set ("mission", "turn=4 blast-turn=3");
  set ("lead", "area=north-approach");
  add_enemy ("gun", "area=north-approach");
  add_enemy ("battery", "area=north-approach");
  add_enemy ("eagle", "area=north");
  add_enemy ("eagle", "area=north-approach");
  add_enemy ("eagle", "");
  play ("enemy");
  assert_choices ("resolve:site-1 resolve:bandit-4 resolve:bandit-5");
}
