/* Appendix B. The prices of the options and the rescue numbers are those of the built-in charts. */

#include "core/view.h"
#include "leader/duel.h"
#include "support/mistakes.h"
#include "support/rule-test.h"

static void
assert_asks (const char *question, SortieSide side)
{
  assert_asked (question);
  g_assert_cmpint (sortie_match_get_question (get_match ())->seat, ==, side);
}

static void
at_first_dawn (void)
{
  use_drill ("duel-drill");
  at_dawn ("lead diver");
  sortie_squadron_add (get_campaign ()->other->squadron, get_card ("yank"), SORTIE_RANK_SKILLED);
  sortie_squadron_add (get_campaign ()->other->squadron, get_card ("kiwi"), SORTIE_RANK_AVERAGE);
}

/* The day's first mission is that of @side, against the depot. The other side takes down time. */
static void
start_mission (SortieSide side)
{
  at_first_dawn ();
  begin ();

  for (SortieSide chooser = 0; chooser < SORTIE_N_SIDES; chooser++)
    if (chooser == side)
      fly ("depot");
    else
      choose ("down-time");
}

/* In the first turn, with both pilots of @side Low in the center. */
static void
attack_as (SortieSide side)
{
  const char *event = side == SORTIE_SIDE_JAPAN ? "omen" : "portent";

  start_mission (side);
  pass_until ("flight");
  lay_out_again ();
  drop_steps_before ("engage");
  set ("campaign", "phase=arrival");
  set ("mission", "turn=1 events=%s,%s", event, event);

  SORTIE_EACH_PILOT (pilot, get_campaign ())
    set (pilot->card->card.term.id, "duty=flying flew-today area=center altitude=low");
}

static int
count_enemies_in (SortieArea area)
{
  int count = 0;

  SORTIE_EACH_ENEMY (enemy, get_campaign ()->mission)
    count += enemy->area == area;

  return count;
}

RULE_TEST ("/zero/two-players/each-side-has-double-so-and-its-own-cards")
{
  use_options ("high-stress");
  new_campaign ("duel-drill", "short");

  int so = 2 * 10
           - cards_get_rules ()->price_option (get_game ()->content, SORTIE_LENGTH_SHORT,
                                               SORTIE_OPTION_HIGH_STRESS);

  expect ("campaign", "side=japan so=%d event-deck=omen cup#=15", so);
  expect ("waiting-campaign", "side=allies so=%d event-deck=portent cup#=9", so);
  begin ();
  assert_asks ("squadron", SORTIE_SIDE_JAPAN);
  assert_absent ("recruit:yank:average");
  choose ("recruit:lead:average recruit:wing:average done done");
  assert_asks ("squadron", SORTIE_SIDE_ALLIES);
  assert_choices ("recruit:yank:average recruit:kiwi:average recruit:aussie:average");
}

RULE_TEST ("/zero/two-players/targets-are-secret-until-both-have-chosen")
{
  at_first_dawn ();
  begin ();
  fly ("depot");
  assert_asks ("target", SORTIE_SIDE_ALLIES);
  assert_not_told ("target-chosen", "");

  g_autoptr (SortieGame) theirs = sortie_game_duplicate (get_game ());
  g_autoptr (SortieGame) ours = sortie_game_duplicate (get_game ());
  SortieEvent drawn = { sortie_ref_word (&sortie_events, SORTIE_EVENT_TARGET_DRAWN),
                        sortie_ref_card (get_card ("depot")), sortie_side_ref (SORTIE_SIDE_JAPAN) };

  sortie_view_hide (theirs, 1U << SORTIE_SIDE_ALLIES);
  sortie_view_hide (ours, 1U << SORTIE_SIDE_JAPAN);
  g_assert_cmpint (sortie_duel_get_campaign (theirs, SORTIE_SIDE_JAPAN)->n_targets, ==, 0);
  g_assert_cmpint (sortie_duel_get_campaign (theirs, SORTIE_SIDE_JAPAN)->target_deck.n_cards, ==,
                   4);
  g_assert_cmpint (sortie_duel_get_campaign (ours, SORTIE_SIDE_JAPAN)->n_targets, ==, 1);
  assert_told ("target-drawn", "subject=depot object=japan");
  g_assert_true (sortie_view_shows_event (get_game (), 1U << SORTIE_SIDE_JAPAN, &drawn));
  g_assert_false (sortie_view_shows_event (get_game (), 1U << SORTIE_SIDE_ALLIES, &drawn));

  fly ("bridge");
  assert_order ("target-chosen target-chosen mission-began");
}

RULE_TEST ("/zero/two-players/down-time-and-scrambles-wait-for-the-reveal")
{
  at_first_dawn ();
  begin ();
  choose ("down-time");
  assert_not_told ("down-time", "");
  draws ("alarm");
  choose ("draw");
  assert_told ("down-time", "");
  expect ("mission", "target=alarm order=primary");
  expect ("campaign", "side=allies");
}

RULE_TEST ("/zero/two-players/japan-flies-first-and-secondaries-follow-both-primaries")
{
  static const char *const missions[][3] = {
    { "japan", "depot", "lead" },
    { "allies", "bridge", "yank" },
    { "japan", "outpost", "diver" },
    { "allies", "outpost", "kiwi" },
  };

  at_first_dawn ();
  add_pilot ("wing");
  sortie_squadron_add (get_campaign ()->other->squadron, get_card ("aussie"), SORTIE_RANK_AVERAGE);
  begin ();
  draws ("outpost depot");
  choose ("draw draw fly:depot fly:outpost");
  draws ("outpost bridge");
  choose ("draw draw fly:bridge fly:outpost");

  for (gsize i = 0; i < G_N_ELEMENTS (missions); i++)
    {
      pass_until ("flight");
      expect ("campaign", "side=%s", missions[i][0]);
      expect ("mission", "target=%s", missions[i][1]);
      choose ("assign:%s done abort-all", missions[i][2]);
    }

  pass_until ("target");
  expect ("campaign", "side=japan day=2");
  expect ("waiting-campaign", "day=2");
}

RULE_TEST ("/zero/two-players/defender-arranges-sites-within-the-quotas")
{
  reprint ("depot", "sites.center=1 sites.approach=1");
  at_first_dawn ();
  begin ();
  fly ("depot");
  draws ("elite blank plain plain plain");
  choose ("down-time");
  assert_asks ("arrange", SORTIE_SIDE_ALLIES);
  assert_refused ("station:site-1:center", "area-full");
  choose ("swap:site-1:site-4 station:site-4:east-approach done");
  expect ("site-1", "area=center");
  expect ("site-4", "area=east-approach");
  assert_asks ("ploy", SORTIE_SIDE_JAPAN);
}

/* The example at the placing of bandits. */
RULE_TEST ("/zero/two-players/eight-draws-with-three-blanks-leave-five-bandits-two-an-area")
{
  reprint ("depot", "bandits.approach=2");
  reprint ("blank", "copies=3");
  start_mission (SORTIE_SIDE_JAPAN);
  choose ("done done assign:lead done done");
  draws ("plain plain plain blank plain blank plain blank");
  choose ("done");
  assert_asks ("arrange", SORTIE_SIDE_ALLIES);
  expect ("mission", "enemy#=5");
  assert_refused ("station:bandit-3:north-approach", "area-full");
  assert_refused ("station:bandit-3:center", "area-full");
  choose ("station:bandit-3:south-approach");
  assert_refused ("station:bandit-5:south-approach", "area-full");
  g_assert_cmpint (count_enemies_in (SORTIE_AREA_SOUTH_APPROACH), ==, 2);
}

RULE_TEST ("/zero/two-players/both-buy-pre-flight-options-before-the-flight")
{
  start_mission (SORTIE_SIDE_JAPAN);
  assert_choices ("done use:extra-aircraft");
  choose ("use:extra-aircraft");
  assert_asks ("ploy", SORTIE_SIDE_ALLIES);
  draws ("plain");
  choose ("use:extra-site use:extra-bandit use:extra-bandit");
  assert_refused ("use:extra-bandit", "ploy-limit");
  choose ("done");
  assert_asks ("flight", SORTIE_SIDE_JAPAN);
  g_assert_cmpint (sortie_match_get_question (get_match ())->amount, ==, 6 + 1);
  expect ("campaign", "so=17");
  expect ("waiting-campaign", "so=17");
  choose ("assign:lead done done");
  draws ("plain plain");
  choose ("done");
  g_assert_cmpint (count_enemies_in (SORTIE_AREA_CENTER), ==, 3);
}

RULE_TEST ("/zero/two-players/flight-options-follow-intel-and-the-event")
{
  reprint ("depot", "bandits.center=1");
  add_effect ("duel-drill", "intel.0", "kind=bandits amount=-1");
  start_mission (SORTIE_SIDE_JAPAN);
  choose ("done done assign:lead done done");
  draws ("plain");
  choose ("done");
  assert_asks ("ploy", SORTIE_SIDE_JAPAN);
  assert_order ("enemy-placed enemy-removed event-drawn");
  choose ("done");
  assert_asks ("ploy", SORTIE_SIDE_ALLIES);
}

RULE_TEST ("/zero/two-players/attacker-buys-removals-and-fewer-hits")
{
  attack_as (SORTIE_SIDE_JAPAN);
  add_enemy ("gun", "");
  add_enemy ("hawk", "");
  add_enemy ("hawk", "objective");
  set ("campaign", "so=8");
  play ("ploys");
  assert_choices ("done use:remove-site:site-1 use:remove-bandit:bandit-2 use:weak-spot");
  choose ("use:weak-spot use:remove-site:site-1 use:remove-bandit:bandit-2");
  assert_asked ("halt");
  expect ("campaign", "so=1");
  expect ("site-1", "gone");
  expect ("bandit-2", "gone");
  g_assert_cmpint (sortie_mission_get_hits_needed (get_campaign ()->mission), ==, 6 - 1);
}

RULE_TEST ("/zero/two-players/defender-buys-control-stress-and-fewer-turns")
{
  attack_as (SORTIE_SIDE_JAPAN);
  add_enemy ("hawk", "");
  sortie_game_queue_about (get_game (), sortie_kind_find_word (get_game ()->rules->steps, "ploys"),
                           SORTIE_NOTHING, SORTIE_NOTHING, TRUE);
  begin ();
  assert_asks ("ploy", SORTIE_SIDE_ALLIES);
  choose ("use:control:bandit-1 use:shorten use:harass:diver");
  expect ("bandit-1", "controlled");
  expect ("diver", "stress=1");
  expect ("waiting-campaign", "so=14");
  expect ("campaign", "so=20");
  g_assert_cmpint (sortie_mission_get_turns (get_campaign ()->mission), ==, 5 - 1);
}

RULE_TEST ("/zero/two-players/attacker-engages-between-the-dive-and-the-fast-attacks")
{
  attack_as (SORTIE_SIDE_JAPAN);
  set ("diver", "altitude=high weapons=500lb");
  add_enemy ("hawk", "");
  play ("turn");
  choose ("dive:diver");
  assert_asks ("engage", SORTIE_SIDE_JAPAN);
  assert_choices ("done engage:lead:bandit-1");
  expect ("campaign", "phase=dive");
}

RULE_TEST ("/zero/two-players/defender-aims-sites-and-only-his-own-bandits")
{
  attack_as (SORTIE_SIDE_JAPAN);
  set ("diver", "area=north-approach");
  add_enemy ("long-gun", "");
  add_enemy ("hawk", "controlled");
  add_enemy ("hawk", "");
  play ("enemy");
  assert_asks ("aim", SORTIE_SIDE_ALLIES);
  assert_choices ("aim:site-1:lead aim:site-1:diver aim:bandit-2:lead resolve:bandit-3");
  choose ("aim:site-1:diver decline");
  assert_asks ("evade", SORTIE_SIDE_JAPAN);
  dice ("4");
  choose ("decline");
  expect ("diver", "stress=1");
}

RULE_TEST ("/zero/two-players/defender-chooses-a-controlled-bandits-maneuver")
{
  attack_as (SORTIE_SIDE_JAPAN);
  add_foe ("lead", "hawk", "tailing");
  set ("bandit-1", "controlled");
  play ("enemy");
  assert_asks ("steer", SORTIE_SIDE_ALLIES);
  assert_absent ("steer:bandit-1:aim");
  dice ("9");
  choose ("steer:bandit-1:weave");
  assert_not_told ("bandit-choice", "");
  expect ("lead", "position=neutral");
}

RULE_TEST ("/zero/two-players/controlled-bandits-move-and-engage-as-the-defender-likes")
{
  attack_as (SORTIE_SIDE_JAPAN);
  set ("diver", "area=north-approach");
  add_foe ("lead", "hawk", "neutral");
  add_enemy ("hawk", "");
  set ("bandit-1", "controlled");
  play ("direct move-bandits pounce");
  assert_asks ("direct", SORTIE_SIDE_ALLIES);
  assert_absent ("station:bandit-2:north-approach station:bandit-1:north");
  choose ("station:bandit-1:north-approach");
  expect ("lead", "foe=0");
  assert_choices ("done pounce:bandit-1:diver");
  choose ("pounce:bandit-1:diver");
  expect ("diver", "foe=1");
}

RULE_TEST ("/zero/two-players/attacker-may-leave-after-any-turn")
{
  attack_as (SORTIE_SIDE_JAPAN);
  play ("open-moves");
  choose ("head-home");
  assert_told ("mission-ended", "object=survived");

  use_drill ("drill");
  over_target ("lead");
  play ("open-moves");
  assert_absent ("head-home");
}

static void
shoot_down (const char *pilot)
{
  add_enemy ("gun", "");
  play ("enemy");
  choose ("aim:site-1:%s decline", pilot);
  dice ("10");
  choose ("decline");
  lay_out_again ();
}

RULE_TEST ("/zero/two-players/only-the-allies-search-for-their-pilots")
{
  static const struct
  {
    int die;
    const char *pilot;
  } rows[] = { { 5, "standing=missing" },
               { 6, "standing=ready stress=5" },
               { 9, "standing=ready stress=3" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      attack_as (SORTIE_SIDE_ALLIES);
      shoot_down ("kiwi");
      dice ("%d", rows[i].die);
      begin_at ("rescue");
      expect ("kiwi", "%s", rows[i].pilot);
      expect ("squadron", "vacancies=%d", i == 0);
    }

  attack_as (SORTIE_SIDE_JAPAN);
  shoot_down ("diver");
  begin_at ("home-bound");
  expect ("diver", "standing=lost");
  assert_not_told ("rescue", "");
}

RULE_TEST ("/zero/two-players/with-two-pilots-down-the-player-says-who-is-searched-for-first")
{
  add_to_drill ("chino");
  reprint ("chino", "aircraft=wildcat");
  attack_as (SORTIE_SIDE_ALLIES);
  sortie_squadron_add (get_campaign ()->squadron, get_card ("chino"), SORTIE_RANK_AVERAGE);
  set ("chino", "duty=flying flew-today area=center altitude=low weapons=bomblet");
  set ("yank", "duty=down standing=missing lost-in=enemy");
  set ("kiwi", "duty=down standing=missing lost-in=enemy");
  set ("squadron", "vacancies=2");
  begin_at ("rescue");
  assert_choices ("roll expend:chino:bomblet pick:kiwi");

  dice ("5 5");
  choose ("pick:kiwi expend:chino:bomblet");
  assert_told ("rescue", "against=kiwi outcome=rescued-under-fire");
  assert_told ("rescue", "against=yank total=5 outcome=missing");
  expect ("kiwi", "standing=ready");
  expect ("yank", "standing=missing");
  expect ("squadron", "vacancies=1");
}

RULE_TEST ("/zero/two-players/allied-flight-leader-shares-his-awareness")
{
  rate ("yank", "awareness=1");
  start_mission (SORTIE_SIDE_ALLIES);
  choose ("done done assign:kiwi assign:yank done");
  assert_told ("appointed", "subject=yank");

  attack_as (SORTIE_SIDE_ALLIES);
  set ("yank", "leads");
  play ("fast");
  dice ("1");
  choose ("shoot:kiwi:depot");
  assert_told ("awareness", "subject=yank amount=-1");
}

RULE_TEST ("/zero/two-players/a-trainee-does-not-lead-his-seniors")
{
  add_to_drill ("chino");
  reprint ("chino", "aircraft=wildcat");
  use_options ("trainees");
  at_first_dawn ();
  sortie_squadron_add (get_campaign ()->other->squadron, get_card ("chino"), SORTIE_RANK_TRAINEE);
  begin ();
  choose ("down-time");
  fly ("depot");
  choose ("done done assign:chino assign:kiwi done");
  assert_told ("appointed", "subject=kiwi");
}

RULE_TEST ("/zero/two-players/a-bought-place-left-empty-is-not-one-aircraft-fewer")
{
  static const struct
  {
    const char *flight;
    int vp;
  } rows[] = { { "assign:lead assign:diver", 3 }, { "assign:lead", 3 + 1 } };

  reprint ("depot", "aircraft=2");
  use_options ("one-less-one-more");

  EACH_ROW (row, rows)
    {
      start_mission (SORTIE_SIDE_JAPAN);
      choose ("use:extra-aircraft done %s done", row->flight);
      lay_out_again ();
      set ("mission", "destroyed");
      begin_at ("home-bound");
      expect ("campaign", "vp=%d", row->vp);
    }
}

RULE_TEST ("/zero/two-players/only-japan-has-kamikazes-and-pays-for-them")
{
  use_options ("kamikaze");
  start_mission (SORTIE_SIDE_ALLIES);
  choose ("done done assign:yank");
  assert_absent ("kamikaze:yank");

  start_mission (SORTIE_SIDE_JAPAN);
  choose ("done done assign:lead kamikaze:lead");

  at_first_dawn ();
  begin ();
  choose ("down-time down-time down-time down-time");
  expect ("campaign", "side=japan vp=-2");
  expect ("waiting-campaign", "vp=0");
}

RULE_TEST ("/zero/two-players/an-attacker-who-leaves-early-must-still-fly-out")
{
  use_options ("flying-out");
  attack_as (SORTIE_SIDE_JAPAN);
  play ("open-moves");
  choose ("head-home");
  assert_told ("flying-out", "");
  assert_not_told ("mission-ended", "");
  assert_asks ("move", SORTIE_SIDE_JAPAN);
  assert_absent ("head-home");
}

RULE_TEST ("/zero/two-players/gung-ho-works-like-samurai-spirit")
{
  rate ("kiwi", "spirit=1");
  attack_as (SORTIE_SIDE_ALLIES);
  play ("slow");
  choose ("shoot:kiwi:depot spirit");
  assert_roll ("gun-attack", "total=10");
  expect ("kiwi", "spirit-spent=1");
}

/* A mission against the depot ends, with the destruction effects of a built-in target: one of
 * table 1B for the Allies, or of table 1A for Japan. */
static void
end_mission_like (const char *id, gboolean destroyed)
{
  SortieTargetCard *depot = get_card ("depot");
  const SortieTargetCard *printed = get_card (id);

  depot->duel_reward = printed->duel_reward;
  depot->duel_penalty = printed->duel_penalty;
  attack_as (sortie_card_serves (&printed->card, SORTIE_SIDE_JAPAN) ? SORTIE_SIDE_JAPAN
                                                                    : SORTIE_SIDE_ALLIES);
  set ("mission", destroyed ? "destroyed hits=6" : "hits=0");
  begin_at ("home-bound");
  pass_until ("target");
}

RULE_TEST ("/zero/two-players/tables-1a-and-1b-take-points-at-once")
{
  static const struct
  {
    const char *target;
    gboolean destroyed;
    const char *japan;
    const char *allies;
  } rows[] = {
    { "shore-batteries", TRUE, "vp=3 so=20", "vp=0 so=20" },
    { "carrier-defense-high", TRUE, "vp=3", "vp=-1" },
    { "carrier-defense-low", TRUE, "vp=3", "vp=-2" },
    { "carrier-defense-low", FALSE, "vp=-1", "vp=0" },
    { "airfield-defense-low", TRUE, "vp=3", "vp=-1" },
    { "airfield-defense-high", TRUE, "vp=3", "vp=-2" },
    { "airfield-defense-high", FALSE, "so=19", "so=20" },
    { "airplane-park", TRUE, "so=20", "so=19" },
    { "small-airstrip", TRUE, "vp=3", "vp=-1" },
    { "allied-carrier-defense-high", TRUE, "vp=-1", "vp=3" },
    { "allied-carrier-defense-high", FALSE, "so=20", "so=19" },
    { "allied-carrier-defense-low", TRUE, "vp=-2", "vp=3" },
    { "allied-airstrip", TRUE, "vp=-1", "vp=3" },
    { "allied-airstrip-hidden", TRUE, "vp=-1", "vp=3" },
    { "allied-airfield", TRUE, "vp=-2", "vp=3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      end_mission_like (rows[i].target, rows[i].destroyed);
      expect ("campaign", "%s", rows[i].japan);
      expect ("waiting-campaign", "%s", rows[i].allies);
    }
}

RULE_TEST ("/zero/two-players/tables-1a-and-1b-change-the-next-mission")
{
  static const struct
  {
    const char *target;
    gboolean destroyed;
    SortieSide side;
    int center; /* of one site and one bandit */
    int north;
    int aircraft;
  } rows[] = {
    { "communications-center", TRUE, SORTIE_SIDE_JAPAN, 1, 0, 6 },
    { "communications-center", FALSE, SORTIE_SIDE_JAPAN, 2, 0, 6 },
    { "command-center", TRUE, SORTIE_SIDE_JAPAN, 1, 1, 6 },
    { "ammo-dump", TRUE, SORTIE_SIDE_JAPAN, 1, 0, 6 },
    { "fuel-depot", TRUE, SORTIE_SIDE_JAPAN, 1, 0, 6 },
    { "fuel-depot", TRUE, SORTIE_SIDE_ALLIES, 2, 0, 6 },
    { "carrier-defense-high", FALSE, SORTIE_SIDE_ALLIES, 1, 0, 6 },
    { "carrier-defense-high", FALSE, SORTIE_SIDE_JAPAN, 2, 0, 6 },
    { "airfield-defense-low", FALSE, SORTIE_SIDE_ALLIES, 2, 0, 7 },
    { "allied-command-post", TRUE, SORTIE_SIDE_ALLIES, 1, 1, 6 },
    { "allied-headquarters", TRUE, SORTIE_SIDE_ALLIES, 1, 0, 6 },
    { "allied-carrier-defense-low", FALSE, SORTIE_SIDE_JAPAN, 2, 0, 7 },
  };

  reprint ("bridge", "sites.center=1 bandits.center=1");
  reprint ("blank", "copies=0");
  reprint ("indicator", "copies=0");

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      end_mission_like (rows[i].target, rows[i].destroyed);
      lay_out_again ();

      SORTIE_EACH_PILOT (pilot, sortie_duel_get_campaign (get_game (), rows[i].side))
        pilot->maintenance = 0;

      begin ();

      for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
        if (side == rows[i].side)
          fly ("bridge");
        else
          choose ("down-time");

      pass_until ("place");
      pass_until ("ploy");
      g_assert_cmpint (count_enemies_in (SORTIE_AREA_CENTER), ==, rows[i].center);
      g_assert_cmpint (count_enemies_in (SORTIE_AREA_NORTH_APPROACH), ==, rows[i].north);
      g_assert_cmpint (sortie_mission_get_max_aircraft (get_campaign ()->mission), ==,
                       rows[i].aircraft);
    }
}

RULE_TEST ("/zero/two-players/destruction-effects-are-not-for-one-player")
{
  add_effect ("depot", "duel-penalty", "kind=vp amount=-1");
  over_target ("lead");
  begin_at ("home-bound");
  expect ("campaign", "vp=0");
}

/* Japan needs 9 points for Good and 6 for Adequate, and the Allies 6 and 4. */
RULE_TEST ("/zero/two-players/winner-by-evaluation-then-points-then-losses")
{
  static const struct
  {
    int japan;
    int allies;
    int lost_by;
    const char *result;
  } rows[] = {
    { 8, 6, -1, "allies" },
    { 9, 7, SORTIE_SIDE_JAPAN, "japan" },
    { 0, 1, -1, "allies" },
    { 1, 1, SORTIE_SIDE_JAPAN, "allies" },
    { 1, 1, SORTIE_SIDE_ALLIES, "japan" },
    { 1, 1, -1, "tie" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      at_first_dawn ();
      set ("campaign", "day=1 vp=%d", rows[i].japan);
      set ("waiting-campaign", "day=1 vp=%d", rows[i].allies);

      if (rows[i].lost_by >= 0)
        sortie_duel_get_campaign (get_game (), rows[i].lost_by)->squadron->pilots[0]->standing =
            SORTIE_STANDING_LOST;

      begin ();
      pass_until ("nothing");
      g_assert_cmpstr (get_game ()->result.term->id, ==, rows[i].result);
    }
}

RULE_TEST ("/zero/two-players/a-side-that-cannot-pay-loses")
{
  add_effect ("depot", "duel-penalty", "kind=so amount=-1");
  attack_as (SORTIE_SIDE_JAPAN);
  set ("campaign", "so=0 vp=20");
  begin_at ("home-bound");
  g_assert_cmpstr (get_game ()->result.term->id, ==, "allies");
  expect ("campaign", "grade=dismal");
}

RULE_TEST ("/zero/two-players/faulty-cards-are-caught")
{
  static const Mistake mistakes[] = {
    { "duel-drill", "opponent=drill", NULL, "must be an Allied campaign" },
    { "allied-drill", "opponent=allied-drill", NULL, "Only a Japanese campaign" },
    { "allied-drill", "duration.0.days=3", "duel-drill", "same year, lengths and days" },
    { "depot", "side=japan", "allied-drill", "“depot” is a target for the other side" },
    { "portent", "side=japan", "allied-drill", "“event” cards" },
    { "omen", "side=allies", "duel-drill", "“event” cards" },
    { "standard", "rescue=0", "duel-drill", "rescue numbers" },
    { "standard", "ploy.1.kind=extra-aircraft", NULL, "listed twice" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    assert_caught (&mistakes[i]);

  add_effect ("depot", "reward", "kind=vp amount=-1 opponent");
  add_effect ("depot", "penalty", "kind=bandits-north");

  g_autofree char *faults = list_faults ();

  g_assert_nonnull (strstr (faults, "“vp” cannot befall the opponent"));
  g_assert_nonnull (strstr (faults, "“bandits-north” cannot stand in “penalty”"));
}

RULE_TEST ("/zero/two-players/broken-positions-are-caught")
{
  static const char *const rows[][3] = {
    { "campaign", "side=allies", "side" },       { "waiting-campaign", "day=2", "side" },
    { "waiting-campaign", "so=-1", "so" },       { "waiting-campaign", "event-deck=", "events" },
    { "waiting-campaign", "cup=plain", "cups" }, { "waiting-pilot", "duty=flying", "duty" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      attack_as (SORTIE_SIDE_JAPAN);
      set (rows[i][0], "%s", rows[i][1]);
      g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, rows[i][2]);
    }

  new_campaign ("drill", "short");
  set ("campaign", "side=allies");
  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, "side");
}
