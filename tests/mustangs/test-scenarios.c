/* Setting up, selecting and winning. The drill's hexagons have the radii 2 and 1. */
#include "mustangs/drill.h"
#include "mustangs/victory.h"

#define P_51_PAIR "add:p-51d add:p-51d done"
#define DORA_PAIR "add:fw-190d-9 add:fw-190d-9 done"

/* The Allies win the marker. */
static void
start (const char *scenario, const char *options)
{
  set_up (scenario, options);
  dice ("6 5");
  play ("");
}

RULE_TEST ("/mustangs/scenarios/the-high-roll-places-and-marks-first")
{
  set_up ("basic", "");
  dice ("4 4 3 10");
  play ("");
  expect_fight ("holder=axis");
  choose (DORA_PAIR " " P_51_PAIR);
  assert_asked ("place axis fighter-3");
  assert_choices ("place:hex-4850:south place:hex-4949:south place:hex-5048:south "
                  "place:hex-5148:south place:hex-5248:south");
  choose ("place:hex-5048:south place:hex-5048:south");
  assert_asked ("place allies fighter-1");
  assert_choices ("place:hex-5250:north place:hex-5151:north place:hex-5052:north "
                  "place:hex-4952:north place:hex-4852:north");
  choose ("place:hex-5151:north place:hex-5052:north");
  expect (1, "q=1 r=1 facing=north speed=3 altitude=3");
  assert_asked ("mark axis fighter-3");
  choose ("mark:half-loop mark:half-loop");
  assert_asked ("mark allies fighter-1");
}

RULE_TEST ("/mustangs/scenarios/the-basic-game-takes-one-identical-pair")
{
  start ("basic", "");
  assert_refused ("done", "too-few-units");
  assert_refused ("add:p-51h", "no-variants");
  assert_absent ("add:me-262");
  choose ("add:p-51d");
  assert_refused ("done add:p-38l", "needs-pair");
  choose ("add:p-51d");
  assert_refused ("add:p-51d", "side-full");
  choose ("remove:fighter-1 remove:fighter-1");
  assert_offered ("add:p-38l");
}

RULE_TEST ("/mustangs/scenarios/scenario-one-has-two-placements")
{
  start ("scenario-one", "");
  choose (P_51_PAIR " add:me-262 add:me-262 done placement:two place:hex-5248:south-west");
  assert_offered ("fly:altitude-3:speed-5 fly:altitude-0:speed-2");
  assert_absent ("fly:altitude-4:speed-3 fly:altitude-3:speed-6 fly:altitude-3:speed-1");
  choose ("fly:altitude-1:speed-4");
  expect (1, "altitude=1 speed=4");
  pass_until ("placement");
  choose ("placement:one place:hex-5052:north");
  assert_asked ("place axis fighter-4");
  expect (3, "altitude=3 speed=3");
}

RULE_TEST ("/mustangs/scenarios/equal-points-are-exactly-equal")
{
  start ("equal-points", "");
  assert_choices ("points:count-22 points:count-24 points:count-26");
  choose ("points:count-26");
  assert_refused ("add:p-51b", "points-unreachable");
  choose (P_51_PAIR);
  assert_choices ("add:fw-190d-9 add:n1k1-jb");
  choose (DORA_PAIR " placement:one place:hex-5048:south");
  assert_asked ("launch allies fighter-1");
}

RULE_TEST ("/mustangs/scenarios/pilots-change-the-price")
{
  start ("equal-points", "pilot-quality");
  choose ("points:count-26 add:p-51d:ace");
  assert_refused ("add:p-51d:inexperienced", "too-dear");
  choose ("add:p-51d:green done add:me-262:inexperienced");
  assert_choices ("add:me-262:inexperienced remove:fighter-3");
  choose ("remove:fighter-3 add:fw-190a-8:experienced");
  assert_offered ("add:fw-190a-8:experienced");
  assert_refused ("add:fw-190a-8:average", "points-unreachable");
}

RULE_TEST ("/mustangs/scenarios/variants-have-their-own-price-and-share-counters")
{
  reprint ("unequal-numbers", "rules=point-values");
  start ("equal-points", "variants");
  choose ("points:count-26 add:f4u-1c add:f4u-1c done");
  assert_offered ("add:ki-84-ic");
  assert_refused ("add:ki-84-ia", "points-unreachable");

  start ("unequal-numbers", "variants");
  choose ("points:count-52 add:p-51d add:p-51d");
  assert_refused ("add:p-51d add:p-51h", "no-counters");
  assert_refused ("done", "points-unspent");
}

RULE_TEST ("/mustangs/scenarios/four-may-meet-three")
{
  reprint ("unequal-numbers", "rules=point-values,pilot-quality");
  start ("unequal-numbers", "");
  choose ("points:count-44 add:p-51d:ace add:p-38l:ace");
  assert_refused ("done add:p-47d:experienced", "one-odd-unit");
  choose ("add:p-51d:experienced done");
  choose ("add:a6m5a:average add:a6m5a:average add:me-109g-6:average add:me-109g-6:average done");
  expect_fight ("unit#=7 team.0.bonus=0");
}

RULE_TEST ("/mustangs/scenarios/the-bounced-side-is-low-slow-and-paid-for-it")
{
  reprint ("bounce", "rules=point-values,pilot-quality");
  start ("bounce", "");
  choose ("points:count-29 add:p-51d:ace add:p-51d:experienced done");
  choose ("add:a6m5a:green add:a6m5a:green add:me-109g-6:average done");
  expect_fight ("team.0.bonus=5 team.1.bonus=0");
  assert_choices ("place:hex-4950:south place:hex-5049:south place:hex-5149:south "
                  "place:hex-4950:south-west place:hex-5049:south-west place:hex-5149:south-west");
  choose ("place:hex-5049:south");
  assert_choices ("fly:altitude-1:speed-3 fly:altitude-1:speed-2 fly:altitude-0:speed-3 "
                  "fly:altitude-0:speed-2");
  choose ("fly:altitude-1:speed-3 place:hex-5049:south fly:altitude-1:speed-3");
  g_assert_cmpint (sortie_match_get_question (get_match ())->n_actions, ==,
                   72); /* 12 hexes, any facing */
  choose ("place:hex-4852:south-east");
  assert_offered ("fly:altitude-5:speed-1");
  g_assert_cmpint (mustangs_count_points (get_game (), MUSTANGS_ALLIES), ==, 5);
}

RULE_TEST ("/mustangs/scenarios/larger-games-have-up-to-eight-of-a-type")
{
  start ("basic", "larger-games");
  assert_choices ("pairs:count-1 pairs:count-2 pairs:count-3 pairs:count-4");
  choose ("pairs:count-4");

  for (int i = 0; i < 8; i++)
    choose ("add:p-51d");

  assert_refused ("add:p-51d", "side-full");
}

#define DOWN COMPLETED " status=eliminated"

RULE_TEST ("/mustangs/scenarios/victory")
{
  static const struct
  {
    const char *scenario;
    const char *units[4];
    const char *score;
    const char *result;
  } rows[] = {
    { "basic", { "hits=3", "", DOWN " hits=6", "hits=1" }, "amount=11 total=3", "allied-victory" },
    { "basic", { "hits=1", "", "", "" }, "amount=0 total=1", "axis-victory" },
    { "basic", { DOWN, "", DOWN, "" }, "amount=10 total=10", "tie" },
    { "scenario-one", { "hits=3", "", "", "" }, "amount=0 total=3", "tie" },
    { "scenario-one", { "hits=3", "", DOWN, "" }, "amount=13 total=3", "allied-absolute" },
    { "scenario-one", { DOWN, "hits=1", DOWN, "" }, "amount=13 total=14", "axis-marginal" },
    { "scenario-one", { DOWN, "", DOWN, "" }, "amount=13 total=13", "tie" },
    { "scenario-one",
      { DOWN " quality=ace", "", DOWN " quality=green", "" },
      "amount=11 total=15",
      "axis-marginal" },
  };

  EACH_ROW (row, rows)
    {
      lay_out (row->scenario, "pilot-quality");

      for (int i = 0; i < 4; i++)
        set (i + 1, "%s", row->units[i]);

      play ("");
      g_assert_nonnull (find_told ("fight-over", row->score));
      expect_result (row->result);
    }
}

RULE_TEST ("/mustangs/scenarios/equal-points-go-to-the-side-with-fewer-losses")
{
  lay_out ("scenario-one", "");
  set (3, DOWN);
  set_fight ("team.1.bonus=13");
  play ("");
  expect_result ("allied-marginal");
}

RULE_TEST ("/mustangs/scenarios/given-forces-start-where-the-card-says")
{
  reprint ("berlin-1944",
           "start=given rules= unit#=2 unit.0.fighter=p-51d unit.0.quality=ace "
           "unit.0.q=3 unit.0.r=-4 unit.0.facing=south-west unit.0.altitude=6 unit.0.speed=5 "
           "unit.1.fighter=fw-190d-9 unit.1.altitude=1 unit.1.speed=2");
  start ("berlin-1944", "");
  assert_asked ("mark allies fighter-1");
  expect (1, "q=3 r=-4 facing=south-west altitude=6 speed=5 quality=average");
  start ("berlin-1944", "pilot-quality");
  expect (1, "quality=ace");
}

RULE_TEST ("/mustangs/scenarios/the-territory-is-asked-for-bailing-out")
{
  start ("basic", "bailing-out");
  choose (P_51_PAIR " " DORA_PAIR);
  assert_choices ("territory:neutral territory:allied territory:axis");
  choose ("territory:axis");
  expect_fight ("territory=axis");
}

RULE_TEST ("/mustangs/scenarios/the-sun-is-placed-by-lot")
{
  start ("basic", "sun");
  sortie_match_script_draw (get_match (), "south-west");
  choose (P_51_PAIR " " DORA_PAIR);
  expect_fight ("sun=south-west");
}

RULE_TEST ("/mustangs/scenarios/point-values-replace-the-basic-10")
{
  lay_out ("basic", "point-values");
  set (3, DOWN);
  g_assert_cmpint (mustangs_count_points (get_game (), MUSTANGS_ALLIES), ==, 13);
}

RULE_TEST ("/mustangs/scenarios/a-variant-flies-with-its-own-factors")
{
  start ("basic", "variants ammunition");
  choose ("add:p-51h add:p-51h done add:a6m5 add:a6m5 done");
  pass_until ("mark");
  g_assert_cmpint (get_unit (1)->fighter->ammunition, ==, 6);
  g_assert_cmpint (get_unit (1)->fighter->loop, ==, MUSTANGS_GREEN_SHIELD);
  g_assert_cmpint (get_unit (3)->fighter->guns, ==, 4);
}
