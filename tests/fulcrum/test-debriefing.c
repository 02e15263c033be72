/* From the way home to the end of a mission: search and rescue, the target, stress and XP. */

#include "support/rule-test.h"

static void
shoot_down (const char *pilot, const char *phase)
{
  set (pilot, "duty=down standing=missing lost-in=%s", phase);
  get_campaign ()->mission->losses++;
}

RULE_TEST ("/fulcrum/rescue/has-three-results")
{
  static const struct
  {
    int die;
    const char *result;
  } rows[] = {
    { 5, "standing=missing xp=0 stress=1" },
    { 6, "standing=ready xp=1 stress=8" },
    { 8, "standing=ready xp=1 stress=8" },
    { 9, "standing=ready xp=1 stress=6" },
  };

  reprint ("drill", "zone.0.stress=2");

  EACH_ROW (row, rows)
    {
      over_target ("lead wing");
      shoot_down ("wing", "enemy");
      set ("wing", "stress=1");
      dice ("%d", row->die);
      begin ();
      assert_order ("event-drawn rescue mission-ended");
      assert_asked ("rest");
      expect ("wing", "%s", row->result);
    }
}

RULE_TEST ("/fulcrum/rescue/is-easier-on-the-way-out-or-home")
{
  static const struct
  {
    const char *phase;
    int total;
  } rows[] = { { "target-bound", 6 }, { "arrival", 4 }, { "nuclear", 4 }, { "home-bound", 5 } };

  EACH_ROW (row, rows)
    {
      over_target ("lead wing");
      shoot_down ("wing", row->phase);
      dice ("4");
      begin ();
      assert_roll ("rescue", "total=%d", row->total);
    }
}

RULE_TEST ("/fulcrum/rescue/takes-only-air-to-ground-weapons-by-their-weight")
{
  over_target ("hammer anvil wing");
  set ("hammer", "weapons=dart,pod,nuke,big-bomb");
  set ("anvil", "weapons=bomb duty=aborted");
  shoot_down ("wing", "enemy");
  begin ();
  assert_choices ("roll expend:hammer:big-bomb");
  dice ("4");
  choose ("expend:hammer:big-bomb");
  assert_roll ("rescue", "total=6 outcome=rescued-under-fire");
}

RULE_TEST ("/fulcrum/rescue/a-spent-bomb-helps-one-pilot-only")
{
  reprint ("drill", "zone.0.weight-penalty=1");
  over_target ("agon-204 garnet-441 firebird-245");
  set ("firebird-245", "weapons=fab-250");
  shoot_down ("agon-204", "home-bound");
  shoot_down ("garnet-441", "enemy");
  begin ();
  dice ("5 3");
  choose ("expend:firebird-245:fab-250");
  assert_told ("rescue", "against=agon-204 total=6");
  assert_told ("stress", "subject=agon-204 detail=rescue amount=5");
  expect ("agon-204", "standing=ready xp=1");
  assert_told ("rescue", "against=garnet-441 total=2");
  expect ("garnet-441", "standing=missing");
}

RULE_TEST ("/fulcrum/rescue/is-in-the-order-that-the-player-chooses")
{
  over_target ("lead wing third hammer");
  set ("hammer", "weapons=bomb");
  shoot_down ("lead", "enemy");
  shoot_down ("wing", "enemy");
  shoot_down ("third", "enemy");
  begin ();
  assert_choices ("roll expend:hammer:bomb pick:wing pick:third");
  choose ("pick:third");
  assert_choices ("roll expend:hammer:bomb");
  dice ("9");
  choose ("roll");
  assert_roll ("rescue", "against=third outcome=rescued");
  assert_choices ("roll expend:hammer:bomb pick:wing");
  dice ("5 5");
  choose ("pick:wing expend:hammer:bomb");
  expect ("wing", "standing=ready");
  expect ("lead", "standing=missing");
}

RULE_TEST ("/fulcrum/rescue/is-rolled-even-if-the-rest-abort")
{
  reprint ("gun", "numbers=1,2,3");
  add_effect ("omen", "target-bound", "kind=ambush amount=1 site=gun");
  at_briefing ("lead wing");
  begin ();
  draws ("omen wing");
  choose ("assign:lead assign:wing done appoint:lead");
  dice ("3");
  choose ("decline");
  dice ("7");
  choose ("abort-all");
  assert_roll ("rescue", "against=wing total=9");
  expect ("wing", "standing=ready stress=3 xp=1");
}

RULE_TEST ("/fulcrum/rescue/a-flight-lost-on-the-way-out-has-not-aborted")
{
  add_effect ("omen", "target-bound", "kind=ambush amount=1 site=gun");
  add_effect ("omen", "over-target", "kind=rescue-roll amount=-3");
  add_effect ("omen", "home-bound", "kind=rescue-roll amount=1");
  at_briefing ("lead tower");
  begin ();
  choose ("assign:lead assign:tower done");
  dice ("10 6");
  choose ("decline");
  assert_order ("shot-down event-drawn rescue");
  assert_roll ("rescue", "total=9");
  expect ("lead", "xp=1");
  expect ("tower", "xp=1");
}

RULE_TEST ("/fulcrum/rescue/keeps-an-officer-in-office")
{
  over_target ("lead wing");
  set ("wing", "office=commander");
  shoot_down ("wing", "enemy");
  dice ("6");
  begin ();
  pass_until ("target");
  expect ("wing", "office=commander");
}

static void
lose_for_a_day (const char *pilot)
{
  set (pilot, "standing=missing written-off damaged stress=7 xp=2");
}

RULE_TEST ("/fulcrum/missing/the-rescue-event-returns-one-with-three-stress")
{
  add_effect ("omen", "home-bound", "kind=rescue");
  over_target ("lead");
  add_pilot ("wing");
  add_pilot ("third");
  lose_for_a_day ("wing");
  lose_for_a_day ("third");
  set ("lead", "office=commander");
  begin ();
  assert_choices ("pick:wing pick:third");
  choose ("pick:third");
  assert_told ("stress", "subject=third detail=rescue total=3");
  expect ("third", "standing=ready xp=3 !damaged !written-off office=none");
  expect ("lead", "office=commander");
  expect ("wing", "standing=missing stress=7");
}

RULE_TEST ("/fulcrum/missing/an-officer-returns-as-an-ordinary-pilot")
{
  static const char *const offices[] = { "commander", "zampolit" };

  reprint ("drill", "losses=severe");
  add_effect ("decree", "day", "kind=rescue");

  for (int i = 0; i < 2; i++)
    {
      over_target ("lead wing third");
      set ("lead", "office=%s rank=veteran", offices[i]);
      set ("wing", "office=%s", offices[1 - i]);
      shoot_down ("lead", "enemy");
      dice ("5");
      begin ();
      expect ("campaign", "day=2");
      expect ("lead", "standing=ready office=none");
      expect ("third", "office=%s", offices[i]);
    }
}

RULE_TEST ("/fulcrum/missing/the-rescue-event-does-not-spare-a-search")
{
  add_effect ("omen", "home-bound", "kind=rescue");
  over_target ("lead wing");
  shoot_down ("wing", "enemy");
  dice ("1");
  begin ();
  expect ("wing", "standing=missing");
}

RULE_TEST ("/fulcrum/missing/moderate-losses-are-refunded-but-severe-ones-are-not")
{
  add_effect ("omen", "home-bound", "kind=rescue");

  for (int severe = 0; severe <= 1; severe++)
    {
      reprint ("drill", "losses=%s", severe ? "severe" : "moderate");
      over_target ("lead");
      add_pilot ("wing");
      lose_for_a_day ("wing");
      begin ();
      expect ("wing", "standing=ready");
      expect ("campaign", "so=%d vp=0", severe ? 20 : 22);
    }
}

static void
debrief (const char *mission)
{
  set ("mission", "%s", mission);
  begin_at ("outcome");
}

RULE_TEST ("/fulcrum/outcome/a-destroyed-target-scores-and-is-gone")
{
  over_target ("lead");
  debrief ("destroyed hits=6");
  expect ("campaign", "vp=3 destroyed-targets=depot target-deck#=5");
}

RULE_TEST ("/fulcrum/outcome/a-survivor-scores-nothing-and-heals")
{
  static const char *const traits[] = { "fixed", "improvement" };

  EACH_ROW (trait, traits)
    {
      reprint ("depot", "loyalty=1 traits=nuclear,%s", *trait);
      over_target ("lead");
      debrief ("hits=5");
      expect ("campaign", "vp=0 loyalty=3 ops=0 targets=%d", trait != traits);

      if (trait == traits)
        fly ("depot");
      else
        choose ("fly:depot");

      expect ("mission", "hits=0");
    }
}

/* Stands before the outcome of a primary mission, with @secondary still to be flown. */
static void
finish_primary (const char *primary, const char *secondary)
{
  reprint ("drill", "zone.0.place.0.target=%s zone.0.place.3.target=%s", primary, secondary);
  at_dawn ("lead wing");
  begin ();
  draws (secondary);
  choose ("draw");
  fly (primary);
  choose ("fly:%s assign:lead done", secondary);
  lay_out_again ();
}

static void
finish_secondary (const char *mission)
{
  choose ("assign:wing done");
  lay_out_again ();
  debrief (mission);
}

RULE_TEST ("/fulcrum/outcome/tracks-move-only-after-both-missions")
{
  finish_primary ("naval-base", "mechanized-forces");
  debrief ("destroyed");
  expect ("campaign", "loyalty=3 intel=0 infra=0");
  finish_secondary ("destroyed");
  expect ("campaign", "loyalty=4 intel=1 infra=3");
}

RULE_TEST ("/fulcrum/outcome/a-bonus-of-points-waits-for-the-summary-too")
{
  add_effect ("depot", "reward", "kind=so amount=4");
  add_effect ("depot", "reward", "kind=intel amount=1");
  add_effect ("depot", "reward", "kind=vp amount=1");
  finish_primary ("depot", "outpost");
  debrief ("destroyed");
  expect ("campaign", "so=20 intel=0 vp=4");
  finish_secondary ("hits=0");
  expect ("campaign", "so=24 intel=1 so-gain=0");
}

RULE_TEST ("/fulcrum/outcome/each-nuclear-target-moves-ops")
{
  reprint ("depot", "traits=nuclear ops=1");
  reprint ("outpost", "traits=nuclear,secondary");
  finish_primary ("depot", "outpost");
  debrief ("destroyed");
  expect ("campaign", "ops=0");
  finish_secondary ("destroyed");
  expect ("campaign", "ops=3");
}

RULE_TEST ("/fulcrum/outcome/escalation-loses-even-on-the-last-day")
{
  reprint ("depot", "traits=nuclear");
  over_target ("lead");
  set ("campaign", "day=3 ops=3 vp=12");
  debrief ("destroyed");
  expect ("game", "result=dismal");
}

RULE_TEST ("/fulcrum/outcome/overkill-adds-its-own-reward")
{
  reprint ("depot", "overkill-hits=8");
  add_effect ("depot", "overkill", "kind=vp amount=2");

  for (int overkill = 0; overkill <= 1; overkill++)
    {
      over_target ("lead");
      debrief (overkill ? "destroyed overkill" : "destroyed");
      expect ("campaign", "vp=%d", overkill ? 5 : 3);
    }
}

RULE_TEST ("/fulcrum/outcome/a-penalty-can-end-the-campaign-as-dismal")
{
  add_effect ("depot", "penalty", "kind=end-campaign");
  over_target ("lead");
  debrief ("destroyed");
  assert_asked ("target");

  over_target ("lead");
  set ("campaign", "vp=12");
  debrief ("hits=5");
  expect ("game", "result=dismal");
  expect ("campaign", "day=1");
}

RULE_TEST ("/fulcrum/outcome/a-target-that-is-not-chosen-has-no-penalty")
{
  add_effect ("depot", "penalty", "kind=end-campaign");
  at_dawn ("lead");
  begin ();
  draws ("depot");
  choose ("draw down-time");
  expect ("campaign", "day=2");
  assert_asked ("target");
}

RULE_TEST ("/fulcrum/stress/is-the-zone-plus-the-indicator")
{
  static const int rows[][3] = { { 2, 1, 3 }, { 0, 1, 1 } };

  EACH_ROW (row, rows)
    {
      reprint ("drill", "zone.0.stress=%d zone.0.place.0.stress=%d", (*row)[0], (*row)[1]);
      over_target ("lead tower");
      debrief ("hits=0");
      expect ("lead", "stress=%d", (*row)[2]);
      expect ("tower", "stress=0");
    }
}

RULE_TEST ("/fulcrum/stress/a-trait-reaches-the-gci-crew-and-never-relieves")
{
  static const int rows[][3] = { { 2, 4, 3 }, { 1, 3, 2 }, { -1, 1, 1 }, { -2, 1, 1 } };

  reprint ("drill", "zone.0.stress=1");
  add_effect ("depot", "rule", "kind=mission-stress");

  EACH_ROW (row, rows)
    {
      reprint ("depot", "rule.effect.0.amount=%d", (*row)[0]);
      over_target ("lead tower");
      set ("lead", "stress=1");
      set ("tower", "stress=1");
      debrief ("hits=0");
      expect ("lead", "stress=%d", (*row)[1]);
      expect ("tower", "stress=%d", (*row)[2]);
    }
}

RULE_TEST ("/fulcrum/experience/is-one-and-one-more-for-success-without-loss")
{
  static const struct
  {
    const char *mission;
    int xp;
  } rows[] = { { "hits=5", 1 }, { "destroyed", 2 }, { "destroyed losses=1", 1 } };

  EACH_ROW (row, rows)
    {
      over_target ("lead buzzer tower");
      add_pilot ("wing");
      debrief (row->mission);
      expect ("lead", "xp=%d", row->xp);
      expect ("buzzer", "xp=%d", row->xp);
      expect ("tower", "xp=%d", row->xp);
      expect ("wing", "xp=0");
    }
}

RULE_TEST ("/fulcrum/experience/baba-yagas-curse-gives-everyone-one-more")
{
  add_to_drill ("baba-yagas-curse");
  over_target ("lead tower");
  debrief ("events=baba-yagas-curse,omen,omen");
  expect ("lead", "xp=2");
  expect ("tower", "xp=2");
}

RULE_TEST ("/fulcrum/experience/of-a-target-reaches-the-rescued-and-the-gci-crew")
{
  add_effect ("depot", "reward", "kind=xp amount=2 who=flight");
  over_target ("lead wing third fourth tower");
  set ("mission", "destroyed");
  set ("third", "duty=aborted");
  shoot_down ("wing", "enemy");
  shoot_down ("fourth", "enemy");
  dice ("9 5");
  begin ();
  expect ("lead", "xp=3");
  expect ("wing", "xp=3");
  expect ("tower", "xp=3");
  expect ("third", "xp=0");
  expect ("fourth", "xp=0");
}

RULE_TEST ("/fulcrum/experience/a-rescued-pilot-can-be-chosen-for-a-reward")
{
  add_effect ("decree", "reward", "kind=xp amount=1 who=chosen");
  over_target ("lead wing tower");
  set ("mission", "destroyed");
  shoot_down ("wing", "enemy");
  dice ("9");
  begin ();
  assert_choices ("pick:lead pick:wing");
}

RULE_TEST ("/fulcrum/experience/a-far-zone-gives-its-bonus-only-for-success")
{
  reprint ("drill", "zone.0.xp=2");

  for (int destroyed = 0; destroyed <= 1; destroyed++)
    {
      over_target ("lead tower");
      debrief (destroyed ? "destroyed" : "hits=5");
      expect ("lead", "xp=%d", destroyed ? 4 : 1);
      expect ("tower", "xp=%d", destroyed ? 4 : 1);
    }
}

RULE_TEST ("/fulcrum/gunfighting/gives-one-for-each-cannon-kill")
{
  for (int used = 0; used <= 1; used++)
    {
      use_options (used ? "gunfighting" : "");
      over_target ("lead");
      set ("lead", "gun-kills=2");
      debrief ("hits=0");
      expect ("lead", "xp=%d", used ? 3 : 1);
    }
}

RULE_TEST ("/fulcrum/one-less/gains-a-point-only-with-success")
{
  static const struct
  {
    const char *options;
    const char *mission;
    int vp;
  } rows[] = {
    { "one-less-one-more", "destroyed understrength", 4 },
    { "one-less-one-more", "destroyed", 3 },
    { "one-less-one-more", "understrength", 0 },
    { "", "destroyed understrength", 3 },
  };

  EACH_ROW (row, rows)
    {
      use_options (row->options);
      over_target ("lead");
      debrief (row->mission);
      expect ("campaign", "vp=%d", row->vp);
    }
}

static void
return_to (const char *target)
{
  pass_until ("target");
  fly (target);
  choose ("assign:lead done");
  lay_out_again ();
}

RULE_TEST ("/fulcrum/one-less/needs-every-mission-short-if-damage-persists")
{
  use_options ("one-less-one-more persistent-damage");

  for (int short_handed = 0; short_handed <= 1; short_handed++)
    {
      over_target ("lead");
      debrief (short_handed ? "hits=1 understrength" : "hits=1");
      return_to ("depot");
      debrief ("destroyed");
      expect ("campaign", "vp=%d", 3 + short_handed);
    }
}

RULE_TEST ("/fulcrum/persistent-damage/pays-half-once-and-the-rest-with-the-tracks")
{
  use_options ("persistent-damage");
  reprint ("drill", "duration.0.days=4");
  reprint ("depot", "hits=7 vp=5 intel=1");
  over_target ("lead");
  debrief ("hits=4");
  expect ("campaign", "vp=2 intel=0");
  return_to ("depot");
  expect ("mission", "hits=4");
  debrief ("hits=5");
  expect ("campaign", "vp=2");
  return_to ("depot");
  expect ("mission", "hits=5");
  debrief ("hits=7 destroyed");
  expect ("campaign", "vp=5 intel=1 scar#=0");
}

RULE_TEST ("/fulcrum/persistent-damage/less-than-half-heals")
{
  use_options ("persistent-damage");
  reprint ("depot", "hits=7");
  over_target ("lead");
  debrief ("hits=3");
  expect ("campaign", "vp=0");
  return_to ("depot");
  expect ("mission", "hits=0");
}

RULE_TEST ("/fulcrum/persistent-damage/the-sam-sites-need-two-hits-and-one-counter")
{
  static const int rows[][3] = { { 2, 0, FALSE }, { 1, 1, FALSE }, { 2, 1, TRUE } };

  use_options ("persistent-damage");
  reprint ("drill", "zone.0.place.0.target=strategic-sam-sites");

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("mission", "hits=%d", (*row)[0]);
      debrief ((*row)[1] ? "enemy.0.gone" : "");
      g_assert_cmpint (count_told ("target-damaged", ""), ==, (*row)[2]);
      return_to ("strategic-sam-sites");
      expect ("mission", "hits=%d", (*row)[2] ? 2 : 0);
      g_assert_cmpint (sortie_mission_count_objectives (get_campaign ()->mission), ==,
                       (*row)[2] ? 1 : 2);
    }
}

RULE_TEST ("/fulcrum/interceptors/failure-gives-experience-but-moves-no-track")
{
  use_drill ("alert-drill");
  reprint ("intruder", "loyalty=1 intel=1 infra=1 ops=1");
  over_target ("lead");
  debrief ("hits=0");
  expect ("campaign", "loyalty=3 intel=0 infra=0 ops=0 vp=0");
  expect ("lead", "xp=1");
}

RULE_TEST ("/fulcrum/interceptors/escalations-add-up-on-the-ops-track")
{
  static const struct
  {
    const char *mission;
    int ops;
  } rows[] = {
    { "escalations=provoked", 3 },           { "escalations=collided", 2 },
    { "escalations=harassed", 0 },           { "escalations=provoked,collided,harassed", 3 },
    { "escalations=collided destroyed", 3 },
  };

  use_drill ("alert-drill");
  reprint ("intruder", "ops=1");

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("campaign", "ops=1");
      debrief (row->mission);
      assert_order ("escalation debriefed track-moved");
      expect ("campaign", "ops=%d", row->ops);
    }
}
