/* Several players a side, the radio and the umpire. */
#include "mustangs/drill.h"
#include "mustangs/rolls.h"
#include "mustangs/view.h"

static gboolean
sees (MustangsSeat seat, const char *kind)
{
  return mustangs_seat_sees_event (get_game (), seat, find_told (kind, ""));
}

RULE_TEST ("/mustangs/seats/each-player-flies-a-pair")
{
  set_up ("scenario-one", "multi-player");
  dice ("6 5");
  play ("");
  assert_choices ("players:count-1 players:count-2");
  choose ("players:count-2 add:p-51d add:p-38l add:p-38l add:p-51d done");
  dice ("2 9");
  choose ("add:me-262 add:me-262 add:a6m5a add:a6m5a done");
  expect_fight ("unit.0.seat=allies unit.1.seat=allies-2 unit.2.seat=allies-2 unit.3.seat=allies");
  expect_fight ("unit.5.seat=axis unit.6.seat=axis-2");
  g_assert_cmpint (mustangs_fight_get_holder (mustangs_fight_of (get_game ())), ==,
                   MUSTANGS_SEAT_ALLIES_2);
}

/* Of the eight ways in which three rolls can go, each player wins two, and two are rolled again. */
RULE_TEST ("/mustangs/seats/teammates-have-equal-chances-of-the-marker")
{
  int wins[3] = { 0 };

  for (int way = 0; way < 8; way++)
    {
      gboolean circular = way == 2 || way == 5;

      set_up ("scenario-one", "multi-player larger-games");
      dice ("6 5");
      play ("");
      choose ("players:count-3 pairs:count-3");

      for (int i = 0; i < 6; i++)
        choose ("add:p-51d");

      choose ("done");

      for (int roll = 0; roll < 3; roll++)
        dice ("%s", way & 1 << roll ? "9 2" : "2 9");

      if (circular)
        dice ("9 2 9 2 9 2");

      for (int i = 0; i < 6; i++)
        choose ("add:fw-190d-9");

      choose ("done");
      wins[mustangs_fight_of (get_game ())->teams[MUSTANGS_ALLIES].marker_player] += !circular;
    }

  for (int player = 0; player < 3; player++)
    g_assert_cmpint (wins[player], ==, 2);
}

static void
lay_out_teammates (const char *options)
{
  lay_out ("basic", options);
  set_fight ("team.0.players=2");
  set (2, "seat=allies-2 element=2");
}

RULE_TEST ("/mustangs/seats/teammates-hold-the-marker-in-turn")
{
  lay_out_teammates ("multi-player");
  play ("change change change");
  assert_asked ("sequence allies");
  choose ("pass");
  pass_until ("sequence");
  choose ("pass");
  pass_until ("sequence");
  assert_asked ("sequence allies-2");
}

RULE_TEST ("/mustangs/seats/a-message-gets-through-on-a-tie-and-is-read-in-the-change-phase")
{
  lay_out_teammates ("radio");
  play ("turn");
  dice ("5 5 4 5");
  choose ("send:allies-2:attack:fighter-3");
  assert_asked ("radio allies-2");
  choose ("send:allies:cover-me");
  expect_fight ("phase=change");
  g_assert_cmpint (count_told ("message-received", ""), ==, 1);
  g_assert_nonnull (
      find_told ("message-received", "subject=allies object=attack detail=fighter-3"));
  g_assert_true (sees (MUSTANGS_SEAT_ALLIES_2, "message-received"));
  g_assert_false (sees (MUSTANGS_SEAT_AXIS, "message-received"));
  g_assert_false (sees (MUSTANGS_SEAT_ALLIES, "message-sent"));
}

RULE_TEST ("/mustangs/seats/an-umpire-tells-only-the-target-of-its-hits")
{
  for (int umpired = 0; umpired <= 1; umpired++)
    {
      lay_out ("basic", umpired ? "umpire" : "");
      set (1, COMPLETED);
      play ("fire");
      dice ("4 1");
      choose ("fire:fighter-1:fighter-3");
      g_assert_true (sees (MUSTANGS_SEAT_ALLIES, "fired"));
      g_assert_true (sees (MUSTANGS_SEAT_AXIS, "hit"));
      g_assert_cmpint (sees (MUSTANGS_SEAT_ALLIES, "hit"), ==, !umpired);
      g_assert_cmpint (sees (MUSTANGS_SEAT_AXIS, "fire"), ==, !umpired);
    }
}

static GBytes *
look (gboolean imagines)
{
  g_autoptr (SortieGame) copy = sortie_game_duplicate (get_game ());
  SortieRandom random = { .seed = 7 };

  if (imagines)
    mustangs_imagine (copy, MUSTANGS_SEAT_ALLIES, &random);
  else
    mustangs_view (copy, MUSTANGS_SEAT_ALLIES);

  g_assert_cmpstr (sortie_game_find_flaw (copy), ==, NULL);

  return sortie_game_store (copy);
}

RULE_TEST ("/mustangs/seats/a-view-holds-what-the-seat-knows-and-no-more")
{
  static const struct
  {
    int unit;
    const char *fields;
    gboolean known;
  } rows[] = {
    { 3, "hits=1 damage=0,0,1,0,0,0,0 fires=1 last-hit-by=1", FALSE },
    { 3, "shots=2", FALSE },
    { 3, "quality=ace", FALSE },
    { 3, "tallies=1", FALSE },
    { 2, "tallies=4", FALSE },
    { 1, "tallies=4", TRUE },
    { 2, "hits=1 damage=0,0,1,0,0,0,0", TRUE },
    { 3, "speed=4", TRUE },
    { 3, "maneuver=roll-left", TRUE },
  };

  EACH_ROW (row, rows)
    for (int imagines = 0; imagines <= 1; imagines++)
      {
        lay_out_teammates ("umpire multi-player spotting specific-hits pilot-quality ammunition");
        set (3, "times-fired-at=4");

        g_autoptr (GBytes) before = look (imagines);

        set (row->unit, "%s", row->fields);

        g_autoptr (GBytes) after = look (imagines);

        g_assert_cmpint (g_bytes_equal (before, after), ==, !row->known);
      }
}

RULE_TEST ("/mustangs/seats/odds-under-an-umpire-leave-out-what-is-hidden")
{
  SortieOdds odds;

  lay_out ("basic", "umpire spotting");
  set (1, COMPLETED " tallies=4");
  set (3, "hits=2");
  play ("fire");
  sortie_match_preview (get_match (), (const char *const[]){ "fire:fighter-1:fighter-3", NULL },
                        &odds);
  g_assert_true (mustangs_view_roll (get_game (), MUSTANGS_SEAT_ALLIES, &odds.rolls[0]));
  g_assert_cmpint (sortie_roll_sum_modifiers (&odds.rolls[0]), ==, 2);
  g_assert_cmpint (sortie_roll_sum_opposing_modifiers (&odds.rolls[0]), ==, 4);
}

/* An enemy without ammunition must look like one that holds its fire. */
RULE_TEST ("/mustangs/seats/who-is-asked-gives-nothing-away")
{
  lay_out ("basic", "umpire ammunition");
  set (1, COMPLETED " r=-2 facing=south");
  set (3, COMPLETED " shots=%d", get_unit (3)->fighter->ammunition);
  play ("fire");
  assert_asked ("sequence allies fire");
  choose ("keep hold");
  assert_asked ("fire axis");
  assert_choices ("hold");
}

RULE_TEST ("/mustangs/seats/an-umpire-asks-for-a-shot-by-what-all-can-see")
{
  lay_out ("basic", "umpire spotting");
  set (1, COMPLETED);
  play ("fire");
  assert_asked ("fire allies");
  assert_choices ("hold");

  lay_out ("basic", "umpire spotting");
  set (1, COMPLETED " altitude=0");
  play ("fire");
  assert_asked ("halt");
}

RULE_TEST ("/mustangs/seats/an-umpire-asks-a-seat-to-spot-whatever-its-tallies")
{
  lay_out ("basic", "umpire spotting");
  set (1, "tallies=12");
  set (2, "tallies=12");
  set (3, "tallies=1");
  set (4, "tallies=3");
  play ("spot");
  assert_asked ("spot allies");
  assert_choices ("watch");
  choose ("watch");
  assert_asked ("spot axis");
  assert_choices ("spot:fighter-3:fighter-2");
}

RULE_TEST ("/mustangs/seats/a-wreck-keeps-its-secrets")
{
  lay_out ("basic", "umpire pilot-quality ammunition");
  set (1, COMPLETED);
  set (3, "quality=ace shots=2 hits=3");
  play ("fire");
  dice ("10 1");
  choose ("fire:fighter-1:fighter-3");
  expect (3, "status=eliminated");

  g_autoptr (SortieGame) view = sortie_game_duplicate (get_game ());
  const MustangsUnit *wreck = mustangs_fight_find_unit (mustangs_fight_of (view), 3);

  mustangs_view (view, MUSTANGS_SEAT_ALLIES);
  g_assert_cmpint (wreck->quality, ==, MUSTANGS_QUALITY_AVERAGE);
  g_assert_cmpint (wreck->shots, ==, 0);
  g_assert_cmpint (wreck->hits, ==, 0);
  g_assert_cmpint (wreck->last_hit_by, ==, 1);
  g_bytes_unref (look (TRUE));
}

RULE_TEST ("/mustangs/seats/a-target-knows-that-it-has-no-tally")
{
  SortieRoll roll;

  lay_out ("basic", "umpire spotting pilot-quality");
  set (1, "quality=experienced");
  mustangs_fire_roll (mustangs_fight_of (get_game ()), get_unit (1), get_unit (3), &roll);
  g_assert_true (mustangs_view_roll (get_game (), MUSTANGS_SEAT_AXIS, &roll));
  g_assert_cmpint (sortie_roll_sum_modifiers (&roll), ==, 5 - 3 + 4);
}

RULE_TEST ("/mustangs/seats/undo-does-not-cross-to-the-other-side-of-an-umpire")
{
  for (int umpired = 0; umpired <= 1; umpired++)
    {
      lay_out ("basic", umpired ? "umpire" : "");
      play ("change");
      choose ("keep fly:altitude-3:speed-3");
      g_assert_true (sortie_match_can_undo (get_match ()));
      choose ("fly:altitude-3:speed-3");
      assert_asked ("change axis");
      g_assert_false (sortie_match_can_undo (get_match ()));
      g_assert_cmpint (sortie_match_undo_as (get_match (), MUSTANGS_SEAT_ALLIES, NULL), ==,
                       !umpired);
    }
}
