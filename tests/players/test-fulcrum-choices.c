/* Single decisions of Fulcrum Leader with an evidently right answer. They use the cards of the
 * drill, so that they do not move when the packs are tuned. */
#include "players/players.h"
#include "support/rule-test.h"

static SortieActionId
get_suggestion (void)
{
  const SortieQuestion *question = sortie_match_get_question (get_match ());

  return sortie_question_get_action_id (question, sortie_autopilot (get_game (), question, NULL));
}

/* Its next answers begin with these ids, and are taken. */
static void
assert_answers (const char *prefixes)
{
  g_auto (GStrv) expected = g_strsplit (prefixes, " ", -1);

  for (int i = 0; expected[i] != NULL; i++)
    {
      SortieActionId id = get_suggestion ();

      if (!g_str_has_prefix (id.text, expected[i]))
        fail ("The autopilot answers %s, not %s", id.text, expected[i]);

      choose ("%s", id.text);
    }
}

/* The same for one answer, which is not taken. */
static void
assert_suggests (const char *expected)
{
  SortieActionId id = get_suggestion ();

  g_assert_cmpstr (id.text, ==, expected);
}

/* Follows it through the present question, up to "done". */
static void
follow (void)
{
  int kind = sortie_match_get_question (get_match ())->kind;

  for (SortieActionId id = get_suggestion (); !g_str_equal (id.text, "done");
       id = get_suggestion ())
    {
      choose ("%s", id.text);

      if (sortie_match_get_question (get_match ())->kind != kind)
        return;
    }
}

static int
count_loaded (const char *pilot, const char *weapon)
{
  return sortie_pilot_count_weapon (get_pilot (pilot), get_card (weapon));
}

RULE_TEST ("/fulcrum/choices/arms-each-aircraft-for-its-part")
{
  reprint ("depot", "bandits.center=4");
  at_briefing ("lead hammer tower");
  begin ();
  follow ();
  expect ("tower", "duty=controlling");
  g_assert_cmpint (count_loaded ("hammer", "big-bomb"), >=, 2);
  g_assert_cmpint (sortie_pilot_weigh (get_pilot ("lead"), SORTIE_WEAPON_TYPE_AIR), >=, 2);
  g_assert_cmpint (count_loaded ("hammer", "seeker"), ==, 0);
}

RULE_TEST ("/fulcrum/choices/takes-anti-radar-missiles-against-radars")
{
  at_briefing ("hammer anvil");
  add_enemy ("battery", "");
  add_enemy ("battery", "");
  begin ();
  follow ();
  g_assert_cmpint (count_loaded ("hammer", "seeker") + count_loaded ("anvil", "seeker"), >=, 2);
}

RULE_TEST ("/fulcrum/choices/loads-nothing-that-a-hard-target-shrugs-off")
{
  reprint ("depot", "traits=hard");
  reprint ("bomb", "numbers=1");
  at_briefing ("hammer");
  begin ();
  follow ();
  expect ("hammer", "weapons=big-bomb,big-bomb,big-bomb");
}

RULE_TEST ("/fulcrum/choices/keeps-what-the-player-has-loaded")
{
  at_briefing ("hammer");
  begin ();
  choose ("assign:hammer load:hammer:dart load:hammer:dart");
  follow ();
  expect ("hammer", "weapons=dart,dart,big-bomb,big-bomb");
}

RULE_TEST ("/fulcrum/choices/leaves-a-worn-pilot-at-home")
{
  reprint ("depot", "aircraft=1");
  at_briefing ("hammer anvil");
  set ("hammer", "stress=8");
  begin ();
  assert_suggests ("assign:anvil");
}

RULE_TEST ("/fulcrum/choices/defies-only-a-bad-card")
{
  static const char *const rows[][2] = { { "-1", "defy" }, { "1", "obey" } };

  reprint ("decree", "optional");
  add_effect ("decree", "day", "kind=vp amount=1");

  EACH_ROW (row, rows)
    {
      reprint ("decree", "day.effect.0.amount=%s", (*row)[0]);
      at_dawn ("lead wing");
      set ("lead", "office=commander");
      begin ();
      assert_asked ("zampolit");
      assert_suggests ((*row)[1]);
    }
}

RULE_TEST ("/fulcrum/choices/comes-in-under-the-radar-by-the-open-side")
{
  over_target ("hammer");
  set ("mission", "turn=0");
  set ("hammer", "area=south-southwest altitude=high weapons=big-bomb,big-bomb");
  reprint ("battery", "range=3 altitudes=high");
  add_enemy ("battery", "");
  add_enemy ("gun", "area=south-approach");
  add_enemy ("gun", "area=west-approach");
  add_enemy ("gun", "area=east-approach");
  play ("place move");
  follow ();
  expect ("hammer", "altitude=low");
  g_assert_cmpint (sortie_area_get_bearing (get_pilot ("hammer")->flight.area) % 7, <=, 1);
}

RULE_TEST ("/fulcrum/choices/flies-above-low-guns")
{
  reprint ("gun", "altitudes=low");
  over_target ("hammer");
  set ("hammer", "area=east-approach weapons=big-bomb,big-bomb,big-bomb");
  add_enemy ("gun", "");
  play ("move");
  assert_suggests ("move:hammer:center:high");
}

RULE_TEST ("/fulcrum/choices/stands-off-with-a-missile")
{
  reprint ("big-bomb", "range=2");
  over_target ("hammer");
  set ("hammer", "area=east-northeast weapons=big-bomb,big-bomb,big-bomb");
  add_enemy ("gun", "");
  play ("move move");
  assert_answers ("move:hammer done");
  g_assert_cmpint (sortie_area_get_ring (get_pilot ("hammer")->flight.area), ==,
                   SORTIE_RING_PRE_APPROACH);
  assert_suggests ("done");
}

RULE_TEST ("/fulcrum/choices/takes-a-damaged-aircraft-out-of-the-fire")
{
  over_target ("hammer lead");
  set ("hammer", "weapons=big-bomb,big-bomb,big-bomb");
  set ("lead", "damaged");
  add_enemy ("gun", "");
  play ("move");
  follow ();
  expect ("hammer", "area=center");
  g_assert_cmpint (get_pilot ("lead")->flight.area, !=, SORTIE_AREA_CENTER);
}

RULE_TEST ("/fulcrum/choices/heads-home-when-done-or-hopeless")
{
  static const char *const missions[] = { "hits=6 destroyed", "turn=4" };

  EACH_ROW (mission, missions)
    {
      over_target ("hammer");
      set ("mission", "%s", *mission);
      add_enemy ("gun", "");
      play ("move");
      assert_suggests ("head-home");
    }
}

RULE_TEST ("/fulcrum/choices/lets-a-target-stand-that-would-lose-the-campaign")
{
  reprint ("depot", "traits=nuclear");
  over_target ("hammer");
  set ("campaign", "ops=3");
  set ("hammer", "weapons=big-bomb,big-bomb,big-bomb");
  play ("slow move");
  assert_answers ("done");
  assert_suggests ("head-home");
}

RULE_TEST ("/fulcrum/choices/drops-a-nuclear-bomb-and-gets-clear")
{
  over_target ("hammer");
  set ("hammer", "weapons=nuke");
  play ("slow move");
  assert_answers ("nuke:hammer");
  g_assert_cmpstr (get_suggestion ().text, !=, "done");
}

RULE_TEST ("/fulcrum/choices/bombs-the-target-before-a-gun")
{
  over_target ("hammer");
  set ("hammer", "weapons=big-bomb,big-bomb,big-bomb");
  add_enemy ("gun", "");
  play ("slow");
  assert_answers ("bomb:hammer:depot");
  follow ();
  expect ("mission", "salvo#=3");
}

RULE_TEST ("/fulcrum/choices/sends-the-missile-that-the-target-does-not-need")
{
  over_target ("hammer");
  set ("hammer", "weapons=big-bomb,big-bomb,seeker");
  add_enemy ("battery", "");
  play ("slow");
  choose ("bomb:hammer:site-1");
  follow ();
  expect ("mission", "salvo#=1 salvo.0.weapon=seeker");
}

RULE_TEST ("/fulcrum/choices/shoots-at-the-deadlier-bandit")
{
  reprint ("falcon", "numbers=9,12,14 range=1");
  over_target ("lead hammer");
  set ("lead", "weapons=dart");
  set ("hammer", "area=east weapons=big-bomb,big-bomb,big-bomb");
  add_enemy ("falcon", "area=east-approach");
  add_enemy ("eagle", "area=east-approach");
  play ("slow");
  assert_suggests ("launch:lead:bandit-2");
}

RULE_TEST ("/fulcrum/choices/spreads-long-shots")
{
  reprint ("lance", "numbers=2");
  over_target ("lead hammer");
  set ("mission", "turn=0");
  set ("lead", "area=east-northeast weapons=lance,lance");
  set ("hammer", "area=east-northeast weapons=big-bomb,big-bomb,big-bomb");
  add_enemy ("eagle", "");
  add_enemy ("eagle", "");
  play ("long-shots");
  assert_answers ("declare:lead:lance:bandit-1 declare:lead:lance:bandit-2");
}

RULE_TEST ("/fulcrum/choices/suppresses-for-a-loaded-striker")
{
  over_target ("hammer lead");
  set ("hammer", "weapons=big-bomb,big-bomb,big-bomb");
  set ("lead", "area=east-approach weapons=dart,dart,dart");
  add_enemy ("falcon", "");
  play ("enemy");
  assert_suggests ("launch:lead:bandit-1");
}

RULE_TEST ("/fulcrum/choices/evades-only-real-danger")
{
  static const char *const rows[][2] = { { "3,6,9", "evade" }, { "10,14,16", "decline" } };

  EACH_ROW (row, rows)
    {
      reprint ("battery", "numbers=%s", (*row)[0]);
      over_target ("lead");
      set ("lead", "area=east");
      add_enemy ("battery", "");
      play ("enemy");
      assert_suggests ((*row)[1]);
    }
}

RULE_TEST ("/fulcrum/choices/jams-only-where-it-helps")
{
  static const char *const rows[][2] = { { "3,6,9", "jam:buzzer:" }, { "11,14,16", "done" } };

  rate ("buzzer", "sirena=1");

  EACH_ROW (row, rows)
    {
      reprint ("battery", "numbers=%s", (*row)[0]);
      over_target ("hammer buzzer");
      set ("mission", "turn=0");
      set ("hammer", "area=east-northeast weapons=big-bomb,big-bomb,big-bomb");
      add_enemy ("battery", "");
      play ("jam");
      assert_answers ((*row)[1]);
    }
}

/* The drill's Ops track reads White and Identify, Yellow and Escort, and then Red. */
static void
intercept (const char *pilots, int ops)
{
  use_drill ("alert-drill");
  over_target (pilots);
  set ("campaign", "ops=%d", ops);
  set ("mission", "quarry=snooper hidden-objectives=1");
}

RULE_TEST ("/fulcrum/choices/identifies-and-then-escorts")
{
  intercept ("lead wing", 1);
  set ("lead", "weapons=dart");
  add_enemy ("bogey", "");
  play ("slow");
  dice ("9");
  assert_answers ("identify:lead");
  assert_suggests ("escort:wing:bandit-1");
}

RULE_TEST ("/fulcrum/choices/splits-up-to-search")
{
  intercept ("lead wing", 0);
  set ("lead", "area=southwest");
  set ("wing", "area=southwest");
  add_enemy ("bogey", "area=south-approach");
  add_enemy ("bogey", "area=west-approach");
  play ("move");
  follow ();
  expect ("lead", "area=south-approach");
  expect ("wing", "area=west-approach");
}

RULE_TEST ("/fulcrum/choices/stays-with-its-charge")
{
  intercept ("lead wing", 1);
  add_enemy ("snooper", "area=east-approach objective escort=lead");
  add_enemy ("bogey", "");
  set ("lead", "area=east-approach");
  set ("wing", "area=north-approach");
  play ("move");
  follow ();
  expect ("lead", "area=east-approach");
  expect ("wing", "area=center");
}

RULE_TEST ("/fulcrum/choices/does-not-start-the-last-war")
{
  static const char *const rows[][2] = { { "0", "launch:lead:bogey-1" }, { "2", "done" } };

  reprint ("alert-drill", "ops.0.condition=red ops.0.order=attack");

  EACH_ROW (row, rows)
    {
      intercept ("lead", 0);
      set ("campaign", "ops=%s", (*row)[0]);
      set ("lead", "area=east weapons=spear,spear");
      add_enemy ("bogey", "");
      play ("slow");
      assert_suggests ((*row)[1]);
    }
}
