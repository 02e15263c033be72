/* What the words of Mustangs mean. */
#include "report/mustangs.h"

static const char *const options[] = {
  [MUSTANGS_OPTION_AMMUNITION] =
      N_ ("An aircraft can fire only as often as its ammunition allows."),
  [MUSTANGS_OPTION_SPECIFIC_HITS] =
      N_ ("Each hit strikes a part, such as the engine or a wing, and may start a fire. The parts "
          "decide when the aircraft is lost."),
  [MUSTANGS_OPTION_BAILING_OUT] =
      N_ ("A pilot who bails out of a lost aircraft saves his side some of its points."),
  [MUSTANGS_OPTION_POINT_VALUES] = N_ ("Both sides spend the same points on their aircraft."),
  [MUSTANGS_OPTION_PILOT_QUALITY] = N_ ("Pilots range from green to ace. The better ones cost "
                                        "more, shoot straighter and see further."),
  [MUSTANGS_OPTION_VARIANTS] = N_ ("Variants of the standard aircraft may be chosen."),
  [MUSTANGS_OPTION_HEAD_ON] = N_ ("No head-on shot is possible at a combined speed of 8 or more."),
  [MUSTANGS_OPTION_SPOTTING] = N_ (
      "A pilot must spot an enemy before he fires, and gains +4 against one who has not seen him."),
  [MUSTANGS_OPTION_SUN] =
      N_ ("An enemy who dives out of the sun is harder to spot. This brings spotting with it."),
  [MUSTANGS_OPTION_WINGMEN] =
      N_ ("What one pilot of a pair spots, the other sees too. This brings spotting with it."),
  [MUSTANGS_OPTION_BREAKING_CONTACT] =
      N_ ("From the second turn on, an aircraft may try to slip away at the end of a turn."),
  [MUSTANGS_OPTION_MULTI_PLAYER] = N_ ("Up to four players share the aircraft of a side."),
  [MUSTANGS_OPTION_RADIO] = N_ ("Players of one side talk only by short messages, which may not "
                                "get through. This brings several players a side with it."),
  [MUSTANGS_OPTION_LARGER_GAMES] =
      N_ ("A side may have up to eight aircraft, and any number of one type."),
  [MUSTANGS_OPTION_UMPIRE] =
      N_ ("A side does not learn the enemy’s damage, ammunition, tallies or pilots."),
};

static const char *const maneuvers[] = {
  [MUSTANGS_UNMARKED] = N_ ("It gets a new maneuver in the next marking phase."),
  [MUSTANGS_STRAIGHT] =
      N_ ("Keeps the heading. It is the shortest maneuver, so the next shot comes soonest."),
  [MUSTANGS_TURN_LEFT] = N_ ("Flies ahead, and then turns 60° to the left."),
  [MUSTANGS_TURN_RIGHT] = N_ ("Flies ahead, and then turns 60° to the right."),
  [MUSTANGS_TIGHT_LEFT] = N_ ("Flies ahead, and then turns 120° to the left. It costs 1 speed."),
  [MUSTANGS_TIGHT_RIGHT] = N_ ("Flies ahead, and then turns 120° to the right. It costs 1 speed."),
  [MUSTANGS_ROLL_LEFT] =
      N_ ("Flies ahead, and then slips one hex forward and to the left, on the same heading."),
  [MUSTANGS_ROLL_RIGHT] =
      N_ ("Flies ahead, and then slips one hex forward and to the right, on the same heading."),
  [MUSTANGS_HALF_LOOP] = N_ ("Flies ahead, and then faces the way that it came. It costs 1 speed."),
};

static const char *const symbols[] = {
  [MUSTANGS_RED_CIRCLE] = N_ ("The best of the four ratings: the maneuver takes the fewest hexes."),
  [MUSTANGS_WHITE_DIAMOND] = N_ ("The second best of the four ratings."),
  [MUSTANGS_GREEN_SHIELD] = N_ ("The third best of the four ratings."),
  [MUSTANGS_TAN_TRIANGLE] =
      N_ ("The worst of the four ratings: the maneuver takes the most hexes."),
};

static const char *const powers[] = {
  [MUSTANGS_POWER_NORMAL] = N_ ("A climb always costs speed."),
  [MUSTANGS_POWER_HIGH] = N_ ("It climbs and gathers speed better than most."),
  [MUSTANGS_POWER_DAMAGED] = N_ ("It gains speed only in a dive, and a climb costs it dearly."),
};

static const char *const engines[] = {
  [MUSTANGS_ENGINE_INLINE] =
      N_ ("With specific hits, a hit on it starts a fire on a roll of 1 or 2."),
  [MUSTANGS_ENGINE_RADIAL] =
      N_ ("With specific hits, a hit on it starts a fire only on a roll of 1."),
  [MUSTANGS_ENGINE_JET] = N_ ("With specific hits, a hit on it starts a fire only on a roll of 1."),
};

static const char *const parts[] = {
  [MUSTANGS_PART_ENGINE] =
      N_ ("A hit may start a fire. Once every engine is hit, the power counts as damaged."),
  [MUSTANGS_PART_CREW] = N_ (
      "A wounded pilot can climb or dive only one level a turn, and is less likely to bail out."),
  [MUSTANGS_PART_FUEL] = N_ ("A hit starts a fire on a roll of 1 to 3."),
  [MUSTANGS_PART_WING] = N_ ("A second hit rules out tight turns, half loops and rolls. If one is "
                             "marked, the aircraft is lost."),
  [MUSTANGS_PART_FUSELAGE] =
      N_ ("A third hit rules out half loops and rolls. If one is marked, the aircraft is lost."),
  [MUSTANGS_PART_RUDDER] = N_ ("After a hit, every maneuver is rated one line worse."),
  [MUSTANGS_PART_SECOND_ENGINE] =
      N_ ("A hit may start a fire. Once every engine is hit, the power counts as damaged."),
};

static const char *const qualities[] = {
  [MUSTANGS_QUALITY_GREEN] =
      N_ ("Costs 2 points less. He spots at −2, and cannot fly a tight turn or a half loop."),
  [MUSTANGS_QUALITY_INEXPERIENCED] =
      N_ ("Costs 1 point less. He spots at −1, and cannot fly a half loop."),
  [MUSTANGS_QUALITY_AVERAGE] = N_ ("He flies every maneuver, and has no modifiers."),
  [MUSTANGS_QUALITY_EXPERIENCED] = N_ ("Costs 1 point more. He fires and spots at +2."),
  [MUSTANGS_QUALITY_ACE] = N_ ("Costs 2 points more. He fires and spots at +4."),
};

static const char *const territories[] = {
  [MUSTANGS_TERRITORY_NEUTRAL] = N_ ("A pilot who bails out here saves his side 3 points."),
  [MUSTANGS_TERRITORY_ALLIED] =
      N_ ("An Allied pilot who bails out here saves his side 5 points, and an Axis pilot 2."),
  [MUSTANGS_TERRITORY_AXIS] =
      N_ ("An Axis pilot who bails out here saves his side 5 points, and an Allied pilot 2."),
};

static const char *const phases[] = {
  [MUSTANGS_PHASE_SET_UP] = N_ ("The sides choose their aircraft and place them."),
  [MUSTANGS_PHASE_MOVE] = N_ ("Each aircraft whose speed is due moves one hex ahead."),
  [MUSTANGS_PHASE_SPOT] = N_ ("Each pilot may look for one enemy."),
  [MUSTANGS_PHASE_FIRE] = N_ ("Each aircraft that has just completed a maneuver may fire once."),
  [MUSTANGS_PHASE_MARK] = N_ ("Each aircraft without a maneuver gets its next one."),
  [MUSTANGS_PHASE_CHANGE] =
      N_ ("Each aircraft may change its altitude and speed for the next turn."),
  [MUSTANGS_PHASE_BREAK] = N_ ("Each aircraft may try to leave the fight."),
};

static const char *const placements[] = {
  [MUSTANGS_PLACEMENT_ONE] =
      N_ ("The side with the sequence marker comes from the north, and the other from the south."),
  [MUSTANGS_PLACEMENT_TWO] = N_ ("The side with the sequence marker comes from the north-east, and "
                                 "the other from the south-west."),
  [MUSTANGS_PLACEMENT_BOUNCE] =
      N_ ("One side is caught low and slow, and the other comes from wherever it likes."),
};

static const char *const readinesses[] = {
  [MUSTANGS_READY] = N_ ("Can fly a mission."),
  [MUSTANGS_SITTING_OUT] = N_ ("Cannot fly again until tomorrow."),
  [MUSTANGS_LOST] = N_ ("A replacement arrives at the end of the day."),
};

static const char *const results[] = {
  [MUSTANGS_RESULT_TIE] = N_ ("Neither side has done enough to win."),
  [MUSTANGS_RESULT_ALLIED_VICTORY] = N_ ("The Allies have the most points."),
  [MUSTANGS_RESULT_AXIS_VICTORY] = N_ ("The Axis has the most points."),
  [MUSTANGS_RESULT_ALLIED_MARGINAL] = N_ ("The Allies have the most points and a kill, but a loss "
                                          "too; or equal points and fewer losses."),
  [MUSTANGS_RESULT_AXIS_MARGINAL] = N_ (
      "The Axis has the most points and a kill, but a loss too; or equal points and fewer losses."),
  [MUSTANGS_RESULT_ALLIED_ABSOLUTE] =
      N_ ("The Allies have the most points and a kill, and have lost no aircraft."),
  [MUSTANGS_RESULT_AXIS_ABSOLUTE] =
      N_ ("The Axis has the most points and a kill, and has lost no aircraft."),
};

const char *
sortie_phrase_mustangs_explain (SortieRef word)
{
  static const struct
  {
    const SortieKind *vocabulary;
    const char *const *texts;
  } tables[] = {
    { &mustangs_options, options },         { &mustangs_maneuvers, maneuvers },
    { &mustangs_symbols, symbols },         { &mustangs_powers, powers },
    { &mustangs_engines, engines },         { &mustangs_parts, parts },
    { &mustangs_qualities, qualities },     { &mustangs_territories, territories },
    { &mustangs_phases, phases },           { &mustangs_placements, placements },
    { &mustangs_readinesses, readinesses }, { &mustangs_results, results },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    if (sortie_ref_is (word, tables[i].vocabulary))
      return _ (tables[i].texts[sortie_ref_get_value (word)]);

  return NULL;
}
