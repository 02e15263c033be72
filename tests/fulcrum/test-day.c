/* Daily operations: the Zampolit's card, drawing targets, down time, and the tracks. */

#include "leader/steps.h"
#include "support/rule-test.h"

static void
with_officers (void)
{
  at_dawn ("lead wing");
  set ("lead", "office=commander");
  set ("wing", "office=zampolit");
}

RULE_TEST ("/fulcrum/zampolit/opens-each-day-and-is-resolved-at-once")
{
  add_effect ("decree", "day", "kind=loyalty amount=1");
  add_effect ("decree", "day", "kind=so amount=2");
  with_officers ();
  begin ();
  assert_asked ("target");
  expect ("campaign", "loyalty=4 so=22");
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 4);
}

RULE_TEST ("/fulcrum/zampolit/an-empty-deck-is-rebuilt-from-its-discards")
{
  with_officers ();
  begin ();
  expect ("campaign", "zampolit-deck#=0 zampolit-discards=decree");
  choose ("down-time");
  g_assert_cmpint (count_told ("zampolit-drawn", "subject=decree"), ==, 2);
}

static void
make_offer (void)
{
  reprint ("decree", "optional");
  add_effect ("decree", "day", "kind=so amount=3");
  add_effect ("decree", "day", "kind=loyalty amount=-1");
}

RULE_TEST ("/fulcrum/zampolit/an-optional-card-is-taken-whole")
{
  make_offer ();
  with_officers ();
  begin ();
  assert_choices ("obey defy");
  choose ("obey");
  expect ("campaign", "so=23 loyalty=2");
  expect ("lead", "stress=0");
}

RULE_TEST ("/fulcrum/zampolit/even-an-unfit-commander-refuses-for-one-stress")
{
  make_offer ();
  with_officers ();
  set ("lead", "stress=9");
  begin ();
  choose ("defy");
  expect ("campaign", "so=20 loyalty=3 zampolit=");
  expect ("lead", "stress=10");
}

RULE_TEST ("/fulcrum/zampolit/cannot-be-refused-without-a-commander")
{
  make_offer ();
  at_dawn ("lead wing");
  begin ();
  assert_asked ("target");
  expect ("campaign", "so=23 loyalty=2");
}

RULE_TEST ("/fulcrum/zampolit/never-grounds-the-commander")
{
  add_effect ("decree", "day", "kind=ground who=random");
  add_effect ("decree", "day", "kind=ground who=random");
  with_officers ();
  begin ();
  fly ("depot");
  assert_offered ("assign:lead");
  assert_refused ("assign:wing", "grounded");
}

RULE_TEST ("/fulcrum/zampolit/neither-helps-nor-harms-the-commander")
{
  add_effect ("decree", "day", "kind=stress amount=2 who=squadron");
  add_effect ("decree", "day", "kind=cool amount=1");
  with_officers ();
  begin ();
  expect ("lead", "stress=0");
  expect ("wing", "stress=2");
  g_assert_cmpint (sortie_pilot_get_cool (get_pilot ("lead")), ==, 0);
  g_assert_cmpint (sortie_pilot_get_cool (get_pilot ("wing")), ==, 1);
}

static void
plan_two_missions (void)
{
  draws ("outpost");
  choose ("draw");
  fly ("depot");
  choose ("fly:outpost");
}

RULE_TEST ("/fulcrum/zampolit/its-mission-is-the-primary")
{
  add_effect ("decree", "primary", "kind=aircraft-limit amount=-2");
  add_effect ("decree", "reward", "kind=so amount=5");
  add_effect ("decree", "penalty", "kind=loyalty amount=-1");
  at_dawn ("lead wing");
  begin ();
  plan_two_missions ();
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 4);
  expect ("campaign", "loyalty=3");
  choose ("assign:lead done abort-all");
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 6);
  expect ("campaign", "loyalty=2");
  choose ("assign:wing done abort-all");
  pass_until ("target");
  expect ("campaign", "day=2 loyalty=2 so=20");
}

RULE_TEST ("/fulcrum/zampolit/its-reward-waits-for-success")
{
  add_effect ("decree", "reward", "kind=so amount=5");
  add_effect ("decree", "penalty", "kind=so amount=-1");
  over_target ("lead");
  expect ("campaign", "so=20");
  set ("mission", "destroyed");
  begin_at ("outcome");
  expect ("campaign", "so=25");
}

RULE_TEST ("/fulcrum/zampolit/its-mission-effects-lapse-in-down-time")
{
  add_effect ("decree", "penalty", "kind=so amount=-1");
  at_dawn ("lead");
  begin ();
  choose ("down-time");
  expect ("campaign", "day=2 so=20");
}

RULE_TEST ("/fulcrum/points/a-card-gives-one-two-or-three-by-length")
{
  static const char *const lengths[] = { "short", "medium", "long" };

  add_effect ("decree", "day", "kind=so amount=1 by-length");

  for (int i = 0; i < SORTIE_N_LENGTHS; i++)
    {
      new_campaign ("drill", lengths[i]);
      set ("campaign", "so=0");
      begin_at ("day");
      expect ("campaign", "so=%d", i + 1);
    }
}

RULE_TEST ("/fulcrum/points/a-debt-loses-the-campaign-but-zero-is-safe")
{
  add_effect ("decree", "day", "kind=so amount=-20");
  at_dawn ("lead");
  set ("campaign", "vp=12");
  begin ();
  expect ("campaign", "so=0");
  choose ("down-time");
  expect ("game", "result=dismal");
  expect ("campaign", "day=2");
}

RULE_TEST ("/fulcrum/targets/loyalty-limits-the-draws")
{
  at_dawn ("lead");
  set ("campaign", "loyalty=1");
  begin ();
  draws ("depot bridge");
  choose ("draw");
  assert_choices ("fly:depot draw down-time");
  choose ("draw");
  assert_refused ("draw", "quota-drawn");
}

RULE_TEST ("/fulcrum/targets/the-unchosen-are-shuffled-back-but-an-improvement-stays")
{
  at_dawn ("lead");
  begin ();
  draws ("bridge works depot");
  choose ("draw draw draw fly:depot");
  expect ("campaign", "target-deck=ship,outpost,alarm,bridge target-discards#=0 targets=2");
  choose ("assign:lead done abort-all");
  assert_choices ("fly:works draw down-time");
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 3);
  choose ("fly:works");
  expect ("mission", "target=works");
}

RULE_TEST ("/fulcrum/targets/a-scramble-ends-the-draws-and-leaves-a-secondary")
{
  reprint ("ship", "traits=improvement");
  at_dawn ("lead wing");
  set ("campaign", "loyalty=5");
  begin ();
  draws ("ship");
  choose ("draw down-time");
  pass_until ("target");
  expect ("campaign", "loyalty=3");
  draws ("outpost works alarm");
  choose ("draw draw draw");
  assert_choices ("decline fly:outpost");
  choose ("fly:outpost");
  expect ("mission", "target=alarm order=primary");
  expect ("campaign", "targets=4 target-deck=depot,bridge");
}

RULE_TEST ("/fulcrum/targets/one-secondary-with-the-trait-is-declared-with-the-primary")
{
  reprint ("ship", "traits=secondary");
  at_dawn ("lead wing");
  set ("campaign", "loyalty=4");
  begin ();
  draws ("outpost ship bridge depot");
  choose ("draw draw draw draw fly:depot");
  assert_choices ("decline fly:outpost fly:ship");
  choose ("fly:ship");
  assert_asked ("flight");
  expect ("campaign", "targets=2");
}

RULE_TEST ("/fulcrum/targets/a-pilot-flies-once-a-day-and-the-gci-crew-serves-twice")
{
  at_dawn ("lead wing buzzer tower");
  begin ();
  plan_two_missions ();
  choose ("assign:lead assign:buzzer assign:tower done");
  pass_until ("flight");
  assert_order ("mission-began pilot-assigned debriefed mission-began");
  expect ("mission", "target=outpost order=secondary");
  assert_refused ("assign:lead", "flown-today");
  assert_refused ("assign:buzzer", "flown-today");
  assert_offered ("assign:wing assign:tower");
}

RULE_TEST ("/fulcrum/down-time/costs-two-loyalty-and-one-of-each-other-track")
{
  at_dawn ("lead");
  set ("campaign", "loyalty=4 intel=2 infra=2 ops=2");
  set ("lead", "stress=2");
  begin ();
  choose ("down-time");
  expect ("campaign", "day=2 loyalty=2 intel=1 infra=1 ops=1 missions=0");
  expect ("lead", "stress=0");
}

RULE_TEST ("/fulcrum/tracks/stop-at-both-ends")
{
  add_effect ("decree", "day", "kind=loyalty amount=9");
  add_effect ("decree", "day", "kind=intel amount=-9");
  at_dawn ("lead");
  begin ();
  expect ("campaign", "loyalty=5 intel=0");
}

RULE_TEST ("/fulcrum/tracks/the-last-ops-space-loses-whatever-moved-it")
{
  add_effect ("decree", "day", "kind=ops amount=3");
  at_dawn ("lead");
  begin ();
  assert_asked ("target");

  at_dawn ("lead");
  set ("campaign", "ops=1 vp=12");
  begin ();
  assert_told ("campaign-lost", "detail=ops");
  expect ("game", "result=dismal");
}

RULE_TEST ("/fulcrum/tracks/only-the-active-space-counts")
{
  add_effect ("drill", "ops.1", "kind=turns amount=1");
  add_effect ("drill", "ops.2", "kind=turns amount=2");
  at_briefing ("lead");
  set ("campaign", "ops=2");
  g_assert_cmpint (sortie_mission_get_turns (get_campaign ()->mission), ==, 7);
}

RULE_TEST ("/fulcrum/tracks/a-day-that-begins-and-ends-on-last-turn-is-the-last")
{
  at_dawn ("lead");
  set ("campaign", "loyalty=1 vp=6");
  begin ();
  choose ("down-time");
  expect ("campaign", "day=2 loyalty=0");
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 1);
  choose ("down-time");
  expect ("campaign", "day=2");
  expect ("game", "result=adequate");
}

RULE_TEST ("/fulcrum/tracks/a-success-on-last-turn-saves-the-campaign")
{
  reprint ("depot", "loyalty=1");
  over_target ("lead");
  set ("campaign", "loyalty=0 on-notice");
  set ("mission", "destroyed");
  begin_at ("outcome");
  expect ("campaign", "day=2 loyalty=1");
}

RULE_TEST ("/fulcrum/evaluation/thirty-points-in-a-medium-able-archer-are-great")
{
  for (int vp = 29; vp <= 30; vp++)
    {
      new_campaign ("able-archer-1983", "medium");
      set ("campaign", "day=8 vp=%d", vp);
      set ("game", "step#=0");
      sortie_game_queue (get_game (), SORTIE_STEP_END_DAY);
      begin ();
      g_assert_cmpint (sortie_ref_get_value (get_game ()->result) == SORTIE_GRADE_GREAT, ==,
                       vp == 30);
    }
}

RULE_TEST ("/fulcrum/evaluation/comes-early-if-no-target-is-left")
{
  over_target ("lead");
  set ("campaign", "target-deck= destroyed-targets=bridge,ship,outpost,alarm,works vp=6");
  set ("mission", "destroyed");
  begin_at ("outcome");
  expect ("campaign", "day=1 vp=9");
  expect ("game", "result=good");
}

RULE_TEST ("/fulcrum/interceptors/may-draw-on-after-a-scramble")
{
  use_drill ("alert-drill");
  at_dawn ("lead wing");
  begin ();
  draws ("raider stray");
  choose ("draw");
  assert_choices ("fly:raider draw");
  choose ("draw");
  assert_refused ("fly:stray", "scrambled");
  choose ("fly:raider fly:stray");
  expect ("mission", "target=raider order=primary");
}

RULE_TEST ("/fulcrum/interceptors/a-second-scramble-is-the-secondary")
{
  use_drill ("alert-drill");
  at_dawn ("lead wing");
  begin ();
  draws ("raider prowler");
  choose ("draw draw");
  expect ("mission", "target=raider");
  choose ("assign:lead done abort-all");
  expect ("mission", "target=prowler order=secondary");
}
