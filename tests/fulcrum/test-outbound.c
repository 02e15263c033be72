/* On the way to the target: its defenders, events, aborting, and what the tracks add. */

#include "leader/deal.h"
#include "support/rule-test.h"

static int
count_enemies (SortieArea area, const SortieKind *kind)
{
  int count = 0;

  SORTIE_EACH_ENEMY (enemy, get_campaign ()->mission)
    count += enemy->area == area && enemy->card->term.kind == kind;

  return count;
}

static void
take_off (void)
{
  begin ();
  choose ("assign:lead done");
  assert_asked ("abort");
}

/* Stops with the aircraft being placed, so that the bandits' draws can be scripted. */
static void
arrive (void)
{
  take_off ();
  choose ("done");
  assert_asked ("place");
}

RULE_TEST ("/fulcrum/defenders/the-major-bridge-draws-eleven-sites-and-then-six-bandits")
{
  reprint ("drill", "zone.0.place.0.target=major-bridge threats=plain");
  reprint ("plain", "copies=20");
  at_briefing ("lead");
  expect ("mission", "enemy#=11");
  arrive ();
  expect ("mission", "enemy#=11");
  choose ("done");
  expect ("mission", "enemy#=17");

  for (SortieArea area = SORTIE_AREA_CENTER; area <= SORTIE_AREA_WEST_APPROACH; area++)
    {
      g_assert_cmpint (count_enemies (area, &sortie_site_cards), ==,
                       area == SORTIE_AREA_CENTER ? 3 : 2);
      g_assert_cmpint (count_enemies (area, &sortie_bandit_cards), ==,
                       area == SORTIE_AREA_CENTER ? 2 : 1);
    }
}

RULE_TEST ("/fulcrum/defenders/a-blank-uses-up-a-draw-and-goes-back")
{
  reprint ("depot", "sites.center=2");
  at_dawn ("lead");
  begin ();
  draws ("blank plain");
  fly ("depot");
  expect ("mission", "enemy#=1 enemy.0.card=gun");
  expect ("campaign", "cup#=14");
}

RULE_TEST ("/fulcrum/defenders/share-one-cup-and-all-return-to-it")
{
  reprint ("drill", "threats=plain");
  reprint ("plain", "copies=3");
  reprint ("depot", "sites.center=2 bandits.center=2");
  at_briefing ("lead");
  arrive ();
  choose ("done");
  expect ("mission", "enemy#=3 enemy.2.card=falcon");
  expect ("campaign", "cup#=0");
  choose ("head-home");
  pass_until ("target");
  expect ("campaign", "cup#=3");
}

RULE_TEST ("/fulcrum/defenders/blank-objectives-are-redrawn")
{
  reprint ("depot", "objective=sites objectives=2");
  at_dawn ("lead");
  begin ();
  draws ("plain blank plain");
  fly ("depot");
  expect ("mission", "enemy#=2");
  expect ("site-2", "objective area=center");
}

RULE_TEST ("/fulcrum/defenders/named-objectives-come-from-beside-the-cup")
{
  reprint ("depot", "hits=0 objective=bandits objectives=3 objective-bandits=goose");
  at_briefing ("lead");
  expect ("mission", "enemy#=0");
  arrive ();
  choose ("done");
  expect ("mission", "enemy#=3");
  expect ("bandit-3", "card=goose objective area=center");
  expect ("campaign", "cup#=15");
}

RULE_TEST ("/fulcrum/defenders/a-bonus-cannot-push-a-draw-below-zero")
{
  reprint ("drill", "threats=plain");
  reprint ("bridge", "sites.approach=1 sites.center=1");
  add_effect ("depot", "reward", "kind=center-sites amount=-3");
  over_target ("lead");
  set ("mission", "destroyed");
  begin_at ("outcome");
  fly ("bridge");
  expect ("mission", "enemy#=4");
  g_assert_cmpint (count_enemies (SORTIE_AREA_CENTER, &sortie_site_cards), ==, 0);
}

RULE_TEST ("/fulcrum/improvement/holds-from-its-draw-covers-itself-and-stacks")
{
  reprint ("ship", "traits=improvement");
  add_effect ("ship", "improvement", "kind=target-hits amount=2");
  add_effect ("works", "improvement", "kind=target-hits amount=1");
  at_dawn ("lead");
  begin ();
  draws ("ship");
  choose ("draw");
  fly ("works");
  g_assert_cmpint (sortie_mission_get_hits_needed (get_campaign ()->mission), ==, 4);
}

RULE_TEST ("/fulcrum/improvement/the-dispersal-adds-a-bandit-each-turn-until-it-falls")
{
  static const struct
  {
    const char *target;
    const char *mission;
    int n_bandits;
  } rows[] = { { "depot", "", 1 },
               { "aircraft-dispersal", "", 1 },
               { "aircraft-dispersal", "destroyed", 0 } };

  reprint ("drill", "zone.0.place.5.target=aircraft-dispersal threats=plain");

  EACH_ROW (row, rows)
    for (int turn = 0; turn < 4; turn++)
      {
        at_dawn ("lead");
        begin ();
        draws ("aircraft-dispersal depot");
        choose ("draw draw fly:%s assign:lead done done", row->target);
        lay_out_again ();
        set ("mission", "turn=%d %s", turn, row->mission);
        play ("turn");
        g_assert_cmpint (count_enemies (SORTIE_AREA_CENTER, &sortie_bandit_cards), ==,
                         row->n_bandits);
      }
}

RULE_TEST ("/fulcrum/infra/lowers-hits-and-overkill-but-not-objectives")
{
  static const struct
  {
    const char *target;
    int infra;
    int hits;
    int overkill;
    int objectives;
  } rows[] = { { "supply-depot", 2, 5, 8, 0 },
               { "strategic-sam-sites", 1, 2, 0, 2 },
               { "strategic-sam-sites", 3, 1, 0, 2 } };

  for (int i = 1; i <= 3; i++)
    add_effect ("drill", (const char *[]){ "infra.1", "infra.2", "infra.3" }[i - 1],
                "kind=target-hits amount=%d", -i);

  EACH_ROW (row, rows)
    {
      reprint ("drill", "zone.0.place.0.target=%s", row->target);
      at_dawn ("lead");
      set ("campaign", "infra=%d", row->infra);
      begin ();
      fly (row->target);

      const SortieMission *mission = get_campaign ()->mission;

      g_assert_cmpint (sortie_mission_get_hits_needed (mission), ==, row->hits);
      g_assert_cmpint (sortie_mission_get_overkill_hits (mission), ==, row->overkill);
      g_assert_cmpint (sortie_mission_count_objectives (mission), ==, row->objectives);
    }
}

RULE_TEST ("/fulcrum/target-bound/follows-the-order-of-the-chapter")
{
  reprint ("drill", "threats=plain");
  reprint ("depot", "bandits.center=1");
  add_effect ("drill", "intel.0", "kind=sites amount=1");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead assign:wing done appoint:lead abort:wing done");
  dice ("9");
  choose ("done");
  assert_order ("event-drawn pilot-aborted pilot-placed enemy-placed placement enemy-placed "
                "event-drawn turn-began");
}

RULE_TEST ("/fulcrum/target-bound/long-shots-come-between-the-event-and-the-first-turn")
{
  reprint ("drill", "threats=plain");
  reprint ("depot", "bandits.center=1");
  at_briefing ("lead");
  begin ();
  choose ("assign:lead load:lead:lance done done done");
  assert_told ("event-drawn", "object=over-target");
  assert_not_told ("turn-began", "");
  dice ("7 7");
  choose ("declare:lead:lance:bandit-1 done");
  assert_order ("enemy-destroyed turn-began");
}

RULE_TEST ("/fulcrum/events/an-empty-deck-is-rebuilt-from-its-discards")
{
  add_to_drill ("lucky-day");
  at_briefing ("lead");
  arrive ();
  expect ("campaign", "event-deck#=1 event-discards#=1");
  choose ("done");
  expect ("campaign", "event-deck#=0 event-discards#=2");
  choose ("head-home");
  expect ("campaign", "event-deck#=1 event-discards#=1");
}

RULE_TEST ("/fulcrum/events/only-the-section-of-the-phase-applies-and-at-once")
{
  add_effect ("omen", "target-bound", "kind=so amount=1");
  add_effect ("omen", "over-target", "kind=so amount=2");
  add_effect ("omen", "home-bound", "kind=so amount=4");
  at_briefing ("lead");
  take_off ();
  expect ("campaign", "so=21");
  choose ("done done");
  expect ("campaign", "so=23");
  choose ("head-home");
  expect ("campaign", "so=27");
}

RULE_TEST ("/fulcrum/events/reach-the-gci-crew-only-on-its-mission")
{
  add_effect ("omen", "target-bound", "kind=stress amount=2 who=gci");

  for (int serves = 0; serves <= 1; serves++)
    {
      at_briefing ("lead tower");
      begin ();
      choose ("%sassign:lead done", serves ? "assign:tower " : "");
      expect ("tower", "stress=%d", serves ? 2 : 0);
    }
}

static void
face_bad_omen (const char *controller)
{
  rate (controller, "ignore=8");
  reprint ("omen", "target-bound.effect#=0");
  add_effect ("omen", "target-bound", "kind=so amount=-1");
  add_effect ("omen", "target-bound", "kind=mission-xp amount=1");
  at_briefing ("lead");
  add_pilot (controller);
  set ("lead", "rank=skilled");
  begin ();
  choose ("assign:lead assign:%s done", controller);
  assert_choices ("decline roll");
}

RULE_TEST ("/fulcrum/events/a-controller-may-roll-to-ignore-one")
{
  static const char *const controllers[] = { "tower", "watcher" };

  EACH_ROW (controller, controllers)
    for (int die = 7; die <= 8; die++)
      {
        face_bad_omen (*controller);
        dice ("%d", die);
        choose ("roll");
        pass_until ("target");
        expect ("campaign", "so=%d", die == 8 ? 20 : 19);
        expect ("lead", "xp=%d", die == 8 ? 1 : 2);
        g_assert_cmpint (count_told ("event-drawn", "object=target-bound"), ==, 1);
      }

  face_bad_omen ("tower");
  choose ("decline");
  expect ("campaign", "so=19");
}

RULE_TEST ("/fulcrum/abort/brings-mission-stress-but-no-experience")
{
  reprint ("drill", "zone.0.stress=2");
  add_effect ("omen", "target-bound", "kind=mission-xp amount=1");
  add_effect ("omen", "home-bound", "kind=stress amount=1");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead assign:wing done appoint:lead abort:wing");
  pass_until ("rest");
  expect ("wing", "stress=2 xp=0 flew-today");
  expect ("lead", "stress=3 xp=2");
}

RULE_TEST ("/fulcrum/abort/by-all-goes-straight-to-the-debriefing")
{
  add_effect ("depot", "penalty", "kind=vp amount=-1");
  at_briefing ("lead tower");
  begin ();
  choose ("assign:lead assign:tower done abort-all");
  g_assert_cmpint (count_told ("event-drawn", ""), ==, 1);
  expect ("campaign", "day=2 vp=-1");
  expect ("tower", "xp=0");
}

RULE_TEST ("/fulcrum/placement/is-in-any-stand-off-area-at-either-altitude")
{
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead assign:wing done appoint:lead done place:lead:north-northeast:low "
          "place:wing:west-southwest:high");
  assert_absent ("place:lead:north:low place:lead:center:high");
  g_assert_cmpint (sortie_match_get_question (get_match ())->n_actions, ==, 1 + 2 * (8 * 2 - 1));
  expect ("lead", "area=north-northeast altitude=low");
  expect ("wing", "area=west-southwest altitude=high");
}

RULE_TEST ("/fulcrum/intel/removes-what-the-player-picks-but-no-objective")
{
  add_effect ("drill", "intel.0", "kind=sites amount=-1");
  at_briefing ("lead");
  add_enemy ("gun", "objective");
  add_enemy ("gun", "counter=plain");
  add_enemy ("gun", "area=east-approach counter=plain");
  arrive ();
  choose ("done");
  assert_choices ("remove:site-2 remove:site-3");
  assert_refused ("remove:site-1", "objective");
  choose ("remove:site-3");
  expect ("site-3", "gone");
  expect ("campaign", "cup#=14");
}

RULE_TEST ("/fulcrum/events/the-agent-takes-a-bandit-from-those-still-to-come")
{
  add_to_drill ("agent");
  reprint ("drill", "threats=plain");
  reprint ("depot", "bandits.center=2");
  at_briefing ("lead");
  draws ("agent");
  arrive ();
  choose ("done");
  g_assert_cmpint (count_enemies (SORTIE_AREA_CENTER, &sortie_bandit_cards), ==, 1);
}

RULE_TEST ("/fulcrum/ops/and-the-zampolit-add-bandits-as-intel-does")
{
  reprint ("drill", "threats=plain");
  add_effect ("drill", "ops.0", "kind=bandits amount=1 where=center");
  add_effect ("decree", "primary", "kind=bandits amount=2 where=center");
  at_briefing ("lead");
  arrive ();
  choose ("done");
  g_assert_cmpint (count_enemies (SORTIE_AREA_CENTER, &sortie_bandit_cards), ==, 3);
}

RULE_TEST ("/fulcrum/interceptors/start-on-one-side")
{
  use_drill ("alert-drill");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead assign:wing done appoint:lead done place:lead:west-southwest:high");
  expect ("wing", "area=west-southwest");
  choose ("place:wing:west-northwest:low");
  expect ("lead", "area=west-southwest");
  choose ("place:wing:north-northwest:low");
  expect ("lead", "area=north-northwest");
}

RULE_TEST ("/fulcrum/interceptors/the-barrier-cap-is-four-aircraft-against-six-bogeys")
{
  use_drill ("alert-drill");
  reprint ("alert-drill", "zone.0.place.0.target=barrier-cap");
  at_briefing ("lead");
  g_assert_cmpint (sortie_mission_get_max_aircraft (get_campaign ()->mission), ==, 4);
  arrive ();
  choose ("place:lead:west-southwest:high done");
  assert_asked ("tactic");
  g_assert_cmpint (count_enemies (SORTIE_AREA_CENTER, &sortie_bogey_cards), ==, 6);
  expect ("mission", "enemy#=6 hidden-objectives=2 heading=6");
}

RULE_TEST ("/fulcrum/interceptors/infra-changes-the-objectives-and-leaves-one")
{
  static const int rows[][2] = { { 1, 4 }, { -1, 2 }, { -5, 1 } };

  use_drill ("alert-drill");
  reprint ("intruder", "objectives=3");
  add_effect ("alert-drill", "infra.0", "kind=objectives");

  EACH_ROW (row, rows)
    {
      reprint ("alert-drill", "infra.0.effect.0.amount=%d", (*row)[0]);
      at_briefing ("lead");
      arrive ();
      choose ("done");
      expect ("mission", "enemy#=%d hidden-objectives=%d", (*row)[1], (*row)[1]);
    }
}

RULE_TEST ("/fulcrum/interceptors/what-intel-and-events-add-is-a-bogey-and-never-a-site")
{
  use_drill ("alert-drill");
  reprint ("intruder", "sites.center=2 bandits.approach=1");
  add_effect ("alert-drill", "intel.0", "kind=sites amount=1");
  add_effect ("alert-drill", "intel.0", "kind=bandits amount=1");
  add_effect ("omen", "over-target", "kind=bandits amount=2 where=center");
  at_briefing ("lead");
  arrive ();
  dice ("1");
  choose ("done");
  expect ("mission", "enemy#=8 hidden-objectives=1");
  g_assert_cmpint (count_enemies (SORTIE_AREA_EAST_APPROACH, &sortie_bogey_cards), ==, 2);
  g_assert_cmpint (count_enemies (SORTIE_AREA_CENTER, &sortie_bogey_cards), ==, 3);
  g_assert_cmpint (sortie_count_unseen_bandits (get_campaign ()->mission), ==, 7);
}

RULE_TEST ("/fulcrum/interceptors/intel-removes-no-objective-with-a-bogey")
{
  use_drill ("alert-drill");
  reprint ("intruder", "bandits.center=1");
  add_effect ("alert-drill", "intel.0", "kind=bandits amount=-2");
  at_briefing ("lead");
  arrive ();
  choose ("done remove:bogey-1");
  assert_asked ("tactic");
  expect ("mission", "hidden-objectives=1");
  expect ("bogey-2", "!gone");
}

RULE_TEST ("/fulcrum/interceptors/redraw-events-of-the-ground-war-and-in-peace-of-missiles")
{
  static const struct
  {
    const char *effect;
    int ops;
    gboolean voided;
  } rows[] = {
    { "kind=sites amount=1", 2, TRUE },
    { "kind=site-attack amount=1", 2, TRUE },
    { "kind=target-hits amount=1", 2, TRUE },
    { "kind=ground-attack amount=1 if=at-site", 2, TRUE },
    { "kind=flak site=gun", 2, TRUE },
    { "kind=interception site=gun", 0, TRUE },
    { "kind=interception site=gun", 1, TRUE },
    { "kind=interception site=gun", 2, FALSE },
    { "kind=ambush site=gun", 0, FALSE },
    { "kind=air-attack amount=1", 0, FALSE },
  };

  use_drill ("alert-drill");

  EACH_ROW (row, rows)
    {
      reprint ("omen", "target-bound.effect#=0");
      add_effect ("omen", "target-bound", "kind=so amount=1");
      add_effect ("omen", "target-bound", "%s", row->effect);
      at_briefing ("lead");
      set ("campaign", "ops=%d", row->ops);
      take_off ();
      expect ("campaign", "so=%d", row->voided ? 20 : 21);
      g_assert_cmpint (count_told ("event-voided", ""), ==, row->voided);
    }
}

RULE_TEST ("/fulcrum/interceptors/redraw-broadband-jamming-over-the-target-but-not-home-bound")
{
  use_drill ("alert-drill");
  add_to_drill ("broadband-jamming");
  at_briefing ("lead");
  draws ("omen");
  arrive ();
  draws ("broadband-jamming omen");
  choose ("done");
  assert_told ("event-voided", "subject=broadband-jamming");
  expect ("mission", "events=omen,omen");
  pass_until ("move");
  choose ("head-home");
  assert_told ("stress", "subject=lead detail=broadband-jamming");
  g_assert_cmpint (count_told ("event-voided", ""), ==, 1);
}
