/* The flight's attacks. The drill's pilots are Slow, and their cannon hits on 10. The dart hits on
 * 6, the spear on 7, the bomb on 7 and 10, and the big bomb on 3, 5, 7 and 9. */

#include "fulcrum/rolls.h"
#include "support/rule-test.h"

static void
attack (const char *numbers, const char *actions)
{
  play ("slow");
  dice ("%s", numbers);
  choose ("%s", actions);
}

/* The hammer drops his one weapon on the depot. */
static void
bomb_depot (const char *weapon, int die)
{
  set ("hammer", "weapons=%s", weapon);
  play ("slow");
  dice ("%d", die);
  choose ("bomb:hammer:depot");
}

RULE_TEST ("/fulcrum/weapons/each-class-has-its-enemies")
{
  over_target ("lead wing");
  set ("lead", "weapons=dart altitude=high");
  set ("wing", "weapons=bomb altitude=high");
  add_enemy ("gun", "");
  add_enemy ("falcon", "");
  add_enemy ("goose", "");
  play ("slow");
  assert_offered ("launch:lead:bandit-2 launch:lead:bandit-3 bomb:wing:site-1 bomb:wing:depot");
  assert_absent ("launch:lead:site-1 bomb:lead:site-1 bomb:lead:depot launch:wing:bandit-2 "
                 "bomb:wing:bandit-2");
}

RULE_TEST ("/fulcrum/weapons/r-27-reaches-from-one-to-three")
{
  over_target ("lead");
  set ("lead", "weapons=r-27 area=north");
  add_enemy ("falcon", "area=north");
  add_enemy ("falcon", "area=north-approach");
  add_enemy ("falcon", "area=south-approach");
  add_enemy ("falcon", "area=south");
  play ("slow");
  assert_refused ("launch:lead:bandit-1", "out-of-range");
  assert_offered ("launch:lead:bandit-2 launch:lead:bandit-3");
  assert_refused ("launch:lead:bandit-4", "out-of-range");
}

RULE_TEST ("/fulcrum/weapons/any-mix-of-missiles-but-no-cannon-at-range-1")
{
  over_target ("lead");
  set ("lead", "weapons=r-60,r-60,r-73,r-73 altitude=high");
  add_enemy ("eagle", "area=east-approach");
  play ("slow");
  assert_refused ("shoot:lead:bandit-1", "out-of-range");
  choose ("launch:lead:bandit-1");
  assert_choices ("done add:r-60 add:r-73");
  choose ("add:r-60 add:r-73 add:r-73");
  assert_choices ("done withhold:r-60 withhold:r-73");
  dice ("1 1 1 1");
  choose ("done");
  expect ("lead", "weapons#=0");
}

RULE_TEST ("/fulcrum/weapons/altitude-and-range-of-bombs")
{
  over_target ("hammer");
  set ("hammer", "weapons=fab-250,fab-250,fab-250,fab-250,kab-500l,kab-500l");
  add_enemy ("battery", "");
  add_enemy ("battery", "area=east-approach");
  play ("slow");
  assert_offered ("shoot:hammer:site-1");
  assert_refused ("bomb:hammer:site-2", "out-of-range");
  assert_refused ("shoot:hammer:site-2", "out-of-range");
  choose ("bomb:hammer:site-1");
  assert_choices ("done add:fab-250");
}

RULE_TEST ("/fulcrum/weapons/high-only-bomb-is-refused-from-low")
{
  over_target ("hammer");
  set ("hammer", "weapons=kab-500l");
  play ("slow");
  assert_refused ("bomb:hammer:depot", "wrong-altitude");
}

RULE_TEST ("/fulcrum/cannon/must-be-low-for-the-ground-only")
{
  over_target ("lead");
  set ("lead", "altitude=high");
  add_enemy ("gun", "");
  add_enemy ("falcon", "");
  play ("slow");
  assert_refused ("shoot:lead:site-1", "wrong-altitude");
  assert_refused ("shoot:lead:depot", "wrong-altitude");
  assert_offered ("shoot:lead:bandit-2");
}

RULE_TEST ("/fulcrum/cannon/scores-one-hit-and-ends-the-attack")
{
  rate ("lead", "ground=5");
  over_target ("lead wing");
  set ("lead", "weapons=bomb");
  attack ("10", "shoot:lead:depot");
  expect ("mission", "hits=1");
  assert_refused ("bomb:lead:depot", "already-acted");
  assert_offered ("shoot:wing:depot");
}

RULE_TEST ("/fulcrum/cannon/not-every-aircraft-has-one")
{
  reprint ("fighter", "cannon=-");
  over_target ("lead hammer");
  play ("slow");
  assert_refused ("shoot:lead:depot", "no-guns");
}

RULE_TEST ("/fulcrum/dice/one-die-of-ten-faces-decides-a-roll")
{
  for (int number = 1; number <= 11; number++)
    {
      SortieOdds odds;

      reprint ("fighter", "cannon=%d", number);
      over_target ("lead");
      play ("slow");
      sortie_match_preview (get_match (), (const char *[]){ "shoot:lead:depot", NULL }, &odds);
      g_assert_cmpfloat_with_epsilon (sortie_odds_of_at_least (&odds, 1), (11 - number) / 10.0,
                                      1e-9);
    }
}

RULE_TEST ("/fulcrum/dice/no-face-hits-or-misses-by-itself")
{
  static const struct
  {
    int rating;
    int die;
    const char *roll;
  } rows[] = { { 9, 1, "total=10 outcome=hit" },
               { -1, 10, "total=9 outcome=miss" },
               { 3, 10, "total=13 outcome=hit" },
               { -3, 1, "total=-2 outcome=miss" } };

  EACH_ROW (row, rows)
    {
      rate ("lead", "ground=%d", row->rating);
      over_target ("lead");
      play ("slow");
      dice ("%d", row->die);
      choose ("shoot:lead:depot");
      assert_roll ("gun-attack", "%s", row->roll);
    }
}

RULE_TEST ("/fulcrum/attacks/support-aircraft-make-none")
{
  over_target ("lead buzzer watcher");
  set ("lead", "area=north");
  reprint ("jamming-plane", "cannon=10");
  add_enemy ("falcon", "");
  play ("slow");
  assert_asked ("halt");
}

RULE_TEST ("/fulcrum/attacks/unfit-and-damaged-make-none")
{
  over_target ("lead wing third");
  set ("lead", "stress=9 weapons=bomb");
  set ("wing", "damaged");
  play ("slow");
  assert_refused ("bomb:lead:depot", "unfit");
  assert_refused ("shoot:wing:depot", "damaged");
}

RULE_TEST ("/fulcrum/attacks/every-declared-counter-is-spent")
{
  over_target ("lead");
  set ("lead", "weapons=dart,dart,dart,dart");
  add_enemy ("falcon", "counter=plain");
  attack ("5 6", "launch:lead:bandit-1 add:dart add:dart done");
  expect ("lead", "weapons=dart victories=1");
  expect ("bandit-1", "gone");
  expect ("campaign", "cup#=15");
}

RULE_TEST ("/fulcrum/attacks/missile-example")
{
  reprint ("eagle", "modifier=1");
  rate ("lead", "air=2 fast skills=knack");
  add_effect ("knack", "rule", "kind=air-attack amount=1");

  for (int die = 2; die <= 3; die++)
    {
      over_target ("lead");
      set ("lead", "weapons=r-27");
      add_enemy ("eagle", "area=north-approach");
      play ("turn");
      expect ("campaign", "phase=fast");
      dice ("%d", die);
      choose ("launch:lead:bandit-1");
      expect ("bandit-1", die == 3 ? "gone" : "!gone");
    }
}

RULE_TEST ("/fulcrum/attacks/shaken-cannon-example")
{
  reprint ("falcon", "modifier=1");
  rate ("lead", "air=2 fast skills=knack");
  add_effect ("knack", "rule", "kind=air-attack amount=1");

  for (int die = 7; die <= 8; die++)
    {
      over_target ("lead");
      set ("lead", "stress=7");
      add_enemy ("falcon", "");
      play ("turn");
      dice ("1");
      pass_until ("attack");
      expect ("campaign", "phase=slow");
      dice ("%d", die);
      choose ("shoot:lead:bandit-1");
      expect ("bandit-1", die == 8 ? "gone" : "!gone");
      expect ("lead", "gun-kills=%d", die == 8);
    }
}

RULE_TEST ("/fulcrum/attacks/air-modifiers-add-up")
{
  reprint ("falcon", "modifier=-2");
  rate ("lead", "air=3 ground=9 skills=knack");
  add_effect ("knack", "rule", "kind=air-attack amount=1");
  add_effect ("omen", "over-target", "kind=air-attack amount=2");
  add_effect ("decree", "day", "kind=air-attack amount=-1");
  over_target ("lead");
  set ("lead", "weapons=dart");
  add_enemy ("falcon", "");
  attack ("3", "launch:lead:bandit-1");
  assert_roll ("weapon-attack", "total=6 outcome=hit");
}

RULE_TEST ("/fulcrum/attacks/ground-modifiers-add-up")
{
  reprint ("gun", "modifier=-2");
  rate ("hammer", "ground=3 air=9 skills=knack");
  add_effect ("knack", "rule", "kind=ground-attack amount=1");
  add_effect ("omen", "over-target", "kind=ground-attack amount=2");
  add_effect ("decree", "day", "kind=ground-attack amount=-1");
  over_target ("hammer");
  set ("hammer", "weapons=bomb");
  add_enemy ("gun", "");
  attack ("4", "bomb:hammer:site-1");
  assert_roll ("weapon-attack", "total=7 outcome=hit");
  expect ("hammer", "victories=0 gun-kills=0");
}

RULE_TEST ("/fulcrum/attacks/load-hampers-air-combat-at-range-0")
{
  static const struct
  {
    const char *load;
    const char *area;
    int total;
  } rows[] = {
    { "bomb,bomb,pod", "center", 5 },
    { "bomb,big-bomb", "center", 4 },
    { "nuke,big-bomb", "center", 3 },
    { "bomb,big-bomb,big-bomb", "center", 2 },
    { "big-bomb,big-bomb,big-bomb", "center", 2 },
    { "big-bomb,big-bomb,big-bomb", "west-approach", 5 },
  };

  EACH_ROW (row, rows)
    {
      over_target ("hammer");
      set ("hammer", "weapons=dart,%s area=%s", row->load, row->area);
      add_enemy ("falcon", "");
      attack ("5", "launch:hammer:bandit-1");
      assert_roll ("weapon-attack", "total=%d", row->total);
    }
}

RULE_TEST ("/fulcrum/attacks/hits-are-the-numbers-reached")
{
  static const int hits[] = { 0, 0, 1, 1, 2, 2, 3, 3, 4, 4 };

  for (int die = 1; die <= 10; die++)
    {
      over_target ("hammer");
      set ("hammer", "altitude=high");
      bomb_depot ("kab-500l", die);
      expect ("mission", "hits=%d", hits[die - 1]);
    }

  over_target ("hammer");
  bomb_depot ("fab-250", 10);
  expect ("mission", "hits=2");
}

RULE_TEST ("/fulcrum/attacks/surplus-hits-go-nowhere")
{
  over_target ("hammer");
  set ("hammer", "weapons=big-bomb");
  add_enemy ("gun", "");
  add_enemy ("gun", "");
  attack ("10", "bomb:hammer:site-1");
  expect ("site-1", "gone");
  expect ("site-2", "!gone");
  expect ("mission", "hits=0");
}

RULE_TEST ("/fulcrum/attacks/target-needs-its-total")
{
  for (int die = 4; die <= 5; die++)
    {
      over_target ("hammer");
      set ("hammer", "weapons=big-bomb,big-bomb");
      add_enemy ("gun", "");
      play ("slow");
      dice ("9 %d", die);
      choose ("bomb:hammer:depot done");
      expect ("mission", die == 5 ? "hits=6 destroyed" : "hits=5 !destroyed");
    }
}

RULE_TEST ("/fulcrum/attacks/dead-target-takes-no-more-dice")
{
  reprint ("depot", "hits=4");
  over_target ("hammer anvil");
  set ("hammer", "weapons=big-bomb,big-bomb");
  add_enemy ("gun", "");
  attack ("9", "bomb:hammer:depot done");
  expect ("hammer", "weapons#=0");
  assert_refused ("shoot:anvil:depot", "already-destroyed");
}

RULE_TEST ("/fulcrum/attacks/overkill-target-takes-more")
{
  reprint ("depot", "hits=4 overkill-hits=6");
  over_target ("hammer anvil");
  set ("hammer", "weapons=big-bomb,big-bomb");
  attack ("9 3", "bomb:hammer:depot done");
  expect ("mission", "hits=5 destroyed !overkill");
  dice ("10");
  choose ("shoot:anvil:depot");
  expect ("mission", "overkill");
}

RULE_TEST ("/fulcrum/objectives/are-needed-beside-the-hits")
{
  reprint ("depot", "hits=1");
  over_target ("lead wing");
  add_enemy ("gun", "objective");
  add_enemy ("gun", "");
  attack ("10", "shoot:lead:depot");
  expect ("mission", "hits=1 !destroyed");
  dice ("10");
  choose ("shoot:wing:site-1");
  expect ("mission", "destroyed");
}

RULE_TEST ("/fulcrum/objectives/three-bombers-die-singly")
{
  reprint ("depot", "hits=0");
  over_target ("lead wing third");

  for (int i = 0; i < 3; i++)
    add_enemy ("goose", "objective");

  play ("slow");
  assert_refused ("shoot:lead:depot", "no-hits-rating");
  dice ("10 10");
  choose ("shoot:lead:bandit-1 shoot:wing:bandit-2");
  expect ("mission", "!destroyed");
  dice ("10");
  choose ("shoot:third:bandit-3");
  expect ("mission", "destroyed");
}

RULE_TEST ("/fulcrum/traits/change-the-hits-on-the-target")
{
  static const struct
  {
    const char *target;
    const char *weapon;
    int die;
    int hits;
  } rows[] = {
    { "big", "", 2, 1 },
    { "small", "", 3, 0 },
    { "dispersed", "", 10, 1 },
    { "dispersed", "", 2, 0 },
    { "dispersed", "traits=area", 10, 4 },
    { "hard", "", 9, 3 },
    { "hard", "", 4, 0 },
    { "hard,dispersed", "", 4, 0 },
    { "hard,dispersed", "", 10, 1 },
    { "soft", "soft-bonus=4 vehicle-bonus=2", 3, 3 },
    { "vehicle", "soft-bonus=4 vehicle-bonus=2", 3, 2 },
    { "fixed", "soft-bonus=4 vehicle-bonus=2", 3, 1 },
  };

  EACH_ROW (row, rows)
    {
      reprint ("depot", "traits=%s", row->target);
      reprint ("big-bomb", "traits= %s", row->weapon);
      over_target ("hammer");
      bomb_depot ("big-bomb", row->die);
      expect ("mission", "hits=%d", row->hits);
    }
}

RULE_TEST ("/fulcrum/traits/leave-the-sites-alone")
{
  reprint ("depot", "traits=big,hard,vehicle");
  reprint ("bomb", "vehicle-bonus=2");
  over_target ("hammer");
  set ("hammer", "weapons=bomb");
  add_enemy ("gun", "objective");
  attack ("7", "bomb:hammer:site-1");
  assert_roll ("weapon-attack", "total=7 hits=1");
}

RULE_TEST ("/fulcrum/traits/cannon-cannot-hurt-a-hard-target")
{
  reprint ("depot", "traits=hard");
  over_target ("hammer");
  set ("hammer", "weapons=bomb");
  play ("slow");
  assert_refused ("shoot:hammer:depot", "too-hard");
}

RULE_TEST ("/fulcrum/traits/every-site-is-soft")
{
  over_target ("hammer");
  set ("hammer", "weapons=rbk-500");
  add_enemy ("gun", "");
  attack ("1", "bomb:hammer:site-1");
  assert_roll ("weapon-attack", "total=5");
}

RULE_TEST ("/fulcrum/traits/fixed-and-naval-weapons-need-such-a-target")
{
  static const char *const rows[][2] = { { "fixed", "not-fixed" }, { "naval", "not-naval" } };

  EACH_ROW (row, rows)
    for (int fits = 0; fits <= 1; fits++)
      {
        reprint ("bomb", "traits=%s", (*row)[0]);
        reprint ("depot", "traits=%s", fits ? (*row)[0] : "soft");
        over_target ("hammer");
        set ("hammer", "weapons=bomb");
        add_enemy ("gun", "");
        play ("slow");
        assert_refused ("bomb:hammer:site-1", "target-only");

        if (fits)
          assert_offered ("bomb:hammer:depot");
        else
          assert_refused ("bomb:hammer:depot", (*row)[1]);
      }
}

RULE_TEST ("/fulcrum/traits/a-fixed-weapon-hits-the-dispersal-but-not-the-infantry")
{
  reprint ("drill", "zone.0.place.0.target=infantry-formation");
  reprint ("infantry-formation", "sites.approach=0 sites.center=0");
  over_target ("hammer");
  set ("hammer", "weapons=betab-500");
  play ("slow");
  assert_refused ("bomb:hammer:infantry-formation", "not-fixed");

  reprint ("drill", "zone.0.place.0.target=aircraft-dispersal");
  over_target ("hammer");
  set ("hammer", "weapons=betab-500");
  play ("slow");
  assert_offered ("bomb:hammer:aircraft-dispersal");
}

RULE_TEST ("/fulcrum/traits/anti-radar-weapons-need-a-radar-site")
{
  over_target ("hammer anvil");
  set ("hammer", "weapons=seeker");
  set ("anvil", "weapons=bomb");
  add_enemy ("gun", "");
  add_enemy ("battery", "");
  play ("slow");
  assert_refused ("bomb:hammer:site-1", "not-radar");
  assert_refused ("bomb:hammer:depot", "not-radar");
  assert_offered ("bomb:hammer:site-2 bomb:anvil:site-2");
}

RULE_TEST ("/fulcrum/traits/independent-weapons-split-within-their-class")
{
  reprint ("bomb", "traits=independent");
  reprint ("dart", "traits=independent");
  over_target ("hammer");
  set ("hammer", "weapons=big-bomb,bomb,bomb,dart");
  add_enemy ("gun", "");
  add_enemy ("gun", "");
  add_enemy ("falcon", "");
  play ("slow");
  choose ("bomb:hammer:site-1");
  assert_choices ("done add:bomb add:bomb:site-2 add:bomb:depot");
  dice ("3 7 10");
  choose ("add:bomb:site-2 add:bomb:depot done");
  expect ("site-1", "gone");
  expect ("site-2", "gone");
  expect ("mission", "hits=2");
}

RULE_TEST ("/fulcrum/friendly-fire/each-miss-is-a-stress")
{
  reprint ("depot", "traits=friendly-fire,hard");
  over_target ("hammer");
  set ("hammer", "weapons=bomb,bomb,bomb");
  attack ("6 7 1", "bomb:hammer:depot done");
  expect ("hammer", "stress=2");
  expect ("mission", "hits=0");
}

RULE_TEST ("/fulcrum/friendly-fire/spares-cannon-and-attacks-on-sites")
{
  reprint ("depot", "traits=friendly-fire");
  over_target ("hammer anvil");
  set ("hammer", "weapons=bomb");
  add_enemy ("gun", "");
  attack ("1 1", "bomb:hammer:site-1 shoot:anvil:depot");
  assert_not_told ("stress", "");
}

RULE_TEST ("/fulcrum/friendly-fire/shakes-between-two-dice")
{
  reprint ("depot", "traits=friendly-fire");
  rate ("hammer", "ground=1 shaken.ground=-1");
  over_target ("hammer");
  set ("hammer", "weapons=bomb,bomb stress=4");
  attack ("1 7", "bomb:hammer:depot done");
  assert_roll ("weapon-attack", "total=6 outcome=miss");
}

/* A bomb hits on 7: four times in ten at +0, five at +1 and three at -1. */
RULE_TEST ("/fulcrum/friendly-fire/odds-allow-for-the-stress-of-a-miss")
{
  static const struct
  {
    int stress;
    double none;
    double both;
  } rows[] = { { 0, 0.5 * 0.5, 0.5 * 0.5 }, { 4, 0.5 * 0.7, 0.5 * 0.5 }, { 8, 0.7, 0.3 * 0.3 } };

  reprint ("depot", "traits=friendly-fire");
  reprint ("bomb", "numbers=7");
  rate ("hammer", "ground=1 shaken.ground=-1");

  EACH_ROW (row, rows)
    {
      SortieOdds odds;

      over_target ("hammer");
      set ("hammer", "weapons=bomb,bomb stress=%d", row->stress);
      play ("slow");
      sortie_match_preview (get_match (), (const char *[]){ "bomb:hammer:depot", NULL }, &odds);
      g_assert_cmpfloat_with_epsilon (odds.hits[0], row->none, 1e-9);
      g_assert_cmpfloat_with_epsilon (odds.hits[2], row->both, 1e-9);
    }
}

RULE_TEST ("/fulcrum/friendly-fire/unfit-pilot-loses-the-rest")
{
  reprint ("depot", "traits=friendly-fire");
  over_target ("hammer");
  set ("hammer", "weapons=bomb,bomb stress=8");
  attack ("1", "bomb:hammer:depot done");
  expect ("hammer", "stress=9 weapons#=0");
}

RULE_TEST ("/fulcrum/controllers/add-their-ratings")
{
  static const char *const crews[] = { "hammer anvil tower", "hammer anvil watcher" };

  rate ("tower", "air=1 ground=2");
  rate ("watcher", "air=1 ground=2");

  EACH_ROW (crew, crews)
    {
      over_target (*crew);
      add_enemy ("falcon", "");
      attack ("5", "shoot:hammer:bandit-1");
      assert_roll ("gun-attack", "total=6");
      dice ("5");
      choose ("shoot:anvil:depot");
      assert_roll ("gun-attack", "total=7");
    }
}

RULE_TEST ("/fulcrum/controllers/help-when-damaged-but-not-when-unfit")
{
  rate ("watcher", "ground=2 shaken.ground=2");

  for (int unfit = 0; unfit <= 1; unfit++)
    {
      over_target ("hammer watcher");
      set ("watcher", unfit ? "stress=9" : "damaged");
      bomb_depot ("bomb", 5);
      assert_roll ("weapon-attack", "total=%d", unfit ? 5 : 7);
    }
}

RULE_TEST ("/fulcrum/assets/strike-on-a-hard-target")
{
  reprint ("depot", "hits=4 traits=hard");
  rate ("tower", "ground=2");
  over_target ("lead tower");
  set ("mission", "asset#=1 asset.0.card=helper asset.0.rank=average");
  play ("fast slow");
  dice ("10");
  choose ("call:helper:depot");
  assert_roll ("asset-attack", "total=10");
  expect ("mission", "hits=2");
  assert_asked ("halt");
}

RULE_TEST ("/fulcrum/assets/an-su-25-takes-two-of-the-major-bridges-four-hits")
{
  reprint ("drill", "zone.0.place.0.target=major-bridge assets=su-25-strike");
  over_target ("lead");
  set ("mission", "asset#=1 asset.0.card=su-25-strike asset.0.rank=average");
  attack ("10", "call:su-25-strike:major-bridge");
  expect ("mission", "hits=2 !destroyed");
  g_assert_cmpint (sortie_mission_get_hits_needed (get_campaign ()->mission), ==, 4);
}

RULE_TEST ("/fulcrum/assets/attack-in-one-step-of-a-turn")
{
  reprint ("helper", "aims=radar-sites veteran.attacks=2");
  over_target ("lead");
  set ("mission", "asset#=1 asset.0.card=helper asset.0.rank=veteran");
  add_enemy ("battery", "area=north-northeast");
  add_enemy ("gun", "area=north");
  play ("turn");
  assert_choices ("done call:helper:site-1");
  dice ("3");
  choose ("call:helper:site-1");
  expect ("campaign", "phase=slow");
  assert_refused ("call:helper:site-1", "already-acted");
  dice ("4");
  choose ("done done call:helper:site-1");
  expect ("site-1", "gone");
}

RULE_TEST ("/fulcrum/high-stress/one-stress-lasts-the-turn")
{
  use_options ("high-stress");
  rate ("hammer", "awareness=1");
  over_target ("hammer");
  set ("hammer", "weapons=bomb,bomb");
  add_enemy ("gun", "");
  play ("fast enemy slow");
  dice ("5");
  choose ("shoot:hammer:depot strain");
  assert_order ("stress gun-attack");
  assert_roll ("gun-attack", "total=6");
  dice ("9");
  choose ("shoot:hammer:site-1");
  assert_roll ("suppression", "total=10");
  dice ("6 6");
  choose ("bomb:hammer:depot done");
  expect ("mission", "hits=2");
  expect ("hammer", "stress=1");
}

RULE_TEST ("/fulcrum/high-stress/shakes-before-the-roll-and-never-unfits")
{
  use_options ("high-stress");
  rate ("lead", "ground=2");
  over_target ("lead wing");
  set ("lead", "stress=4");
  set ("wing", "stress=8");
  attack ("5", "shoot:lead:depot strain");
  assert_roll ("gun-attack", "total=6");
  dice ("5");
  choose ("shoot:wing:depot");
  expect ("wing", "stress=8");
  assert_roll ("gun-attack", "total=5");
}

RULE_TEST ("/fulcrum/odds/of-a-salvo-are-counted-for-each-aim")
{
  SortieOdds odds;

  reprint ("dart", "traits=independent");
  over_target ("lead");
  set ("lead", "weapons=dart,dart,dart");
  add_enemy ("falcon", "");
  add_enemy ("falcon", "");
  play ("slow");
  choose ("launch:lead:bandit-1 add:dart add:dart:bandit-2");

  const SortieMission *mission = get_campaign ()->mission;

  sortie_fulcrum_get_salvo_odds (&odds, mission, &mission->enemies[0]);
  g_assert_cmpfloat_with_epsilon (sortie_odds_of_at_least (&odds, 1), 0.75, 1e-9);
  sortie_fulcrum_get_salvo_odds (&odds, mission, &mission->enemies[1]);
  g_assert_cmpfloat_with_epsilon (sortie_odds_of_at_least (&odds, 1), 0.5, 1e-9);
}

RULE_TEST ("/fulcrum/odds/preview-takes-in-the-whole-salvo")
{
  SortieOdds odds;

  reprint ("depot", "traits=hard");
  over_target ("hammer");
  set ("hammer", "weapons=bomb,big-bomb");
  play ("slow");
  sortie_match_preview (get_match (), (const char *[]){ "bomb:hammer:depot", NULL }, &odds);

  /* Hard leaves the bomb a hit on 10, and the big bomb one on 5 and three on 9. */
  g_assert_cmpfloat_with_epsilon (sortie_odds_of_at_least (&odds, 1), 1 - 0.9 * 0.4, 1e-9);
  g_assert_cmpfloat_with_epsilon (sortie_odds_of_at_least (&odds, 4), 0.1 * 0.2, 1e-9);
}
