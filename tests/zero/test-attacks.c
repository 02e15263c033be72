/* The flight's attacks on the ground, and who may make them when. The drill's fighters hit with
 * guns on an 8, and its pilots are Slow. */

#include "support/rule-test.h"

RULE_TEST ("/zero/weapons/500-lb-bomb-scores-by-threshold")
{
  static const int rows[][2] = { { 6, 0 }, { 7, 1 }, { 9, 1 }, { 10, 2 } };

  EACH_ROW (row, rows)
    {
      over_target ("lead");
      set ("lead", "weapons=500lb");
      play ("slow");
      dice ("%d", (*row)[0]);
      choose ("bomb:lead:depot");
      expect ("mission", "hits=%d", (*row)[1]);
      expect ("lead", "weapons=");
    }
}

RULE_TEST ("/zero/weapons/four-numbers-give-up-to-four-hits")
{
  static const int rows[][2] = { { 3, 0 }, { 4, 1 }, { 6, 2 }, { 7, 2 },
                                 { 8, 3 }, { 9, 3 }, { 10, 4 } };

  reprint ("depot", "traits=naval");

  EACH_ROW (row, rows)
    {
      over_target ("diver");
      set ("diver", "weapons=fish");
      play ("slow");
      dice ("%d", (*row)[0]);
      choose ("bomb:diver:depot");
      expect ("mission", "hits=%d", (*row)[1]);
    }
}

RULE_TEST ("/zero/strafing/scores-one-hit-at-most")
{
  rate ("lead", "ground=9");
  over_target ("lead");
  play ("slow");
  dice ("10");
  choose ("shoot:lead:depot");
  expect ("mission", "hits=1");
}

RULE_TEST ("/zero/strafing/adds-the-ground-stat-and-ignores-the-load")
{
  rate ("lead", "ground=2 air=-3");
  over_target ("lead");
  set ("lead", "weapons=500lb,drop-tank");
  play ("slow");
  dice ("6");
  choose ("shoot:lead:depot");
  assert_roll ("gun-attack", "total=8 hits=1");
}

RULE_TEST ("/zero/strafing/needs-low-altitude-and-the-same-area")
{
  over_target ("lead wing third");
  set ("wing", "altitude=high");
  set ("third", "area=east-approach");
  add_enemy ("gun", "area=east-approach");
  play ("slow");
  assert_offered ("shoot:lead:depot shoot:third:site-1");
  assert_refused ("shoot:wing:depot", "wrong-altitude");
  assert_refused ("shoot:third:depot", "out-of-range");
  assert_refused ("shoot:lead:site-1", "out-of-range");
}

RULE_TEST ("/zero/strafing/is-not-for-gunners-or-turrets")
{
  over_target ("lead diver heavy");
  play ("slow");
  assert_refused ("shoot:diver:depot", "defensive-guns");
  assert_refused ("shoot:heavy:depot", "defensive-guns");
}

RULE_TEST ("/zero/weapons/roll-one-die-each-and-are-spent")
{
  rate ("diver", "ground=1");
  over_target ("diver");
  set ("diver", "weapons=500lb,500lb,500lb");
  play ("slow");
  dice ("5 9");
  choose ("bomb:diver:depot withhold:500lb done");
  expect ("mission", "hits=2");
  expect ("diver", "weapons=500lb");
  assert_asked ("halt");
}

RULE_TEST ("/zero/weapons/keep-to-their-range")
{
  reprint ("depot", "traits=naval");
  over_target ("lead diver mate");
  set ("lead", "weapons=500lb area=north-approach");
  set ("diver", "weapons=fish area=north-approach");
  set ("mate", "weapons=fish area=north");
  play ("slow");
  assert_refused ("bomb:lead:depot", "out-of-range");
  assert_offered ("bomb:diver:depot");
  assert_refused ("bomb:mate:depot", "out-of-range");
}

RULE_TEST ("/zero/weapons/only-level-bombers-drop-from-high")
{
  over_target ("lead heavy");
  set ("lead", "weapons=500lb altitude=high");
  set ("heavy", "weapons=500lb altitude=high");
  play ("slow");
  assert_refused ("bomb:lead:depot", "wrong-altitude");
  assert_offered ("bomb:heavy:depot");
}

RULE_TEST ("/zero/weapons/torpedoes-stay-low-for-level-bombers")
{
  reprint ("depot", "traits=naval");
  over_target ("lead heavy");
  set ("heavy", "weapons=torpedo altitude=high");
  play ("slow");
  assert_refused ("bomb:heavy:depot", "wrong-altitude");
}

RULE_TEST ("/zero/weapons/never-hit-aircraft")
{
  over_target ("lead");
  set ("lead", "weapons=500lb");
  add_enemy ("hawk", "");
  add_enemy ("goose", "");
  play ("slow");
  assert_offered ("bomb:lead:depot");
  assert_absent ("bomb:lead:bandit-1 bomb:lead:bomber-2");
}

RULE_TEST ("/zero/weapons/soft-bonus-counts-at-sites-and-soft-targets")
{
  static const struct
  {
    const char *traits;
    const char *aim;
    int total;
  } rows[] = { { "", "depot", 6 }, { "", "site-1", 8 }, { "soft", "depot", 8 } };

  EACH_ROW (row, rows)
    {
      reprint ("depot", "traits=%s", row->traits);
      over_target ("lead");
      set ("lead", "weapons=bomblet");
      add_enemy ("gun", "");
      play ("slow");
      dice ("6");
      choose ("bomb:lead:%s", row->aim);
      assert_roll ("weapon-attack", "total=%d", row->total);
    }
}

static void
carry_torpedo (void)
{
  over_target ("lead diver");
  set ("diver", "weapons=torpedo");
  add_enemy ("gun", "");
  play ("slow");
}

RULE_TEST ("/zero/weapons/torpedoes-attack-only-ships-and-their-sites")
{
  carry_torpedo ();
  assert_refused ("bomb:diver:depot", "not-naval");
  assert_refused ("bomb:diver:site-1", "not-naval");

  reprint ("depot", "traits=naval");
  carry_torpedo ();
  assert_offered ("bomb:diver:depot bomb:diver:site-1");
}

RULE_TEST ("/zero/hits/one-kills-a-site-and-none-spill-over")
{
  over_target ("lead");
  set ("lead", "weapons=500lb,500lb");
  add_enemy ("long-gun", "counter=elite");
  add_enemy ("gun", "");
  play ("slow");
  expect ("campaign", "cup#=14");
  dice ("10 10");
  choose ("bomb:lead:site-1 add:500lb done");
  expect ("site-1", "gone");
  expect ("site-2", "!gone");
  expect ("mission", "hits=0");
  expect ("lead", "victories=1");
  expect ("campaign", "cup#=15");
}

RULE_TEST ("/zero/hits/a-targets-surplus-leaves-its-sites-alone")
{
  reprint ("depot", "hits=1 overkill-hits=5");
  over_target ("lead");
  set ("lead", "weapons=500lb,500lb");
  add_enemy ("gun", "");
  play ("slow");
  dice ("10 10");
  choose ("bomb:lead:depot done");
  expect ("mission", "hits=4 destroyed");
  expect ("site-1", "!gone");
  expect ("lead", "victories=2");
}

RULE_TEST ("/zero/hits/add-up-until-the-target-is-destroyed")
{
  reprint ("depot", "hits=3");
  over_target ("lead wing third");
  set ("lead", "weapons=500lb");
  add_enemy ("gun", "");
  play ("slow");
  dice ("10");
  choose ("bomb:lead:depot");
  expect ("mission", "hits=2 !destroyed");
  dice ("8");
  choose ("shoot:wing:depot");
  assert_told ("mission-ended", "object=destroyed");
  assert_not_told ("enemy-destroyed", "");
  expect ("wing", "victories=2");
  expect ("lead", "victories=0");
}

static void
destroy_with_overkill_open (void)
{
  reprint ("depot", "hits=1 overkill-hits=2");
  over_target ("lead wing");
  play ("slow");
  dice ("8");
  choose ("shoot:lead:depot");
  expect ("mission", "destroyed !overkill");
  assert_asked ("attack");
}

RULE_TEST ("/zero/overkill/keeps-the-fight-going-until-it-is-met")
{
  add_effect ("depot", "overkill", "kind=vp amount=2");
  destroy_with_overkill_open ();
  dice ("8");
  choose ("shoot:wing:depot");
  expect ("campaign", "vp=5");
  expect ("wing", "victories=0");
}

RULE_TEST ("/zero/overkill/can-be-given-up")
{
  add_effect ("depot", "overkill", "kind=vp amount=2");
  destroy_with_overkill_open ();
  choose ("head-home");
  expect ("campaign", "vp=3");
}

RULE_TEST ("/zero/mission-end/cannot-be-called-while-the-target-stands")
{
  over_target ("lead");
  play ("slow move");
  assert_absent ("head-home");
  choose ("done");
  assert_absent ("head-home");
}

RULE_TEST ("/zero/objectives/the-last-one-destroys-the-target")
{
  reprint ("depot", "hits=0");
  add_effect ("omen", "over-target", "kind=target-hits amount=2");
  over_target ("lead wing");
  add_enemy ("gun", "objective");
  add_enemy ("gun", "objective");
  add_enemy ("gun", "");
  play ("slow");
  assert_refused ("shoot:lead:depot", "no-hits-rating");
  dice ("8");
  choose ("shoot:lead:site-1");
  expect ("mission", "!destroyed");
  dice ("8");
  choose ("shoot:wing:site-2");
  expect ("campaign", "destroyed-targets=depot");
  expect ("wing", "victories=3");
}

RULE_TEST ("/zero/attacks/one-for-each-pilot-in-any-order")
{
  over_target ("lead wing");
  add_enemy ("gun", "");
  play ("slow");
  dice ("1");
  choose ("shoot:wing:depot");
  assert_refused ("shoot:wing:site-1", "already-acted");
  assert_offered ("shoot:lead:site-1");
}

RULE_TEST ("/zero/attacks/each-speed-has-its-own-step")
{
  rate ("lead", "fast");
  over_target ("lead wing");
  play ("fast slow");
  assert_choices ("done shoot:lead:depot hold:lead");
  assert_refused ("shoot:wing:depot", "wrong-speed");
  choose ("done");
  assert_choices ("done shoot:wing:depot hold:wing");
}

RULE_TEST ("/zero/attacks/are-not-asked-when-nothing-could-matter")
{
  over_target ("lead");
  set ("lead", "area=north weapons=500lb");
  play ("fast slow");
  assert_asked ("halt");
}

RULE_TEST ("/zero/dive/adds-one-in-that-turn-only")
{
  over_target ("diver");
  set ("diver", "altitude=high weapons=500lb,500lb");
  play ("dive slow turn");
  dice ("6");
  choose ("dive:diver bomb:diver:depot withhold:500lb done");
  assert_roll ("weapon-attack", "total=7 hits=1");
  expect ("mission", "turn=2");
  expect ("diver", "altitude=low");
  dice ("6");
  choose ("bomb:diver:depot");
  assert_roll ("weapon-attack", "total=6 hits=0");
}

RULE_TEST ("/zero/dive/is-for-high-dive-bombers")
{
  over_target ("lead diver mate");
  set ("lead", "altitude=high weapons=500lb");
  set ("diver", "altitude=high weapons=500lb");
  set ("mate", "weapons=500lb");
  play ("dive");
  assert_choices ("done dive:diver");
}

RULE_TEST ("/zero/dive/needs-a-bomb-and-something-in-its-reach")
{
  /* Mate can always dive, so that the question is asked. */
  static const struct
  {
    const char *diver;
    const char *enemy;
    gboolean dives;
  } rows[] = {
    { "area=center weapons=500lb", "gun", TRUE },
    { "area=center", "gun", FALSE },
    { "area=center weapons=fish", "gun", FALSE },
    { "area=east-approach weapons=500lb", "gun", TRUE },
    { "area=east-approach weapons=500lb", "hawk", FALSE },
    { "area=east-approach weapons=500lb", "radio", FALSE },
    { "area=north-approach weapons=500lb", "gun", FALSE },
  };

  reprint ("depot", "traits=naval");

  EACH_ROW (row, rows)
    {
      over_target ("diver mate");
      set ("diver", "altitude=high %s", row->diver);
      set ("mate", "altitude=high weapons=500lb");
      add_enemy (row->enemy, "area=east-approach");
      play ("dive");

      if (row->dives)
        assert_offered ("dive:diver");
      else
        assert_refused ("dive:diver", "nothing-to-bomb");
    }
}

RULE_TEST ("/zero/dive/is-for-the-unfit-only-with-spirit-to-attack")
{
  rate ("mate", "spirit=1");
  over_target ("diver mate");
  set ("diver", "altitude=high weapons=500lb stress=9");
  set ("mate", "altitude=high weapons=500lb stress=9");
  play ("dive slow");
  assert_refused ("dive:diver", "unfit");
  dice ("6");
  choose ("dive:mate steady:mate bomb:mate:depot");
  assert_roll ("weapon-attack", "total=7 hits=1");
}

RULE_TEST ("/zero/jettison/makes-an-escort-at-once")
{
  over_target ("lead");
  set ("lead", "weapons=500lb");
  add_enemy ("hawk", "");
  play ("slow");
  assert_refused ("shoot:lead:bandit-1", "is-bomber");
  dice ("8");
  choose ("jettison:lead:500lb shoot:lead:bandit-1");
  assert_roll ("gun-attack", "total=8 hits=1");
}

RULE_TEST ("/zero/jettison/is-open-in-the-other-step-and-the-move")
{
  over_target ("lead");
  set ("lead", "weapons=500lb,drop-tank");
  add_enemy ("hawk", "");
  play ("fast move");
  choose ("jettison:lead:500lb done");
  assert_asked ("move");
  choose ("jettison:lead:drop-tank");
  expect ("lead", "weapons=");
}

RULE_TEST ("/zero/dice/are-ten-sided")
{
  guint seen = 0;

  over_target ("lead");
  play ("slow");

  g_autoptr (SortieGame) start = sortie_game_duplicate (get_game ());

  sortie_game_restore (start, sortie_match_get_history (get_match ())->step.position);

  for (guint64 seed = 0; seed < 200; seed++)
    {
      g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);

      g_assert_true (sortie_match_apply (match, "shoot:lead:depot", SORTIE_ENTRY_ANSWER, NULL));

      const GArray *log = sortie_history_get_last_chapter (sortie_match_get_history (match))->log;

      seen |= 1U << g_array_index (log, SortieEvent, 0).roll->dice[0];
    }

  /* Bits 1 to 10 */
  g_assert_cmphex (seen, ==, 0x7FE);
}

RULE_TEST ("/zero/weapons/a-salvo-is-any-mix-of-those-that-can-be-used")
{
  over_target ("diver");
  set ("diver", "weapons=500lb,bomblet,fish");
  play ("slow");
  choose ("bomb:diver:depot");
  assert_choices ("done withhold:500lb withhold:bomblet");
  choose ("withhold:500lb");
  assert_choices ("done add:500lb");
  dice ("8");
  choose ("done");
  expect ("diver", "weapons=500lb,fish");
}

RULE_TEST ("/zero/overkill/needs-its-number-on-the-card")
{
  reprint ("depot", "hits=1");
  over_target ("lead");
  set ("lead", "weapons=500lb");
  play ("slow");
  dice ("10");
  choose ("bomb:lead:depot");
  assert_told ("target-destroyed", "");
  assert_not_told ("overkill", "");
}

RULE_TEST ("/zero/jettison/waits-for-the-move-while-no-bandit-is-near")
{
  over_target ("lead");
  set ("lead", "weapons=drop-tank");
  add_enemy ("gun", "");
  add_enemy ("hawk", "area=north");
  play ("fast");
  assert_asked ("halt");
}

RULE_TEST ("/zero/weapons/a-salvos-hits-are-counted-as-it-falls-and-scored-once")
{
  rate ("diver", "aggression=0");
  over_target ("diver mate");
  set ("diver", "weapons=500lb,500lb");
  set ("mate", "weapons=500lb");
  play ("slow");
  dice ("10");
  choose ("bomb:diver:depot done roll");
  expect ("mission", "hits=0 salvo-hits=2");
  dice ("7");
  choose ("roll");
  expect ("mission", "hits=3 salvo-hits=0");
  dice ("6");
  choose ("bomb:mate:depot");
  expect ("mission", "hits=3");
}
