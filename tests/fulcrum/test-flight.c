/* Before take-off: who flies, who controls, what is hired, and what is loaded. */

#include "support/rule-test.h"

RULE_TEST ("/fulcrum/flight/keeps-to-the-limit-and-needs-one-aircraft")
{
  reprint ("depot", "aircraft=2");
  at_briefing ("lead wing third buzzer");
  begin ();
  choose ("assign:buzzer");
  assert_refused ("done", "flight-empty");
  choose ("assign:lead");
  assert_offered ("done");
  choose ("assign:wing");
  assert_refused ("assign:third", "flight-full");
}

RULE_TEST ("/fulcrum/flight/takes-the-shaken-but-not-the-unfit")
{
  at_briefing ("lead wing tower");
  set ("lead", "stress=8");
  set ("wing", "stress=9");
  set ("tower", "stress=9");
  begin ();
  assert_offered ("assign:lead");
  assert_refused ("assign:wing", "unfit");
  assert_refused ("assign:tower", "unfit");
}

RULE_TEST ("/fulcrum/flight/fails-with-its-penalty-if-only-support-is-fit")
{
  add_effect ("depot", "penalty", "kind=vp amount=-2");
  at_briefing ("lead buzzer tower");
  set ("lead", "stress=9");
  begin ();
  assert_told ("mission-ended", "object=survived");
  assert_not_told ("event-drawn", "subject=omen");
  expect ("campaign", "vp=-2");
  expect ("tower", "xp=0");
}

RULE_TEST ("/fulcrum/flight/support-gci-and-assets-are-outside-the-limit")
{
  reprint ("depot", "aircraft=1");
  at_briefing ("lead wing buzzer hummer watcher tower");
  begin ();
  choose ("assign:buzzer assign:hummer assign:watcher hire:helper:average assign:lead "
          "unassign:watcher assign:tower");
  assert_refused ("assign:wing", "flight-full");
  expect ("hummer", "duty=flying");
  expect ("tower", "duty=controlling");
}

RULE_TEST ("/fulcrum/flight/has-gci-or-aew-but-not-both")
{
  at_briefing ("lead watcher tower");
  begin ();
  choose ("assign:tower");
  assert_refused ("assign:watcher", "has-controller");
  choose ("unassign:tower assign:watcher");
  assert_refused ("assign:tower", "has-controller");
}

RULE_TEST ("/fulcrum/flight/a-zone-bars-gci-and-some-aircraft-but-not-aew")
{
  reprint ("drill", "zone.0.no-gci zone.0.barred=striker");
  at_briefing ("lead hammer watcher tower");
  begin ();
  assert_refused ("assign:tower", "barred");
  assert_refused ("assign:hammer", "barred");
  assert_offered ("assign:lead assign:watcher");
}

RULE_TEST ("/fulcrum/flight/is-led-by-its-best-pilot")
{
  at_briefing ("lead wing third fourth tower");
  set ("wing", "rank=skilled");
  set ("third", "rank=skilled");
  set ("fourth", "rank=veteran");
  set ("tower", "rank=legendary");
  begin ();
  choose ("assign:lead assign:wing assign:third assign:tower done");
  assert_choices ("appoint:wing appoint:third");
  choose ("appoint:third");
  expect ("third", "leads");
  expect ("wing", "!leads");
}

RULE_TEST ("/fulcrum/awareness/is-dealt-anew-for-each-mission")
{
  rate ("lead", "awareness=2");
  rate ("tower", "awareness=1");
  over_target ("lead tower");
  set ("lead", "awareness-change=3");
  set ("tower", "awareness-change=-1");
  begin_at ("outcome");
  pass_until ("target");
  g_assert_cmpint (sortie_pilot_get_awareness (get_pilot ("lead")), ==, 2);
  g_assert_cmpint (sortie_pilot_get_awareness (get_pilot ("tower")), ==, 1);
}

RULE_TEST ("/fulcrum/assets/are-hired-at-one-of-two-levels")
{
  at_briefing ("lead");
  set ("campaign", "so=3");
  begin ();
  choose ("hire:backer:average hire:helper:average");
  expect ("campaign", "so=0");
  assert_refused ("hire:helper:veteran", "already-hired");
  choose ("release:helper");
  assert_refused ("hire:helper:veteran", "too-dear");
  choose ("hire:helper:average release:backer release:helper hire:helper:veteran");
  expect ("mission", "asset#=1 asset.0.card=helper asset.0.rank=veteran");
  expect ("campaign", "so=0");
}

static void
brief_for_two_missions (void)
{
  at_dawn ("lead wing");
  begin ();
  draws ("outpost");
  choose ("draw");
  fly ("depot");
  choose ("fly:outpost");
}

RULE_TEST ("/fulcrum/assets/serve-one-mission-a-day")
{
  brief_for_two_missions ();
  choose ("assign:lead hire:helper:average done abort-all");
  expect ("mission", "asset#=0");
  expect ("campaign", "so=18");
  assert_refused ("hire:helper:veteran", "used-today");
  assert_offered ("hire:backer:average");
  choose ("assign:wing done abort-all");
  pass_until ("target");
  fly ("depot");
  assert_offered ("hire:helper:average");
}

RULE_TEST ("/fulcrum/assets/what-one-lets-an-aircraft-carry-goes-with-it")
{
  add_effect ("backer", "average.rule", "kind=weight amount=1");
  at_briefing ("lead");
  begin ();
  choose ("assign:lead hire:backer:average load:lead:dart load:lead:dart load:lead:dart "
          "load:lead:dart load:lead:bomb release:backer");
  expect ("lead", "weapons=dart,dart,dart,dart");
}

RULE_TEST ("/fulcrum/arming/fits-the-weight-the-aircraft-and-the-campaign")
{
  reprint ("drill", "weapons=dart,lance,bomb,big-bomb");
  at_briefing ("hammer");
  begin ();
  choose ("assign:hammer load:hammer:big-bomb load:hammer:big-bomb load:hammer:dart");
  assert_refused ("load:hammer:big-bomb", "too-heavy");
  assert_offered ("load:hammer:bomb");
  assert_absent ("load:hammer:lance load:hammer:seeker");
}

RULE_TEST ("/fulcrum/arming/a-far-zone-takes-weight-points")
{
  reprint ("drill", "zone.0.weight-penalty=3");
  at_briefing ("lead");
  begin ();
  choose ("assign:lead load:lead:dart");
  assert_refused ("load:lead:dart", "too-heavy");
}

RULE_TEST ("/fulcrum/arming/even-the-heaviest-aircraft-gains-from-a-skill-and-a-card")
{
  reprint ("striker", "weight=8");
  rate ("hammer", "skills=knack");
  add_effect ("knack", "rule", "kind=weight amount=1");
  add_effect ("decree", "day", "kind=weight amount=1");
  at_briefing ("hammer");
  begin ();
  choose ("assign:hammer");
  for (int i = 0; i < 10; i++)
    choose ("load:hammer:bomb");
  assert_refused ("load:hammer:bomb", "too-heavy");
}

RULE_TEST ("/fulcrum/arming/support-aircraft-carry-nothing")
{
  static const char *const types[] = { "yak-28pp", "tu-126", "a-50" };

  EACH_ROW (type, types)
    g_assert_null (record_compare (get_card_record (*type), "weight=0 weapons#=0 cannon=-"));

  at_briefing ("lead buzzer watcher");
  begin ();
  choose ("assign:buzzer assign:watcher");
  assert_absent ("load:buzzer:pod load:watcher:pod load:watcher:dart");
}

RULE_TEST ("/fulcrum/arming/the-supply-is-finite-but-whole-for-the-secondary")
{
  reprint ("dart", "supply=2");
  brief_for_two_missions ();
  choose ("assign:lead load:lead:dart load:lead:dart");
  assert_refused ("load:lead:dart", "none-left");
  choose ("done abort-all assign:wing load:wing:dart load:wing:dart");
  expect ("wing", "weapons=dart,dart");
}

RULE_TEST ("/fulcrum/arming/special-weapons-cost-their-weight-with-no-refund")
{
  reprint ("drill", "special-weapons=big-bomb");
  at_briefing ("hammer");
  set ("campaign", "so=3");
  begin ();
  choose ("assign:hammer load:hammer:bomb load:hammer:big-bomb");
  assert_refused ("load:hammer:big-bomb", "too-dear");
  choose ("done abort-all");
  expect ("campaign", "day=2 so=1");
  expect ("hammer", "weapons#=0");
}

RULE_TEST ("/fulcrum/arming/a-campaign-may-set-the-special-price")
{
  reprint ("drill", "special-weapons=big-bomb special-price=5");
  at_briefing ("hammer");
  begin ();
  choose ("assign:hammer load:hammer:big-bomb");
  expect ("campaign", "so=15");
}

RULE_TEST ("/fulcrum/arming/a-listed-weapon-admits-its-variants-except-the-r-27e")
{
  reprint ("drill", "weapons=kh-25mp,kab-500l-ke,r-27t,r-27e");
  at_briefing ("talisman-403 firebird-242 onyx-102 sable-501");
  begin ();
  choose ("assign:talisman-403 assign:firebird-242 assign:onyx-102 assign:sable-501");
  assert_offered ("load:talisman-403:kh-25mp load:firebird-242:kab-500l-ke load:onyx-102:r-27t "
                  "load:sable-501:r-27e");
  assert_absent ("load:onyx-102:r-27e");
}

RULE_TEST ("/fulcrum/arming/a-mig-27-takes-any-unguided-weapon-up-to-500-kg")
{
  static const char *const weapons[] = { "fab-100",   "fab-250", "fab-500", "odab-500p",
                                         "betab-500", "zb-500",  "rbk-250", "rbk-500" };

  EACH_ROW (weapon, weapons)
    {
      reprint ("drill", "weapons=%s,fab-1500", *weapon);
      at_briefing ("firebird-242");
      begin ();
      choose ("assign:firebird-242 load:firebird-242:%s", *weapon);
      assert_absent ("load:firebird-242:fab-1500");
    }
}

RULE_TEST ("/fulcrum/arming/one-pod-each-and-it-takes-weight")
{
  reprint ("fighter", "weight=2");
  at_briefing ("lead");
  begin ();
  choose ("assign:lead load:lead:pod");
  assert_refused ("load:lead:pod", "has-pod");
  choose ("load:lead:dart");
  assert_refused ("load:lead:dart", "too-heavy");
}

RULE_TEST ("/fulcrum/arming/nuclear-weapons-wait-for-their-ops-space")
{
  for (int ops = 1; ops <= 3; ops++)
    {
      at_briefing ("hammer");
      set ("campaign", "ops=%d", ops);
      begin ();
      choose ("assign:hammer");

      if (ops < 2)
        assert_refused ("load:hammer:nuke", "not-authorized");
      else
        assert_offered ("load:hammer:nuke");
    }
}

static void
brief_for_one_more (int vp)
{
  use_options ("one-less-one-more");
  reprint ("depot", "aircraft=1");
  at_briefing ("lead wing third");
  set ("campaign", "vp=%d", vp);
  begin ();
  choose ("assign:lead");
}

RULE_TEST ("/fulcrum/one-more/costs-a-point-that-must-be-there")
{
  brief_for_one_more (0);
  assert_refused ("assign:wing", "no-vp");

  brief_for_one_more (1);
  choose ("assign:wing");
  assert_refused ("assign:third", "flight-full");
  choose ("done");
  expect ("campaign", "vp=0");

  brief_for_one_more (1);
  choose ("done");
  expect ("campaign", "vp=1");
  expect ("mission", "!understrength");
}

RULE_TEST ("/fulcrum/one-less/counts-no-support-aircraft")
{
  reprint ("depot", "aircraft=2");
  at_briefing ("lead buzzer");
  begin ();
  choose ("assign:lead assign:buzzer done");
  expect ("mission", "understrength");
}
