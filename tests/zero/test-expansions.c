/* The Aces and the Trainees and Rookies expansions. The drill's squadron has two Average places. */

#include "support/rule-test.h"

/* Lets a built-in ace or trainee fly one of the drill's aircraft. */
static void
lend (const char *pilot, const char *aircraft)
{
  add_to_drill (pilot);
  reprint (pilot, "aircraft=%s", aircraft);
}

static void
set_up (const char *options, const char *length)
{
  lend ("saburo-sakai", "fighter");
  lend ("chino", "fighter");
  lend ("eguchi", "fighter");
  lend ("kikuchi", "dive-bomber");
  use_options (options);
  new_campaign ("drill", length);
  begin ();
}

RULE_TEST ("/zero/expansions/need-their-options")
{
  set_up ("", "medium");
  assert_absent ("recruit:saburo-sakai:average recruit:chino:average");
  set_up ("aces", "medium");
  assert_offered ("recruit:saburo-sakai:average");
  assert_absent ("recruit:chino:average");
  expect ("campaign", "so=60");
}

/* Z143, ZE28 */
RULE_TEST ("/zero/ace-cards/sakai-takes-an-average-place-for-22")
{
  use_options ("aces");
  new_campaign ("new-georgia-1943", "medium");
  set ("campaign", "so=30");
  begin ();
  assert_absent ("recruit:saburo-sakai:veteran recruit:saburo-sakai:green");
  choose ("recruit:saburo-sakai:average");
  expect ("campaign", "so=8");
  expect ("saburo-sakai", "rank=ace first-rank=average");
  choose ("dismiss:saburo-sakai");
  expect ("campaign", "so=30");
}

RULE_TEST ("/zero/ace-cards/the-price-covers-aircraft-and-skills")
{
  reprint ("fighter", "price=-1,-2,-3");
  set_up ("aces", "medium");
  choose ("recruit:saburo-sakai:average recruit:diver:average done");
  expect ("campaign", "so=38");
  g_assert_true (sortie_pilot_has_skill (get_pilot ("saburo-sakai"), get_card ("eagle-eyes")));
  assert_refused ("promote:saburo-sakai", "top-rank");
}

RULE_TEST ("/zero/ace-cards/replace-their-own-type-in-a-random-squadron")
{
  reprint ("fighter", "price=1,2,3");
  lend ("saburo-sakai", "fighter");
  lend ("toshio-ota", "heavy-bomber");
  reprint ("heavy", "aircraft=fighter");
  reprint ("diver", "aircraft=fighter");
  reprint ("mate", "aircraft=fighter");
  use_options ("aces random-squadron");
  new_campaign ("drill", "medium");
  begin ();

  const char *first = get_campaign ()->squadron->pilots[0]->card->card.term.id;
  const char *second = get_campaign ()->squadron->pilots[1]->card->card.term.id;
  g_autofree char *choices =
      g_strdup_printf ("done exchange:saburo-sakai:%s exchange:saburo-sakai:%s", first, second);

  assert_choices (choices);
  choose ("exchange:saburo-sakai:%s", first);
  assert_asked ("outfit");
  expect ("campaign", "so=48"); /* 60 and 12 for the option, less 22 and one fighter */
  expect ("squadron", "pilots=2");
  g_assert_cmpint (count_told ("pilot-joined", ""), ==, 2);
}

/* Z145 */
RULE_TEST ("/zero/ace-cards/bring-their-events")
{
  add_to_drill ("front-page");
  set_up ("aces", "medium");
  choose ("recruit:lead:average recruit:wing:average done done");
  expect ("campaign", "event-deck=omen");

  set_up ("aces", "medium");
  choose ("recruit:lead:average recruit:saburo-sakai:average done done");
  expect ("campaign", "event-deck=omen,front-page");
}

static void
succeed_with (const char *pilots)
{
  lend ("saburo-sakai", "fighter");
  lend ("toshio-ota", "fighter");
  over_target (pilots);
  add_pilot ("spare");
  set ("mission", "destroyed");
}

/* Z144, ZE29 */
RULE_TEST ("/zero/leadership/splits-the-aces-xp-freely")
{
  succeed_with ("saburo-sakai lead wing");
  begin_at ("experience");
  assert_choices ("pick:lead pick:wing");
  choose ("pick:lead pick:wing");
  expect ("lead", "xp=3");
  expect ("wing", "xp=3");
  expect ("saburo-sakai", "xp=0 rank=ace");

  succeed_with ("saburo-sakai lead wing");
  begin_at ("experience");
  choose ("pick:lead pick:lead");
  expect ("lead", "xp=4");
  expect ("wing", "xp=2");
}

/* Z52 */
RULE_TEST ("/zero/leadership/passes-over-those-who-aborted")
{
  succeed_with ("saburo-sakai lead wing third");
  set ("third", "duty=aborted");
  begin_at ("experience");
  assert_choices ("pick:lead pick:wing");
}

RULE_TEST ("/zero/leadership/comes-before-promotion")
{
  succeed_with ("saburo-sakai lead");
  set ("lead", "rank=newbie xp=1");
  begin_at ("experience");
  expect ("lead", "rank=green xp=0");
}

RULE_TEST ("/zero/leadership/passes-on-what-honorable-earns")
{
  succeed_with ("toshio-ota lead");
  set ("mission", "!destroyed");
  set ("toshio-ota", "area=north spirit-spent=1");

  for (int i = 0; i < 4; i++)
    add_enemy ("gun", "area=north");

  play ("enemy");
  dice ("4 4 4 4");
  pass_until ("halt");
  expect ("toshio-ota", "stress=4 xp=4");

  succeed_with ("toshio-ota lead");
  set ("toshio-ota", "xp=4");
  set ("mission", "!destroyed");
  begin_at ("experience");
  expect ("lead", "xp=6"); /* with 1 each for flying */
}

/* ZR51 */
RULE_TEST ("/zero/leadership/is-lost-on-aces-alone")
{
  succeed_with ("saburo-sakai toshio-ota");
  begin_at ("experience");
  expect ("saburo-sakai", "xp=0");
  expect ("toshio-ota", "xp=0");
  expect ("spare", "xp=0");
}

RULE_TEST ("/zero/ace-cards/earn-every-reward-but-promotion")
{
  succeed_with ("saburo-sakai");
  set ("saburo-sakai", "victories=5");
  begin_at ("experience");
  assert_refused ("promote:saburo-sakai", "top-rank");
  choose ("sharpen-air");
  expect ("saburo-sakai", "air-bonus=1");
}

static void
lose_a_pilot (const char *options, int reinforcements)
{
  lend ("chino", "fighter");
  lend ("eguchi", "fighter");
  lend ("fukui", "fighter");
  lend ("kikuchi", "dive-bomber");
  use_options (options);
  at_dawn ("lead wing kikuchi");
  set ("lead", "standing=lost");
  set ("squadron", "vacancies=1");
  set ("campaign", "reinforcements=%d", reinforcements);
  begin ();
  choose ("down-time");
}

/* Z146, ZR48 */
RULE_TEST ("/zero/trainees/come-by-lot-once-reinforcements-run-out")
{
  lose_a_pilot ("trainees", 0);
  assert_choices ("call-up:fighter decline");
  draws ("eguchi");
  choose ("call-up:fighter");
  expect ("eguchi", "rank=trainee standing=unprepared");
  expect ("squadron", "vacancies=0");
  expect ("campaign", "so=20");
  assert_asked ("repair");

  lose_a_pilot ("trainees", 1);
  assert_asked ("reinforce");
  assert_absent ("recruit:chino:green call-up:fighter");

  lose_a_pilot ("", 0);
  assert_asked ("target");
}

/* Z147, ZR52 */
RULE_TEST ("/zero/trainees/buy-two-cheap-promotions")
{
  static const char *const lengths[] = { "short", "medium", "long" };

  for (int scale = 1; scale <= 3; scale++)
    {
      set_up ("trainees", lengths[scale - 1]);
      choose ("recruit:chino:average recruit:lead:average done");

      int so = get_campaign ()->so;

      choose ("promote:chino");
      expect ("chino", "rank=rookie");
      choose ("promote:chino");
      expect ("chino", "rank=newbie");
      expect ("campaign", "so=%d", so - 2 * scale);
      choose ("promote:chino");
      expect ("campaign", "so=%d", so - 4 * scale);
      choose ("demote:chino demote:chino demote:chino");
      expect ("campaign", "so=%d", so);
      assert_absent ("demote:chino");
    }
}

RULE_TEST ("/zero/trainees/rise-by-experience")
{
  lend ("chino", "fighter");
  reprint ("chino", "training.level.0.xp=2 training.level.1.xp=3");
  over_target ("chino");
  set ("chino", "xp=4");
  begin_at ("experience");
  expect ("chino", "rank=newbie xp=0");
  g_assert_cmpint (count_told ("pilot-promoted", ""), ==, 2);
}

RULE_TEST ("/zero/trainees/some-carry-no-ordnance")
{
  lend ("chino", "fighter");
  reprint ("chino", "training.level.0.no-ordnance training.level.1.no-ordnance=false");
  at_briefing ("chino");
  g_assert_cmpint (sortie_pilot_get_capacity (get_pilot ("chino")), ==, 0);
  set ("chino", "rank=rookie");
  g_assert_cmpint (sortie_pilot_get_capacity (get_pilot ("chino")), ==, 2);
}

/* Z148 */
RULE_TEST ("/zero/trainees/a-place-holds-one-and-pays-or-two")
{
  set_up ("trainees", "medium");
  choose ("recruit:lead:average recruit:chino:average");
  expect ("campaign", "so=66");
  expect ("chino", "rank=trainee");
  assert_offered ("done");
  assert_refused ("recruit:wing:average", "rank-full");

  choose ("recruit:eguchi:average");
  expect ("campaign", "so=60");
  assert_offered ("done");
  assert_refused ("recruit:kikuchi:average", "rank-full");

  choose ("dismiss:chino");
  expect ("campaign", "so=66");
  choose ("dismiss:eguchi");
  expect ("campaign", "so=60");
  assert_refused ("done", "squadron-short");
}

RULE_TEST ("/zero/invariants/catch-ranks-that-a-card-lacks")
{
  static const char *const rows[][2] = {
    { "lead", "rank=ace" },           { "lead", "rank=rookie" },
    { "lead", "shares-place" },       { "lead", "first-rank=trainee" },
    { "saburo-sakai", "rank=green" }, { "saburo-sakai", "first-rank=ace" },
  };

  EACH_ROW (row, rows)
    {
      succeed_with ("lead saburo-sakai");
      set ((*row)[0], "%s", (*row)[1]);
      g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, "rank");
    }
}
