/* Kamikaze and the Ohka. */

#include "support/rule-test.h"

/* Lead, a kamikaze, dives on the depot. Wing could strafe it, so the player is asked who attacks
 * first. */
static void
plunge (const char *state)
{
  over_target ("lead wing");
  set ("lead", "kamikaze altitude=high %s", state);
  play ("dive fast slow");
  choose ("dive:lead");
}

static void
launch_ohka (const char *rider)
{
  over_target ("heavy");
  set ("heavy", "area=east-approach altitude=high weapons=ohka");

  if (rider != NULL)
    {
      add_pilot (rider);
      set (rider, "duty=riding flew-today");
      set ("heavy", "rider=%s", rider);
    }
}

RULE_TEST ("/zero/kamikaze/loses-his-stress-and-carries-one-more")
{
  at_briefing ("lead wing");
  set ("lead", "stress=7");
  begin ();
  choose ("assign:lead load:lead:500lb load:lead:500lb");
  assert_refused ("load:lead:500lb", "too-heavy");
  choose ("kamikaze:lead load:lead:500lb");
  assert_refused ("load:lead:500lb", "too-heavy");
  assert_refused ("spare:lead", "too-heavy");
  choose ("done");
  expect ("lead", "stress=0 weapons#=3");
}

RULE_TEST ("/zero/kamikaze/must-be-assigned-and-allowed-by-the-campaign")
{
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead");
  assert_offered ("kamikaze:lead");
  assert_absent ("kamikaze:wing");

  reprint ("drill", "!kamikaze");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead");
  assert_absent ("kamikaze:lead");
}

RULE_TEST ("/zero/kamikaze/checks-only-a-damaged-counter")
{
  at_briefing ("lead wing");
  set ("lead", "maintenance=2 minor-damage damaged");
  begin ();
  dice ("5");
  choose ("assign:lead kamikaze:lead done");
  assert_roll ("pre-flight", "with=damaged");
}

RULE_TEST ("/zero/kamikaze/minor-damage-does-not-add-up")
{
  over_target ("lead");
  set ("lead", "kamikaze minor-damage");
  add_enemy ("gun", "");
  play ("enemy");
  dice ("6");
  choose ("decline");
  expect ("lead", "!damaged stress=1");
}

RULE_TEST ("/zero/kamikaze/needs-nine-and-dies-either-way")
{
  for (int hits = 0; hits <= 1; hits++)
    {
      plunge ("");
      dice ("%d", 7 + hits);
      choose ("strike:lead:depot");
      expect ("mission", "hits=%d", hits);
      expect ("lead", "standing=sacrificed");
    }
}

RULE_TEST ("/zero/kamikaze/uses-his-better-stat-or-none")
{
  static const int rows[][3] = { { 3, 1, 3 }, { -1, 2, 2 }, { -1, -2, 0 } };

  EACH_ROW (row, rows)
    {
      rate ("lead", "air=%d ground=%d", (*row)[0], (*row)[1]);
      plunge ("weapons=500lb");
      dice ("2");
      choose ("strike:lead:depot");
      assert_roll ("kamikaze", "total=%d", 2 + 1 + (*row)[2]);
    }
}

RULE_TEST ("/zero/kamikaze/gains-two-for-each-earlier-turn-in-the-center")
{
  over_target ("lead wing");
  set ("wing", "area=north");
  set ("lead", "kamikaze altitude=high area=north-approach");
  set ("mission", "turn=0");
  play ("turn");
  choose ("move:lead:center done");
  choose ("done done");
  choose ("done done");
  expect ("mission", "turn=4");
  dice ("4");
  choose ("dive:lead");
  assert_roll ("kamikaze", "total=9 hits=1");
}

RULE_TEST ("/zero/kamikaze/is-hindered-when-damaged-or-unfit")
{
  static const struct
  {
    const char *state;
    int total;
  } rows[] = { { "maintenance=2 minor-damage", 7 },
               { "damaged", 6 },
               { "stress=5", 5 },
               { "stress=9", 4 },
               { "stress=9 damaged", 3 } };

  rate ("lead", "ground=4 shaken.ground=2");

  EACH_ROW (row, rows)
    {
      plunge (row->state);
      dice ("2");
      choose ("strike:lead:depot");
      assert_roll ("kamikaze", "total=%d", row->total);
    }
}

RULE_TEST ("/zero/kamikaze/adds-the-most-of-each-usable-weapon")
{
  reprint ("depot", "hits=20");
  plunge ("weapons=500lb,500lb,500lb,500lb");
  dice ("8");
  choose ("strike:lead:depot");
  expect ("mission", "hits=9");

  plunge ("weapons=500lb,fish,drop-tank");
  dice ("8");
  choose ("strike:lead:depot");
  expect ("mission", "hits=3");
}

RULE_TEST ("/zero/kamikaze/has-aggression-but-no-spirit-for-the-strike")
{
  rate ("lead", "spirit=1 aggression=1");
  plunge ("");
  choose ("strike:lead:depot");
  assert_choices ("roll aggression");

  rate ("lead", "spirit=0 shaken.aggression=0");
  plunge ("stress=9");
  choose ("strike:lead:depot");
  assert_choices ("roll aggression");
}

RULE_TEST ("/zero/kamikaze/dives-from-high-over-the-center-and-must-strike")
{
  over_target ("lead wing third fourth");
  set ("lead", "kamikaze altitude=high");
  set ("wing", "kamikaze altitude=high area=north-approach");
  set ("third", "kamikaze");
  play ("dive slow");
  assert_choices ("done dive:lead");
  assert_refused ("dive:wing", "not-in-center");
  choose ("dive:lead");
  assert_refused ("done", "must-strike");
  assert_refused ("strike:third:depot", "not-diving");
}

RULE_TEST ("/zero/kamikaze/makes-no-other-attack")
{
  over_target ("lead wing");
  set ("lead", "kamikaze weapons=500lb");
  add_enemy ("gun", "");
  add_enemy ("hawk", "");
  play ("slow enemy");
  assert_refused ("bomb:lead:depot", "is-kamikaze");
  assert_refused ("shoot:lead:site-1", "is-kamikaze");
  assert_refused ("shoot:lead:bandit-2", "is-kamikaze");
  choose ("done resolve:site-1");
  assert_refused ("bomb:lead:site-1", "is-kamikaze");

  over_target ("lead");
  set ("lead", "kamikaze");
  add_foe ("lead", "hawk", "tailing");
  play ("slow");
  dice ("5");
  choose ("maneuver:lead:cruise");
  assert_asked ("halt");
}

RULE_TEST ("/zero/kamikaze/keeps-only-a-negative-air-stat")
{
  static const int rows[][2] = { { 2, 0 }, { -2, -2 } };

  EACH_ROW (row, rows)
    {
      rate ("heavy", "air=%d", (*row)[0]);
      over_target ("heavy");
      set ("heavy", "kamikaze");
      add_enemy ("hawk", "");
      dice ("5 1");
      play ("enemy");
      choose ("decline");
      assert_roll ("defensive-fire", "total=%d", 5 + (*row)[1]);
      assert_roll ("bandit-attack", "total=%d", 1 - (*row)[1]);
    }
}

RULE_TEST ("/zero/kamikaze/who-comes-home-gets-his-stress-back")
{
  at_briefing ("lead wing");
  set ("lead", "stress=3");
  begin ();
  choose ("assign:lead kamikaze:lead done");
  pass_until ("rest");
  expect ("lead", "stress=3 standing=ready");
}

RULE_TEST ("/zero/kamikaze/is-replaced-and-spoils-no-experience")
{
  reprint ("depot", "hits=1");
  plunge ("");
  dice ("8");
  choose ("strike:lead:depot");
  expect ("wing", "xp=2");
  assert_asked ("reinforce");
}

RULE_TEST ("/zero/ohka/costs-four-at-each-loading")
{
  at_briefing ("heavy wing");
  begin ();
  choose ("assign:heavy load:heavy:ohka");
  assert_refused ("load:heavy:500lb", "too-heavy");
  choose ("done");
  expect ("campaign", "so=16");
  pass_until ("repair");
  expect ("heavy", "weapons=");
  choose ("service:heavy");
  pass_until ("target");
  fly ("bridge");
  choose ("assign:heavy load:heavy:ohka done");
  expect ("campaign", "so=12");
}

RULE_TEST ("/zero/ohka/is-carried-by-the-betty-alone")
{
  SortieCardList aircraft = sortie_content_list (cards_get_all (), &sortie_aircraft_cards);

  for (int i = 0; i < aircraft.n_cards; i++)
    {
      const SortieAircraftCard *type = aircraft.cards[i];

      if (type->card.built_in)
        g_assert_cmpint (sortie_cards_contain (type->weapons, type->n_weapons, get_card ("ohka")),
                         ==, type == get_card ("g4m"));
    }
}

RULE_TEST ("/zero/ohka/its-rider-is-outside-the-aircraft-limit")
{
  reprint ("depot", "aircraft=1");
  at_briefing ("heavy lead wing");
  begin ();
  choose ("assign:heavy");
  assert_absent ("ride:lead:heavy");
  choose ("load:heavy:ohka ride:lead:heavy");
  assert_refused ("ride:wing:heavy", "has-rider");
  choose ("done");
  expect ("lead", "duty=riding flew-today");
}

RULE_TEST ("/zero/ohka/scores-three-or-four-hits")
{
  static const int rows[][2] = { { 6, 0 }, { 7, 3 }, { 8, 4 } };

  rate ("heavy", "ground=1 air=3");

  EACH_ROW (row, rows)
    {
      launch_ohka (NULL);
      play ("slow");
      dice ("%d", (*row)[0] - 1);
      choose ("bomb:heavy:depot");
      expect ("mission", "hits=%d", (*row)[1]);
      expect ("heavy", "standing=ready");
    }
}

RULE_TEST ("/zero/ohka/is-launched-from-high-at-range-one")
{
  static const char *const rows[][2] = { { "area=center", "out-of-range" },
                                         { "area=east", "out-of-range" },
                                         { "altitude=low", "wrong-altitude" } };

  EACH_ROW (row, rows)
    {
      launch_ohka (NULL);
      set ("heavy", "%s", (*row)[0]);
      add_pilot ("lead");
      set ("lead", "duty=flying altitude=low");
      play ("slow");
      assert_refused ("bomb:heavy:depot", (*row)[1]);
    }
}

RULE_TEST ("/zero/ohka/its-rider-aims-takes-the-credit-and-dies")
{
  reprint ("depot", "hits=3");
  rate ("lead", "air=2 ground=1 aggression=1 spirit=1");
  rate ("heavy", "ground=-3");
  launch_ohka ("lead");
  play ("slow");
  choose ("bomb:heavy:depot");
  assert_choices ("roll aggression");
  dice ("4 1");
  choose ("aggression");
  assert_roll ("weapon-attack", "total=7 hits=3");
  expect ("lead", "standing=sacrificed victories=2");
  expect ("heavy", "victories=0 xp=2");
}

RULE_TEST ("/zero/ohka/its-rider-is-lost-on-a-miss-too")
{
  launch_ohka ("lead");
  play ("slow");
  dice ("6");
  choose ("bomb:heavy:depot");
  expect ("mission", "hits=0");
  expect ("lead", "standing=sacrificed victories=0");
  expect ("heavy", "standing=ready weapons=");
}

RULE_TEST ("/zero/ohka/its-rider-goes-down-with-the-bomber")
{
  launch_ohka ("lead");
  add_enemy ("gun", "area=east-approach");
  play ("enemy");
  dice ("10");
  choose ("decline");
  expect ("lead", "standing=lost");
  expect ("squadron", "vacancies=2");
}

RULE_TEST ("/zero/ohka/is-not-jettisoned-with-its-rider")
{
  launch_ohka ("lead");
  play ("move");
  assert_refused ("jettison:heavy:ohka", "has-rider");
  pass_until ("repair");
  expect ("lead", "standing=ready maintenance=0");
}

RULE_TEST ("/zero/kamikaze/is-no-escort")
{
  over_target ("lead wing");
  set ("lead", "kamikaze");
  add_enemy ("hawk", "");
  play ("engage");
  assert_refused ("engage:lead:bandit-1", "is-kamikaze");
  choose ("done");
  expect ("lead", "foe=1");
}

RULE_TEST ("/zero/kamikaze/needs-a-target-with-hits")
{
  reprint ("depot", "hits=0");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead");
  assert_refused ("kamikaze:lead", "no-hits-rating");
}

RULE_TEST ("/zero/kamikaze/keeps-his-aggression-in-a-dogfight")
{
  rate ("lead", "air=3 aggression=1");
  over_target ("lead");
  set ("lead", "kamikaze");
  add_foe ("lead", "hawk", "neutral");
  play ("slow");
  dice ("2 5");
  choose ("maneuver:lead:weave aggression");
  assert_roll ("maneuver", "total=6 outcome=gain-1");
  expect ("lead", "stress=1");
}

RULE_TEST ("/zero/kamikaze/who-turns-fast-after-his-dive-still-strikes")
{
  rate ("lead", "fast spirit=1");
  plunge ("stress=5");
  choose ("steady:lead");
  expect ("campaign", "phase=slow");
  assert_refused ("done", "must-strike");
  dice ("8");
  choose ("strike:lead:depot");
  expect ("mission", "hits=1");
}
