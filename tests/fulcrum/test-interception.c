/* Interceptors over the target. The Ops track of the drill reads White and Identify, then Yellow
 * and Escort at range 0, then Red at range 2. It takes 3 to identify, and 6 to escort. */

#include "support/rule-test.h"

enum
{
  WHITE,
  YELLOW,
  RED,
};

static void
intercept (const char *pilots, int ops)
{
  use_drill ("alert-drill");
  over_target (pilots);
  set ("campaign", "ops=%d", ops);
  set ("mission", "quarry=snooper");
}

static void
add_bogeys (int n_bogeys, int n_objectives, const char *fields)
{
  for (int i = 0; i < n_bogeys; i++)
    add_enemy ("bogey", fields);

  get_campaign ()->mission->hidden_objectives += n_objectives;
}

/* Two aircraft with a lance each in the west, and the objective as a bogey in the center. */
static void
approach (void)
{
  intercept ("lead wing", WHITE);
  set ("mission", "turn=0 heading=6");
  set ("lead", "area=west-northwest weapons=lance");
  set ("wing", "area=west-southwest weapons=lance");
  add_bogeys (1, 1, "");
}

RULE_TEST ("/fulcrum/bogeys/six-face-the-flight")
{
  reprint ("intruder", "bandits.center=4 objectives=2");
  intercept ("lead", WHITE);
  set ("lead", "area=west-northwest");
  play ("scramble-bandits");
  expect ("mission", "enemy#=6 hidden-objectives=2 heading=6");
  g_assert_cmpint (count_told ("enemy-placed", "object=center"), ==, 6);
}

RULE_TEST ("/fulcrum/tactics/stern-has-no-shots-and-a-turn-less")
{
  approach ();
  play ("tactic long-shots turn");
  assert_choices ("adopt:stern adopt:beam adopt:pincer adopt:high-aspect");
  choose ("adopt:stern");
  assert_told ("turn-began", "amount=1 total=4");
  expect ("mission", "heading=2");
}

RULE_TEST ("/fulcrum/tactics/change-the-long-shots")
{
  static const struct
  {
    const char *choices;
    int total;
    int heading;
  } rows[] = { { "adopt:beam", 5, 0 },
               { "adopt:pincer done", 5, 0 },
               { "adopt:high-aspect", 7, 6 } };

  EACH_ROW (row, rows)
    {
      approach ();
      play ("tactic long-shots");
      dice ("7 9");
      choose ("%s declare:lead:lance:bogey-1 done", row->choices);
      assert_roll ("weapon-attack", "total=%d", row->total);
      expect ("mission", "heading=%d", row->heading);
    }
}

RULE_TEST ("/fulcrum/tactics/change-the-close-passes")
{
  static const struct
  {
    const char *tactic;
    int change;
  } rows[] = { { "stern", 2 }, { "beam", 0 }, { "pincer", 0 }, { "high-aspect", -2 } };

  EACH_ROW (row, rows)
    {
      intercept ("lead wing", YELLOW);
      set ("mission", "tactic=%s", row->tactic);
      add_bogeys (1, 1, "");
      play ("slow");
      dice ("8 5");
      choose ("identify:lead escort:wing:bandit-1");
      assert_roll ("identify", "total=%d", 7 + row->change);
      assert_roll ("escort", "total=%d", 5 + row->change);
    }
}

RULE_TEST ("/fulcrum/tactics/pincer-costs-2-for-each-aircraft")
{
  approach ();
  set ("campaign", "so=5");
  play ("tactic");
  choose ("adopt:pincer");
  assert_choices ("done flank:lead:east-southeast flank:wing:east-northeast");
  choose ("flank:lead:east-southeast");
  expect ("lead", "area=east-southeast");
  expect ("campaign", "so=3");
  assert_choices ("done flank:wing:east-northeast");

  approach ();
  set ("campaign", "so=1");
  play ("tactic");
  choose ("adopt:pincer");
  assert_asked ("halt");
}

RULE_TEST ("/fulcrum/tactics/high-aspect-forces-a-move")
{
  approach ();
  play ("tactic long-shots turn");
  choose ("adopt:high-aspect done move:lead:west:low");
  assert_refused ("done", "must-move");
  assert_choices ("move:wing:west:low move:wing:southwest:low move:wing:west-northwest:low "
                  "move:wing:south-southwest:low");
  choose ("move:wing:west:low");
  expect ("mission", "turn=1");
}

RULE_TEST ("/fulcrum/bogeys/long-shots-reveal-only-their-aims")
{
  approach ();
  add_bogeys (2, 0, "");
  play ("long-shots");
  choose ("declare:lead:lance:bogey-1 declare:wing:lance:bogey-2");
  assert_not_told ("bogey-revealed", "");
  draws ("bogey blank bogey plain");
  dice ("7 10");
  choose ("done");
  assert_order ("bogey-revealed bogey-revealed weapon-attack");
  expect ("bogey-1", "gone");
  expect ("bandit-2", "gone card=falcon");
  expect ("bogey-3", "!gone");
  expect ("lead", "weapons#=0");
  expect ("mission", "escalations=provoked");
}

RULE_TEST ("/fulcrum/bogeys/objective-may-be-in-an-approach")
{
  intercept ("lead", RED);
  set ("lead", "weapons=dart");
  add_bogeys (1, 1, "");
  add_bogeys (1, 0, "area=east-approach");
  play ("slow");
  draws ("snooper");
  dice ("6");
  choose ("launch:lead:bogey-2");
  expect ("bandit-2", "objective gone area=east-approach");
  assert_told ("task-done", "subject=attack");
}

RULE_TEST ("/fulcrum/bogeys/a-false-contact-leaves-high-stress-for-the-other-aims")
{
  use_options ("high-stress");
  reprint ("dart", "traits=independent");
  intercept ("lead", RED);
  set ("lead", "weapons=dart,dart");
  add_bogeys (1, 0, "");
  add_enemy ("falcon", "objective");
  play ("slow");
  draws ("blank");
  dice ("5");
  choose ("launch:lead:bogey-1 add:dart:bandit-2 done strain");
  expect ("bandit-2", "gone");
}

RULE_TEST ("/fulcrum/bogeys/cannon-and-shots-at-bandits-provoke-nobody")
{
  intercept ("lead wing", WHITE);
  set ("wing", "weapons=dart");
  add_bogeys (1, 1, "");
  play ("slow");
  dice ("1 1");
  choose ("shoot:lead:bogey-1 launch:wing:bandit-1");
  expect ("mission", "escalations=");
}

RULE_TEST ("/fulcrum/identify/reveals-all-in-the-area")
{
  rate ("lead", "air=1");
  intercept ("lead", WHITE);
  set ("lead", "area=south-approach");
  add_bogeys (2, 1, "area=south-approach");
  add_bogeys (1, 0, "");
  play ("slow");
  draws ("bogey plain snooper");
  dice ("5");
  choose ("identify:lead");
  assert_roll ("identify", "total=4 outcome=success");
  expect ("bandit-1", "card=falcon !objective");
  expect ("bandit-2", "card=snooper objective");
  expect ("bogey-3", "!gone");
  assert_told ("task-done", "subject=identify");
}

RULE_TEST ("/fulcrum/identify/takes-skill-controller-and-cards-but-no-load")
{
  rate ("hammer", "skills=knack");
  rate ("tower", "air=1");
  add_effect ("knack", "rule", "kind=intercept amount=2");
  add_effect ("omen", "over-target", "kind=air-attack amount=-4");
  intercept ("hammer tower", WHITE);
  set ("hammer", "weapons=big-bomb,big-bomb");
  add_bogeys (1, 1, "");
  play ("slow");
  dice ("5");
  choose ("identify:hammer");
  assert_roll ("identify", "total=3 outcome=success");
}

RULE_TEST ("/fulcrum/escort/takes-rating-skill-asset-and-cards")
{
  rate ("lead", "air=1 skills=knack");
  add_effect ("knack", "rule", "kind=intercept amount=2");
  add_effect ("backer", "average.rule", "kind=intercept amount=1");
  add_effect ("omen", "over-target", "kind=air-attack amount=-4");
  add_effect ("decree", "day", "kind=air-attack amount=1");
  intercept ("lead", YELLOW);
  set ("mission", "asset#=1 asset.0.card=backer asset.0.rank=average");
  add_enemy ("snooper", "objective");
  play ("slow");
  dice ("5");
  choose ("escort:lead:bandit-1");
  assert_roll ("escort", "total=6 outcome=success");
}

RULE_TEST ("/fulcrum/identify/once-a-turn-in-his-own-area")
{
  rate ("lead", "awareness=1");
  intercept ("lead wing", WHITE);
  set ("wing", "area=east-approach");
  add_bogeys (1, 1, "");
  play ("fast slow");
  dice ("3");
  choose ("identify:lead");
  expect ("campaign", "phase=slow");
  assert_refused ("identify:lead", "already-identified");
  assert_refused ("identify:wing", "no-bogey");
}

RULE_TEST ("/fulcrum/identify/only-a-natural-1-damages")
{
  static const struct
  {
    int air;
    int die;
    const char *pilot;
    const char *mission;
  } rows[] = {
    { 0, 2, "stress=1 !damaged", "escalations= !destroyed" },
    { 0, 1, "stress=2 damaged", "escalations=collided !destroyed" },
    { 5, 1, "stress=2 damaged", "escalations=collided !destroyed" },
    { 5, 2, "stress=0 !damaged", "destroyed" },
  };

  EACH_ROW (row, rows)
    {
      rate ("lead", "air=%d", row->air);
      intercept ("lead", WHITE);
      add_bogeys (1, 1, "");
      play ("slow");
      dice ("%d", row->die);
      choose ("identify:lead");
      expect ("lead", "%s", row->pilot);
      expect ("mission", "%s", row->mission);
    }
}

RULE_TEST ("/fulcrum/interceptors/take-one-action-and-none-if-damaged")
{
  intercept ("lead wing third", WHITE);
  set ("wing", "damaged");
  set ("third", "weapons=nuke");
  add_enemy ("snooper", "objective");
  add_bogeys (1, 1, "");
  play ("slow");
  assert_offered ("identify:lead escort:lead:bandit-1 shoot:lead:bandit-1");
  assert_refused ("identify:wing", "damaged");
  assert_refused ("escort:wing:bandit-1", "damaged");
  assert_refused ("nuke:third:nuke", "not-authorized");
  dice ("6");
  choose ("escort:lead:bandit-1");
  assert_refused ("identify:lead", "already-acted");
}

RULE_TEST ("/fulcrum/escort/fails-in-the-step-that-identified")
{
  intercept ("lead wing", YELLOW);
  add_bogeys (1, 1, "");
  play ("slow");
  assert_absent ("escort:wing:bogey-1");
  dice ("4 5");
  choose ("identify:lead escort:wing:bandit-1");
  expect ("wing", "stress=1");
  expect ("bandit-1", "escort=");
  expect ("mission", "!destroyed");
}

RULE_TEST ("/fulcrum/escort/each-bandit-there-makes-it-harder")
{
  intercept ("lead wing", YELLOW);
  set ("wing", "area=east-approach");
  add_enemy ("snooper", "objective");
  add_enemy ("falcon", "");
  add_enemy ("falcon", "");
  add_enemy ("falcon", "area=east-approach");
  add_bogeys (1, 0, "");
  play ("slow");
  assert_absent ("escort:lead:bandit-2");
  assert_refused ("escort:wing:bandit-1", "not-in-area");
  dice ("8");
  choose ("escort:lead:bandit-1");
  assert_roll ("escort", "total=6 outcome=success");
  assert_told ("task-done", "subject=escort");
}

RULE_TEST ("/fulcrum/escort/one-charge-each-and-all-at-once")
{
  rate ("lead", "awareness=1");
  intercept ("lead wing", YELLOW);
  add_enemy ("snooper", "objective");
  add_enemy ("snooper", "objective");
  play ("fast slow");
  dice ("6");
  choose ("escort:lead:bandit-1");
  expect ("mission", "!destroyed");
  assert_refused ("escort:lead:bandit-2", "is-escorting");
  assert_refused ("escort:wing:bandit-1", "already-escorted");
  dice ("6");
  choose ("escort:wing:bandit-2");
  expect ("mission", "destroyed");
}

RULE_TEST ("/fulcrum/escort/two-bombers-are-one-charge")
{
  intercept ("lead", YELLOW);

  for (int i = 0; i < 3; i++)
    add_enemy ("goose", "objective");

  play ("slow");
  dice ("6");
  choose ("escort:lead:bandit-1");
  expect ("bandit-2", "escort=lead");
  expect ("bandit-3", "escort=");
}

RULE_TEST ("/fulcrum/escort/ends-by-attacking-the-charge-alone")
{
  for (int aim = 1; aim <= 2; aim++)
    {
      intercept ("lead", YELLOW);
      add_enemy ("snooper", "objective escort=lead");
      add_enemy ("falcon", "");
      play ("slow");
      dice ("1");
      choose ("shoot:lead:bandit-%d", aim);
      expect ("bandit-1", aim == 1 ? "escort=" : "escort=lead");
    }
}

RULE_TEST ("/fulcrum/escort/ends-by-leaving-but-success-stays")
{
  intercept ("lead", YELLOW);
  add_enemy ("snooper", "objective");
  play ("slow move");
  dice ("6");
  choose ("escort:lead:bandit-1 move:lead:east-approach:low");
  expect ("bandit-1", "escort=");
  expect ("mission", "destroyed");
}

RULE_TEST ("/fulcrum/escort/is-not-met-by-shooting-down")
{
  intercept ("lead wing", YELLOW);
  add_enemy ("snooper", "objective");
  add_enemy ("snooper", "objective");
  play ("slow");
  dice ("10 6");
  choose ("shoot:lead:bandit-1 escort:wing:bandit-2");
  expect ("mission", "!destroyed");
}

RULE_TEST ("/fulcrum/high-speed/keeps-the-lower-die-and-needs-range-2")
{
  reprint ("snooper", "traits=high-speed");
  intercept ("lead wing third", YELLOW);
  set ("lead", "weapons=dart");
  set ("wing", "weapons=spear area=east-approach");
  add_enemy ("snooper", "objective");
  play ("slow");
  assert_refused ("launch:lead:bandit-1", "too-fast");
  assert_refused ("shoot:lead:bandit-1", "too-fast");
  dice ("10 6 10 5 1 10");
  choose ("launch:wing:bandit-1 escort:lead:bandit-1 escort:third:bandit-1");
  expect ("bandit-1", "!gone escort=");
  expect ("lead", "stress=1");
  expect ("third", "damaged stress=2");
}

RULE_TEST ("/fulcrum/high-speed/short-missile-that-reveals-one-is-wasted")
{
  reprint ("snooper", "traits=high-speed");
  intercept ("lead", RED);
  set ("lead", "weapons=dart");
  add_bogeys (1, 1, "");
  play ("slow");
  choose ("launch:lead:bogey-1");
  expect ("bandit-1", "!gone");
  expect ("lead", "weapons#=0");
}

RULE_TEST ("/fulcrum/conditions/nothing-stirs-in-white-or-yellow-without-a-range")
{
  reprint ("alert-drill", "ops.0.range=2 ops.1.range=-");

  for (int ops = WHITE; ops <= YELLOW; ops++)
    {
      intercept ("lead", ops);
      add_enemy ("falcon", "");
      add_bogeys (1, 1, "");
      play ("slow enemy");
      dice ("1");
      choose ("shoot:lead:bandit-1");
      assert_asked ("halt");
      assert_not_told ("bogey-revealed", "");
    }
}

RULE_TEST ("/fulcrum/interference/each-bandit-takes-another-aircraft")
{
  intercept ("lead wing", YELLOW);
  add_bogeys (3, 0, "");
  add_bogeys (1, 0, "area=east-approach");
  draws ("plain plain plain");
  play ("enemy");
  dice ("4 4");
  pass_until ("halt");
  expect ("lead", "stress=1");
  expect ("wing", "stress=1");
  expect ("bogey-4", "!gone");
}

RULE_TEST ("/fulcrum/interference/results-by-threshold")
{
  static const struct
  {
    int die;
    const char *pilot;
  } rows[] = { { 2, "stress=0" },
               { 3, "stress=1" },
               { 6, "stress=2 !damaged" },
               { 8, "stress=2 !damaged" },
               { 9, "stress=2 damaged duty=flying" } };

  add_effect ("omen", "over-target", "kind=bandit-attack amount=1");

  EACH_ROW (row, rows)
    {
      intercept ("lead", YELLOW);
      add_enemy ("falcon", "");
      add_enemy ("eagle", "area=east-approach");
      play ("enemy");
      dice ("%d", row->die);
      choose ("decline");
      assert_asked ("halt");
      expect ("lead", "%s", row->pilot);
      expect ("mission", "escalations=%s", row->die == 9 ? "harassed" : "");
    }
}

RULE_TEST ("/fulcrum/interference/is-decoyed-and-evaded-but-not-suppressed")
{
  intercept ("lead", YELLOW);
  set ("lead", "weapons=pod,dart");
  add_enemy ("falcon", "");
  dice ("5");
  play ("enemy");
  assert_asked ("evade");
  dice ("10 3");
  choose ("evade");
  expect ("lead", "stress=1 !damaged");
}

RULE_TEST ("/fulcrum/interference/escort-cannot-evade-and-damage-frees-his-charge")
{
  intercept ("lead", YELLOW);
  add_enemy ("snooper", "objective escort=lead");
  add_enemy ("falcon", "");
  dice ("10");
  play ("enemy");
  expect ("lead", "damaged");
  expect ("bandit-1", "escort=");
}

RULE_TEST ("/fulcrum/conditions/red-reveals-within-range-and-attacks-if-it-can")
{
  intercept ("lead", RED);
  set ("lead", "area=south-approach");
  add_bogeys (1, 0, "area=north-approach");
  add_bogeys (1, 0, "");
  add_bogeys (1, 0, "area=north");
  draws ("elite elite");
  dice ("4");
  play ("enemy");
  pass_until ("halt");
  expect ("bandit-1", "card=eagle");
  assert_roll ("bandit-attack", "by=bandit-2");
  expect ("bogey-3", "!gone");
}

RULE_TEST ("/fulcrum/conditions/red-bogey-attacks-before-the-next-is-revealed")
{
  intercept ("lead", RED);
  add_bogeys (2, 0, "");
  add_enemy ("falcon", "");
  play ("enemy");
  assert_choices ("resolve:bogey-1 resolve:bogey-2 resolve:bandit-3");
  draws ("plain");
  choose ("resolve:bogey-2");
  assert_offered ("shoot:lead:bandit-2");
  expect ("bogey-1", "!gone");
  dice ("1");
  choose ("decline decline");
  assert_choices ("resolve:bogey-1 resolve:bandit-3");
}

RULE_TEST ("/fulcrum/conditions/red-bomber-comes-as-a-pair")
{
  for (int n_bombers = 1; n_bombers <= 2; n_bombers++)
    {
      intercept ("lead", RED);
      set ("mission", "quarry=goose");
      set ("lead", "area=south");
      add_bogeys (1, n_bombers, "");
      add_bogeys (2, 0, "area=north-approach");
      draws (n_bombers == 2 ? "goose bogey-3" : "goose");
      play ("enemy");
      expect ("mission", "hidden-objectives=0 enemy#=%d !destroyed", 2 + n_bombers);
      expect ("bogey-3", n_bombers == 2 ? "gone" : "!gone");
      g_assert_cmpint (count_told ("enemy-placed", "object=center detail=objective"), ==,
                       n_bombers - 1);
    }
}

RULE_TEST ("/fulcrum/conditions/red-means-attack")
{
  reprint ("alert-drill", "ops.2.order=identify");
  intercept ("lead wing", RED);
  add_bogeys (1, 1, "");
  add_enemy ("falcon", "area=north");
  play ("slow");
  dice ("4");
  choose ("identify:lead");
  expect ("mission", "!destroyed");
  dice ("10");
  choose ("shoot:wing:bandit-1");
  expect ("mission", "destroyed");
}

RULE_TEST ("/fulcrum/conditions/only-bandits-move-and-only-in-red")
{
  for (int ops = WHITE; ops <= RED; ops++)
    {
      intercept ("lead", ops);
      set ("lead", "area=south");
      add_enemy ("falcon", "");
      add_enemy ("falcon", "objective");
      add_bogeys (1, 0, "");
      play ("move-bandits");
      expect ("bandit-1", "area=%s", ops == RED ? "south-approach" : "center");
      expect ("bandit-2", "area=center");
      expect ("bogey-3", "area=center");
    }
}

RULE_TEST ("/fulcrum/escalation/adds-up-and-counts-each-kind-once")
{
  intercept ("lead wing third fourth", YELLOW);
  set ("lead", "weapons=dart");
  set ("wing", "weapons=dart");
  add_bogeys (3, 3, "");
  play ("slow move");
  dice ("1 1 1 1");
  choose ("launch:lead:bogey-1 launch:wing:bogey-2 identify:third identify:fourth head-home");
  g_assert_cmpint (count_told ("escalation", "subject=provoked amount=2"), ==, 1);
  g_assert_cmpint (count_told ("escalation", "subject=collided amount=1"), ==, 1);
}
