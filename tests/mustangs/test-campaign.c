/* The drill's campaign has two days of two parts, with missions over Allied, neutral and Axis
 * territory. Lines 0 to 3 of its log are units 1 to 4. */
#include "mustangs/drill.h"
#include "mustangs/view.h"

#define DOWN COMPLETED " status=eliminated"

static void
lay_out_mission (void)
{
  reprint ("campaign", "days=2,4,6 parts=2 missions=allied,neutral,axis");
  lay_out ("campaign", "bailing-out");
}

/* At the first assignment of a campaign between two pairs. */
static void
start (void)
{
  lay_out_mission ();
  set_up ("campaign", "");
  dice ("6 5");
  play ("");
  choose ("points:count-26 add:p-51d:average add:p-51d:average done");
  choose ("add:fw-190d-9:average add:fw-190d-9:average done");
}

RULE_TEST ("/mustangs/campaign/assignments-are-secret")
{
  start ();
  assert_asked ("assign allies pilot-1");
  assert_choices ("assign:mission-1 assign:mission-2 assign:mission-3 rest");
  choose ("assign:mission-2 rest");
  assert_asked ("assign axis pilot-3");
  g_assert_true (
      mustangs_seat_sees_event (get_game (), MUSTANGS_SEAT_ALLIES, find_told ("assigned", "")));
  g_assert_false (
      mustangs_seat_sees_event (get_game (), MUSTANGS_SEAT_AXIS, find_told ("assigned", "")));

  g_autoptr (SortieGame) view = sortie_game_duplicate (get_game ());

  mustangs_view (view, MUSTANGS_SEAT_AXIS);
  g_assert_cmpint (mustangs_fight_of (view)->campaign->lines[0].assignment, ==, 0);
  expect_campaign ("line.0.assignment=2");
}

RULE_TEST ("/mustangs/campaign/undo-neither-shows-nor-revises-assignments")
{
  start ();
  choose ("assign:mission-1 assign:mission-2 rest");
  g_assert_true (sortie_match_undo (get_match (), NULL));
  assert_asked ("assign axis pilot-3");
  g_assert_false (sortie_match_undo (get_match (), NULL));

  /* No die is thrown for unopposed missions, but they show where the enemy flew. */
  choose ("rest rest");
  expect_campaign ("allied-points=40");
  g_assert_false (sortie_match_undo (get_match (), NULL));
}

RULE_TEST ("/mustangs/campaign/an-unopposed-side-scores-20-and-the-most-points-win")
{
  start ();
  choose ("assign:mission-1 assign:mission-2 assign:mission-3 rest");
  expect_campaign ("allied-points=40 axis-points=20 part=2 line.0.missions=1 line.3.missions=0");

  for (int i = 0; i < 3; i++)
    choose ("rest rest rest rest");

  expect_result ("allied-victory");
}

RULE_TEST ("/mustangs/campaign/a-lopsided-roll-allows-a-bounce")
{
  static const struct
  {
    const char *dice;
    const char *asked;
    const char *bounce;
  } rows[] = {
    { "5 5 7 4", "approach allies", "not-lopsided" },
    { "8 4", "approach allies", "allowed" },
    { "4 7", "approach axis", "not-lopsided" },
    { "4 8", "approach axis", "allowed" },
  };

  EACH_ROW (row, rows)
    {
      start ();
      dice ("%s", row->dice);
      choose ("assign:mission-3 rest assign:mission-3 assign:mission-3");
      assert_asked (row->asked);
      assert_refused ("placement:bounce", row->bounce);
    }

  choose ("placement:bounce");
  expect_fight ("territory=axis start=bounce holder=allies unit#=3 team.0.bonus=5");
}

RULE_TEST ("/mustangs/campaign/victories-earn-10-or-5-more")
{
  lay_out_mission ();
  set (3, DOWN);
  set (1, "hits=1");
  play ("end-fight");
  expect_campaign ("allied-points=23 axis-points=1");

  lay_out_mission ();
  set (1, DOWN);
  set (2, "hits=1");
  set (3, DOWN);
  play ("end-fight");
  expect_campaign ("allied-points=13 axis-points=19");
}

RULE_TEST ("/mustangs/campaign/pilots-gain-experience")
{
  static const struct
  {
    const char *quality;
    int missions;
    int kills;
    gboolean scores;
    const char *after;
  } rows[] = {
    { "green", 0, 0, FALSE, "green" },
    { "green", 1, 0, FALSE, "inexperienced" },
    { "inexperienced", 3, 0, FALSE, "inexperienced" },
    { "inexperienced", 4, 0, FALSE, "average" },
    { "green", 0, 0, TRUE, "average" },
    { "average", 9, 0, TRUE, "average" },
    { "average", 0, 1, TRUE, "experienced" },
    { "experienced", 0, 3, TRUE, "experienced" },
    { "experienced", 0, 4, TRUE, "ace" },
    { "ace", 0, 0, FALSE, "ace" },
  };

  EACH_ROW (row, rows)
    {
      lay_out_mission ();
      set_campaign ("line.0.quality=%s line.0.missions=%d line.0.kills=%d", row->quality,
                    row->missions, row->kills);
      set (3, DOWN " last-hit-by=%d", row->scores ? 1 : 2);
      play ("end-fight");
      expect_campaign ("line.0.quality=%s", row->after);
    }
}

RULE_TEST ("/mustangs/campaign/losses")
{
  static const struct
  {
    const char *territory;
    const char *unit;
    const char *pilot;
    const char *aircraft;
  } rows[] = {
    { "allied", DOWN, "lost", "lost" },
    { "allied", DOWN " bailed-out", "ready", "lost" },
    { "neutral", DOWN " bailed-out", "sitting-out", "lost" },
    { "axis", DOWN " bailed-out", "lost", "lost" },
    { "axis", "hits=1", "ready", "sitting-out" },
    { "axis", "", "ready", "ready" },
  };

  EACH_ROW (row, rows)
    {
      lay_out_mission ();
      set_fight ("territory=%s", row->territory);
      set (1, "%s", row->unit);
      play ("end-fight");
      expect_campaign ("line.0.pilot=%s line.0.aircraft=%s", row->pilot, row->aircraft);
    }
}

RULE_TEST ("/mustangs/campaign/a-pilot-flies-any-ready-aircraft-of-his-type")
{
  lay_out_mission ();
  set (1, "hits=1");
  play ("end-fight part");
  choose ("assign:mission-1");
  assert_asked ("assign axis pilot-3");
  dice ("6 5");
  choose ("assign:mission-1 rest");
  expect (1, "pilot=1");
  expect_campaign ("line.0.aircraft=ready line.1.aircraft=sitting-out");
}

RULE_TEST ("/mustangs/campaign/an-umpire-asks-for-a-pilot-without-an-aircraft")
{
  lay_out_mission ();
  lay_out ("campaign", "umpire");
  set (1, "hits=1");
  set (2, "hits=1");
  play ("end-fight part");
  assert_asked ("assign allies pilot-1");
  assert_choices ("rest");
}

RULE_TEST ("/mustangs/campaign/a-borrowed-aircraft-tells-the-enemy-nothing")
{
  g_autoptr (GPtrArray) views = g_ptr_array_new_with_free_func ((GDestroyNotify)g_bytes_unref);

  for (int damaged = 0; damaged <= 1; damaged++)
    {
      lay_out_mission ();
      lay_out ("campaign", "umpire");
      set_campaign ("line.0.aircraft=%s", damaged ? "sitting-out" : "ready");
      set_campaign ("line.0.assignment=0 line.1.assignment=0");
      set_campaign ("line.2.assignment=0 line.3.assignment=0");
      play ("part");
      dice ("6 5");
      choose ("assign:mission-1 rest assign:mission-1 rest");
      assert_asked ("approach allies");

      g_autoptr (SortieGame) view = sortie_game_duplicate (get_game ());

      mustangs_view (view, MUSTANGS_SEAT_AXIS);
      g_ptr_array_add (views, sortie_game_store (view));
    }

  g_assert_true (g_bytes_equal (views->pdata[0], views->pdata[1]));
}

RULE_TEST ("/mustangs/campaign/replacements-come-at-the-end-of-the-day")
{
  lay_out_mission ();
  set_campaign ("line.0.quality=ace line.0.kills=6 line.2.quality=ace");
  set (1, DOWN);
  set (2, "hits=1");
  set (3, DOWN " bailed-out");
  play ("end-fight end-day");
  expect_campaign ("day=2 line.0.pilot=ready line.0.quality=inexperienced line.0.kills=0");
  expect_campaign (
      "line.0.aircraft=ready line.1.aircraft=ready line.2.pilot=ready line.2.quality=ace");
}
