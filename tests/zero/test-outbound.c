/* From the placing of sites to the first turn. The drill's cup holds twelve plain counters, one
 * elite, one blank and one special site indicator. */

#include "support/rule-test.h"

static void
choose_depot (const char *counters)
{
  at_dawn ("lead wing");
  begin ();
  draws (counters);
  fly ("depot");
}

/* Lead flies out as far as the first turn; @counters are drawn on arrival. */
static void
arrive (const char *counters)
{
  choose ("assign:lead done done");
  draws (counters);
  choose ("done");
}

RULE_TEST ("/zero/sites/are-drawn-for-each-approach-and-the-center")
{
  static const char *const areas[] = { "object=center", "object=north-approach",
                                       "object=east-approach", "object=south-approach",
                                       "object=west-approach" };

  reprint ("depot", "sites.approach=2 sites.center=2");
  choose_depot ("plain plain plain plain plain plain plain plain plain plain");
  expect ("campaign", "cup#=5");
  assert_asked ("flight");

  EACH_ROW (area, areas)
    g_assert_cmpint (count_told ("enemy-placed", *area), ==, 2);
}

RULE_TEST ("/zero/counters/have-a-site-face-and-a-bandit-face")
{
  reprint ("depot", "sites.center=1 bandits.center=1");
  choose_depot ("plain");
  arrive ("plain");
  expect ("site-1", "card=gun");
  expect ("bandit-2", "card=hawk");
}

RULE_TEST ("/zero/counters/ships-draw-sites-from-their-own-cup")
{
  add_effect ("depot", "rule", "kind=turns amount=-3");
  reprint ("depot", "traits=naval sites.center=6 bandits.center=1");
  choose_depot ("");
  expect ("mission", "enemy#=4");
  expect ("campaign", "cup#=15 naval-cup#=0");
  arrive ("plain");
  expect ("bandit-5", "card=hawk");
  pass_until ("repair");
  expect ("campaign", "cup#=15 naval-cup#=4");
}

RULE_TEST ("/zero/counters/a-blank-uses-a-draw-and-goes-back")
{
  reprint ("depot", "sites.center=2 bandits.center=2");
  choose_depot ("blank plain");
  expect ("mission", "enemy#=1");
  expect ("campaign", "cup#=14");
  arrive ("blank indicator");
  expect ("mission", "enemy#=1");
  expect ("campaign", "cup#=14");
}

RULE_TEST ("/zero/counters/a-blank-is-held-until-the-draws-are-done")
{
  g_autoptr (GError) error = NULL;

  reprint ("depot", "sites.center=2");
  at_dawn ("lead wing");
  begin ();
  draws ("depot");
  choose ("draw");
  sortie_match_script_draw (get_match (), "blank");
  sortie_match_script_draw (get_match (), "blank");
  sortie_match_apply (get_match (), "fly:depot", SORTIE_ENTRY_ANSWER, &error);
  g_assert_error (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_SCRIPT);
}

RULE_TEST ("/zero/counters/the-indicator-becomes-a-special-site-last")
{
  reprint ("depot", "sites.approach=1");
  choose_depot ("plain indicator plain plain fire-director");
  expect ("site-4", "card=fire-director area=east-approach");
  expect ("campaign", "cup#=12");
}

RULE_TEST ("/zero/objectives/are-extra-and-never-blank")
{
  reprint ("depot", "hits=0 objective=sites objectives=2 sites.center=1");
  choose_depot ("blank plain indicator elite plain");
  expect ("mission", "enemy#=3");
  expect ("site-1", "objective area=center");
  expect ("site-2", "objective card=long-gun");
  expect ("site-3", "!objective");
}

RULE_TEST ("/zero/objectives/bombers-are-of-a-campaigns-type-by-lot")
{
  reprint ("depot", "hits=0 objective=bombers objectives=2");
  choose_depot ("");
  arrive ("swan");
  expect ("bomber-1", "card=swan objective");
  expect ("bomber-2", "card=swan area=center");
}

/* Four fighters meet the objectives of a built-in target, and nothing else. */
static void
meet_objectives (const char *target)
{
  static const char *const pilots[] = { "lead", "wing", "third", "fourth" };
  const SortieTargetCard *printed = get_card (target);
  SortieTargetCard *depot = get_card ("depot");

  depot->hits = printed->hits;
  depot->objective = printed->objective;
  depot->n_objectives = printed->n_objectives;
  depot->bomber = printed->bomber;
  add_effect ("omen", "over-target", "kind=target-hits amount=3");
  over_target ("lead wing third fourth");

  EACH_ROW (pilot, pilots)
    set (*pilot, "altitude=%s",
         printed->bomber != NULL ? sortie_altitudes.terms[printed->bomber->altitude].id : "low");

  play ("scramble-bandits slow");
}

RULE_TEST ("/zero/objectives/three-marauders")
{
  reprint ("b-26", "mount=gunner air=0");
  meet_objectives ("marauder-raid");
  expect ("mission", "enemy#=3");
  expect ("bomber-3", "card=b-26");
  dice ("8 8");
  choose ("shoot:lead:bomber-1 shoot:wing:bomber-2");
  expect ("mission", "!destroyed");
  dice ("8");
  choose ("shoot:third:bomber-3");
  assert_told ("target-destroyed", "subject=third");
}

RULE_TEST ("/zero/objectives/a-dogfight-ignores-hit-modifiers")
{
  reprint ("medium-dogfight", "objectives=2");
  meet_objectives ("medium-dogfight");
  assert_refused ("shoot:lead:depot", "no-hits-rating");
  dice ("8");
  choose ("shoot:lead:bandit-1");
  expect ("mission", "!destroyed");
  dice ("8");
  choose ("shoot:wing:bandit-2");
  assert_told ("target-destroyed", "subject=wing");
}

RULE_TEST ("/zero/flight/keeps-to-the-maximum-and-to-fit-pilots")
{
  reprint ("depot", "aircraft=2");
  at_briefing ("lead wing third fourth");
  set ("wing", "stress=8");
  set ("fourth", "stress=9");
  begin ();
  assert_refused ("done", "flight-empty");
  assert_refused ("assign:fourth", "unfit");
  choose ("assign:lead");
  assert_offered ("done");
  choose ("assign:wing");
  assert_refused ("assign:third", "flight-full");
}

RULE_TEST ("/zero/flight/spirit-gets-an-unfit-pilot-airborne")
{
  rate ("lead", "spirit=1");
  at_briefing ("lead wing");
  set ("lead", "stress=9");
  begin ();
  choose ("steady:lead unassign:lead");
  expect ("lead", "spirit-spent=0");
  choose ("steady:lead done");
  expect ("lead", "duty=flying spirit-spent=1");
}

RULE_TEST ("/zero/load/is-limited-by-weight-and-both-lists")
{
  reprint ("drill", "weapons=500lb,fish,drop-tank");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead");
  assert_absent ("load:lead:bomblet load:lead:fish");
  choose ("load:lead:500lb load:lead:drop-tank");
  assert_refused ("load:lead:500lb", "too-heavy");
  choose ("done");
  expect ("campaign", "so=20");
}

RULE_TEST ("/zero/load/is-limited-by-points-and-supply")
{
  reprint ("fish", "supply=1");
  at_briefing ("heavy diver");
  set ("campaign", "so=3");
  begin ();
  choose ("assign:heavy assign:diver load:diver:fish");
  assert_refused ("load:heavy:ohka", "too-dear");
  assert_refused ("load:heavy:fish", "none-left");
}

RULE_TEST ("/zero/load/is-refunded-until-take-off")
{
  at_briefing ("heavy lead");
  begin ();
  choose ("assign:heavy load:heavy:ohka ride:lead:heavy unassign:heavy");
  expect ("campaign", "so=20");
  expect ("lead", "duty=none");
}

static void
take_off (const char *state, const char *rolls)
{
  at_briefing ("lead wing");
  set ("lead", "%s", state);
  begin ();
  dice ("%s", rolls);
  choose ("assign:lead assign:wing done");
}

RULE_TEST ("/zero/pre-flight/follows-the-chart")
{
  static const char *const rows[][3] = {
    { "maintenance=1", "1", "maintenance=1 minor-damage stress=0" },
    { "maintenance=1", "2", "maintenance=2 !minor-damage" },
    { "maintenance=1", "3", "maintenance=1 !minor-damage" },
    { "minor-damage", "1", "minor-damage damaged stress=0" },
    { "minor-damage", "2", "!minor-damage damaged stress=0" },
    { "minor-damage", "3", "maintenance=1 !damaged" },
    { "minor-damage", "4", "maintenance=1 !damaged" },
    { "minor-damage", "5", "maintenance=0 !damaged" },
    { "damaged", "1", "standing=lost" },
    { "damaged", "2", "minor-damage standing=ready" },
    { "damaged", "3", "minor-damage maintenance=0" },
    { "damaged", "4", "!minor-damage maintenance=1" },
    { "damaged", "5", "!minor-damage maintenance=0" },
  };

  EACH_ROW (row, rows)
    {
      take_off ((*row)[0], (*row)[1]);
      expect ("lead", "%s", (*row)[2]);
    }
}

RULE_TEST ("/zero/pre-flight/rolls-once-for-each-old-counter")
{
  take_off ("maintenance=2 minor-damage damaged", "2 3 4 4");
  expect ("lead", "maintenance=5");
  assert_roll ("pre-flight", "with=damaged");
  assert_order ("pre-flight event-drawn");
}

RULE_TEST ("/zero/pre-flight/a-crash-is-a-loss-that-spirit-cannot-cancel")
{
  rate ("lead", "spirit=1");
  take_off ("damaged", "1");
  expect ("lead", "standing=lost");
  expect ("mission", "losses=1");
}

RULE_TEST ("/zero/events/three-are-drawn-each-in-its-place")
{
  add_effect ("omen", "target-bound", "kind=so amount=1");
  add_effect ("omen", "over-target", "kind=so amount=2");
  add_effect ("omen", "home-bound", "kind=so amount=4");
  reprint ("depot", "hits=0 objective=bandits objectives=1");
  choose_depot ("");
  choose ("assign:lead done");
  assert_asked ("abort");
  expect ("campaign", "so=21 event-deck= event-discards=omen");
  choose ("done");
  expect ("mission", "enemy#=0");
  draws ("plain");
  choose ("done");
  expect ("campaign", "so=23");
  assert_order ("event-drawn pilot-placed enemy-placed event-drawn turn-began");
  pass_until ("repair");
  expect ("campaign", "so=27");
  assert_order ("turn-began event-drawn mission-ended");
}

RULE_TEST ("/zero/events/discards-wait-until-the-deck-is-empty")
{
  new_campaign ("midway-1942", "short");

  SortieCampaign *campaign = get_campaign ();
  int n_events = campaign->event_deck.n_cards;

  /* Only the drawing is at issue here. */
  for (int i = 0; i < n_events; i++)
    reprint (campaign->event_deck.cards[i]->term.id, "target-bound.effect#=0 home-bound.effect#=0");

  sortie_bag_pour (&campaign->event_discards, &campaign->event_deck);
  sortie_bag_add (&campaign->event_deck,
                  campaign->event_discards.cards[--campaign->event_discards.n_cards]);
  add_pilot ("lead");
  add_pilot ("wing");
  begin_at ("day");
  fly ("medium-dogfight");
  choose ("assign:lead done");
  expect ("campaign", "event-deck#=0");
  choose ("abort-all");
  expect ("campaign", "event-deck#=%d event-discards#=1", n_events - 1);
}

RULE_TEST ("/zero/abort/earns-stress-and-wear-but-no-experience")
{
  reprint ("drill", "zone.0.stress=2");
  add_effect ("omen", "home-bound", "kind=stress amount=1");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead assign:wing done abort:wing done");
  assert_absent ("place:wing:north:low");
  pass_until ("repair");
  expect ("wing", "xp=0 stress=2 maintenance=1");
  expect ("lead", "xp=1 stress=3 maintenance=1");
}

RULE_TEST ("/zero/abort/misses-the-experience-of-a-success")
{
  reprint ("depot", "hits=1 xp=1");
  over_target ("lead wing");
  set ("wing", "duty=aborted");
  play ("slow");
  dice ("8");
  choose ("shoot:lead:depot");
  expect ("lead", "xp=3");
  expect ("wing", "xp=0");
}

RULE_TEST ("/zero/abort/by-all-leads-straight-home")
{
  reprint ("depot", "bandits.center=2");
  add_effect ("omen", "over-target", "kind=stress amount=5");
  add_effect ("omen", "home-bound", "kind=stress amount=1");
  at_briefing ("lead wing");
  begin ();
  choose ("assign:lead assign:wing done abort-all");
  assert_not_told ("enemy-placed", "");
  assert_not_told ("turn-began", "");
  expect ("wing", "stress=1 xp=0");
}

RULE_TEST ("/zero/placing/is-in-any-pre-approach-at-either-altitude")
{
  at_briefing ("lead wing third");
  begin ();
  choose ("assign:lead assign:wing assign:third done done");
  assert_absent ("place:lead:center:low place:lead:north-approach:high");

  /* Done, and for each pilot 8 areas at 2 altitudes, less the place where he is. */
  g_assert_cmpint (sortie_match_get_question (get_match ())->n_actions, ==, 1 + 3 * 15);
  choose ("place:lead:northwest:low place:wing:northwest:high done");
  expect ("lead", "area=northwest altitude=low");
  expect ("wing", "area=northwest altitude=high");
}

RULE_TEST ("/zero/bandits/are-drawn-for-each-approach-and-the-center")
{
  reprint ("depot", "bandits.approach=1 bandits.center=2");
  choose_depot ("");
  arrive ("plain plain plain plain plain plain");
  expect ("campaign", "cup#=9");
  g_assert_cmpint (count_told ("enemy-placed", "object=center"), ==, 2);
  g_assert_cmpint (count_told ("enemy-placed", "object=west-approach"), ==, 1);
}

RULE_TEST ("/zero/intel/adds-to-the-center-without-redrawing")
{
  add_effect ("drill", "intel.0", "kind=bandits amount=2");
  add_effect ("drill", "intel.0", "kind=sites amount=1");
  add_effect ("drill", "intel.1", "kind=sites amount=3");
  choose_depot ("");
  arrive ("blank plain plain omen");
  expect ("mission", "enemy#=2");
  expect ("bandit-1", "area=center");
  expect ("site-2", "area=center");
}

RULE_TEST ("/zero/intel/lets-the-player-remove-anything-but-an-objective")
{
  add_effect ("drill", "intel.1", "kind=bandits amount=-1");
  reprint ("depot", "hits=0 objective=bandits objectives=1 bandits.approach=1 sites.center=1");
  at_dawn ("lead wing");
  set ("campaign", "intel=1");
  begin ();
  draws ("plain");
  fly ("depot");
  arrive ("plain elite plain blank indicator");
  assert_choices ("remove:bandit-3 remove:bandit-4");
  assert_refused ("remove:bandit-2", "objective");
  choose ("remove:bandit-3");
  expect ("bandit-3", "gone");
  expect ("campaign", "cup#=12");
  expect ("lead", "victories=0");
}

RULE_TEST ("/zero/flight/every-order-can-be-taken-back")
{
  at_briefing ("heavy lead");
  begin ();
  choose ("assign:heavy kamikaze:heavy spare:heavy load:heavy:ohka ride:lead:heavy unassign:lead");
  expect ("heavy", "!kamikaze rider= weapons=ohka");
  choose ("ride:lead:heavy unload:heavy:ohka");
  expect ("lead", "duty=none");
  expect ("campaign", "so=20");
}

RULE_TEST ("/zero/flight/spirit-steadies-a-shaken-pilot-but-not-an-okay-one")
{
  rate ("lead", "spirit=1");
  rate ("wing", "spirit=1");
  at_briefing ("lead wing");
  set ("lead", "stress=5");
  set ("wing", "stress=4");
  begin ();
  choose ("assign:lead assign:wing");
  assert_absent ("steady:wing");
  choose ("steady:lead");
  expect ("lead", "steadied spirit-spent=1");
}

RULE_TEST ("/zero/intel/removes-no-more-than-there-is")
{
  add_effect ("drill", "intel.0", "kind=sites amount=-2");
  reprint ("depot", "sites.center=1");
  choose_depot ("plain");
  arrive ("");
  expect ("site-1", "gone");
  assert_asked ("move");
}

RULE_TEST ("/zero/counters/no-special-site-comes-twice")
{
  reprint ("indicator", "copies=6");
  reprint ("depot", "sites.center=5");
  add_effect ("drill", "intel.0", "kind=sites amount=1");
  choose_depot ("indicator indicator indicator indicator indicator opportunity photo-recon "
                "fire-director diversion radio");
  arrive ("indicator omen");
  expect ("mission", "enemy#=5");
}

RULE_TEST ("/zero/mission-end/can-come-before-the-first-turn")
{
  add_effect ("omen", "over-target", "kind=ambush amount=1 site=gun");
  choose_depot ("");
  dice ("10");
  arrive ("");
  assert_not_told ("turn-began", "");
  assert_asked ("reinforce");
}

RULE_TEST ("/zero/intel/leaves-special-sites")
{
  add_effect ("drill", "intel.0", "kind=sites amount=-2");
  reprint ("depot", "sites.center=2");
  choose_depot ("plain indicator opportunity");
  arrive ("");
  expect ("site-1", "gone");
  expect ("site-2", "card=opportunity !gone");
  assert_asked ("move");
}
