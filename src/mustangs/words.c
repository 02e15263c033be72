#include "mustangs/words.h"

#include <glib/gi18n.h>

SORTIE_DEFINE_VOCABULARY (mustangs_sides,
                          "side",
                          [MUSTANGS_ALLIES] = { &mustangs_sides, "allies", NC_ ("side", "Allies") },
                          [MUSTANGS_AXIS] = { &mustangs_sides, "axis", NC_ ("side", "Axis") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_seats,
    "seat",
    [MUSTANGS_SEAT_ALLIES] = { &mustangs_seats, "allies", NC_ ("seat", "Allies") },
    [MUSTANGS_SEAT_AXIS] = { &mustangs_seats, "axis", NC_ ("seat", "Axis") },
    [MUSTANGS_SEAT_ALLIES_2] = { &mustangs_seats, "allies-2",
                                 NC_ ("seat", "Second Allied player") },
    [MUSTANGS_SEAT_AXIS_2] = { &mustangs_seats, "axis-2", NC_ ("seat", "Second Axis player") },
    [MUSTANGS_SEAT_ALLIES_3] = { &mustangs_seats, "allies-3", NC_ ("seat", "Third Allied player") },
    [MUSTANGS_SEAT_AXIS_3] = { &mustangs_seats, "axis-3", NC_ ("seat", "Third Axis player") },
    [MUSTANGS_SEAT_ALLIES_4] = { &mustangs_seats, "allies-4",
                                 NC_ ("seat", "Fourth Allied player") },
    [MUSTANGS_SEAT_AXIS_4] = { &mustangs_seats, "axis-4", NC_ ("seat", "Fourth Axis player") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_options,
    "option",
    [MUSTANGS_OPTION_AMMUNITION] = { &mustangs_options, "ammunition",
                                     NC_ ("option", "Ammunition") },
    [MUSTANGS_OPTION_SPECIFIC_HITS] = { &mustangs_options, "specific-hits",
                                        NC_ ("option", "Specific hits and fires") },
    [MUSTANGS_OPTION_BAILING_OUT] = { &mustangs_options, "bailing-out",
                                      NC_ ("option", "Bailing out") },
    [MUSTANGS_OPTION_POINT_VALUES] = { &mustangs_options, "point-values",
                                       NC_ ("option", "Point values") },
    [MUSTANGS_OPTION_PILOT_QUALITY] = { &mustangs_options, "pilot-quality",
                                        NC_ ("option", "Pilot quality") },
    [MUSTANGS_OPTION_VARIANTS] = { &mustangs_options, "variants",
                                   NC_ ("option", "Aircraft variants") },
    [MUSTANGS_OPTION_HEAD_ON] = { &mustangs_options, "head-on", NC_ ("option", "Head-on firing") },
    [MUSTANGS_OPTION_SPOTTING] = { &mustangs_options, "spotting", NC_ ("option", "Spotting") },
    [MUSTANGS_OPTION_SUN] = { &mustangs_options, "sun", NC_ ("option", "The sun") },
    [MUSTANGS_OPTION_WINGMEN] = { &mustangs_options, "wingmen", NC_ ("option", "Wingmen") },
    [MUSTANGS_OPTION_BREAKING_CONTACT] = { &mustangs_options, "breaking-contact",
                                           NC_ ("option", "Breaking contact") },
    [MUSTANGS_OPTION_MULTI_PLAYER] = { &mustangs_options, "multi-player",
                                       NC_ ("option", "Several players a side") },
    [MUSTANGS_OPTION_RADIO] = { &mustangs_options, "radio", NC_ ("option", "Radio") },
    [MUSTANGS_OPTION_LARGER_GAMES] = { &mustangs_options, "larger-games",
                                       NC_ ("option", "Larger games") },
    [MUSTANGS_OPTION_UMPIRE] = { &mustangs_options, "umpire", NC_ ("option", "Umpire") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_lengths,
    "length",
    [MUSTANGS_LENGTH_SINGLE] = { &mustangs_lengths, "single", NC_ ("length", "Single fight") },
    [MUSTANGS_LENGTH_SHORT] = { &mustangs_lengths, "short", NC_ ("length", "Short") },
    [MUSTANGS_LENGTH_MEDIUM] = { &mustangs_lengths, "medium", NC_ ("length", "Medium") },
    [MUSTANGS_LENGTH_LONG] = { &mustangs_lengths, "long", NC_ ("length", "Long") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_results,
    "result",
    [MUSTANGS_RESULT_TIE] = { &mustangs_results, "tie", NC_ ("result", "Tie") },
    [MUSTANGS_RESULT_ALLIED_VICTORY] = { &mustangs_results, "allied-victory",
                                         NC_ ("result", "Allied victory") },
    [MUSTANGS_RESULT_AXIS_VICTORY] = { &mustangs_results, "axis-victory",
                                       NC_ ("result", "Axis victory") },
    [MUSTANGS_RESULT_ALLIED_MARGINAL] = { &mustangs_results, "allied-marginal",
                                          NC_ ("result", "Marginal Allied victory") },
    [MUSTANGS_RESULT_AXIS_MARGINAL] = { &mustangs_results, "axis-marginal",
                                        NC_ ("result", "Marginal Axis victory") },
    [MUSTANGS_RESULT_ALLIED_ABSOLUTE] = { &mustangs_results, "allied-absolute",
                                          NC_ ("result", "Absolute Allied victory") },
    [MUSTANGS_RESULT_AXIS_ABSOLUTE] = { &mustangs_results, "axis-absolute",
                                        NC_ ("result", "Absolute Axis victory") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_directions,
    "direction",
    [MUSTANGS_NORTH] = { &mustangs_directions, "north", NC_ ("direction", "North") },
    [MUSTANGS_NORTH_EAST] = { &mustangs_directions, "north-east", NC_ ("direction", "North-east") },
    [MUSTANGS_SOUTH_EAST] = { &mustangs_directions, "south-east", NC_ ("direction", "South-east") },
    [MUSTANGS_SOUTH] = { &mustangs_directions, "south", NC_ ("direction", "South") },
    [MUSTANGS_SOUTH_WEST] = { &mustangs_directions, "south-west", NC_ ("direction", "South-west") },
    [MUSTANGS_NORTH_WEST] = { &mustangs_directions, "north-west",
                              NC_ ("direction", "North-west") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_maneuvers,
    "maneuver",
    [MUSTANGS_UNMARKED] = { &mustangs_maneuvers, "unmarked", NC_ ("maneuver", "No maneuver") },
    [MUSTANGS_STRAIGHT] = { &mustangs_maneuvers, "straight", NC_ ("maneuver", "Straight") },
    [MUSTANGS_TURN_LEFT] = { &mustangs_maneuvers, "turn-left", NC_ ("maneuver", "Left turn") },
    [MUSTANGS_TURN_RIGHT] = { &mustangs_maneuvers, "turn-right", NC_ ("maneuver", "Right turn") },
    [MUSTANGS_TIGHT_LEFT] = { &mustangs_maneuvers, "tight-left",
                              NC_ ("maneuver", "Tight left turn") },
    [MUSTANGS_TIGHT_RIGHT] = { &mustangs_maneuvers, "tight-right",
                               NC_ ("maneuver", "Tight right turn") },
    [MUSTANGS_ROLL_LEFT] = { &mustangs_maneuvers, "roll-left", NC_ ("maneuver", "Left roll") },
    [MUSTANGS_ROLL_RIGHT] = { &mustangs_maneuvers, "roll-right", NC_ ("maneuver", "Right roll") },
    [MUSTANGS_HALF_LOOP] = { &mustangs_maneuvers, "half-loop", NC_ ("maneuver", "Half loop") }, );

SORTIE_DEFINE_VOCABULARY (mustangs_symbols,
                          "symbol",
                          [MUSTANGS_RED_CIRCLE] = { &mustangs_symbols, "red-circle",
                                                    NC_ ("symbol", "Red circle") },
                          [MUSTANGS_WHITE_DIAMOND] = { &mustangs_symbols, "white-diamond",
                                                       NC_ ("symbol", "White diamond") },
                          [MUSTANGS_GREEN_SHIELD] = { &mustangs_symbols, "green-shield",
                                                      NC_ ("symbol", "Green shield") },
                          [MUSTANGS_TAN_TRIANGLE] = { &mustangs_symbols, "tan-triangle",
                                                      NC_ ("symbol", "Tan triangle") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_powers,
    "power",
    [MUSTANGS_POWER_NORMAL] = { &mustangs_powers, "normal", NC_ ("power", "Normal power") },
    [MUSTANGS_POWER_HIGH] = { &mustangs_powers, "high", NC_ ("power", "High power") },
    [MUSTANGS_POWER_DAMAGED] = { &mustangs_powers, "damaged", NC_ ("power", "Damaged") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_engines,
    "engine",
    [MUSTANGS_ENGINE_INLINE] = { &mustangs_engines, "inline", NC_ ("engine", "Inline engine") },
    [MUSTANGS_ENGINE_RADIAL] = { &mustangs_engines, "radial", NC_ ("engine", "Radial engine") },
    [MUSTANGS_ENGINE_JET] = { &mustangs_engines, "jet", NC_ ("engine", "Jet engine") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_parts,
    "part",
    [MUSTANGS_PART_ENGINE] = { &mustangs_parts, "engine", NC_ ("part", "Engine") },
    [MUSTANGS_PART_CREW] = { &mustangs_parts, "crew", NC_ ("part", "Crew") },
    [MUSTANGS_PART_FUEL] = { &mustangs_parts, "fuel", NC_ ("part", "Fuel") },
    [MUSTANGS_PART_WING] = { &mustangs_parts, "wing", NC_ ("part", "Wing") },
    [MUSTANGS_PART_FUSELAGE] = { &mustangs_parts, "fuselage", NC_ ("part", "Fuselage") },
    [MUSTANGS_PART_RUDDER] = { &mustangs_parts, "rudder", NC_ ("part", "Rudder") },
    [MUSTANGS_PART_SECOND_ENGINE] = { &mustangs_parts, "second-engine",
                                      NC_ ("part", "Second engine") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_qualities,
    "quality",
    [MUSTANGS_QUALITY_GREEN] = { &mustangs_qualities, "green", NC_ ("quality", "Green") },
    [MUSTANGS_QUALITY_INEXPERIENCED] = { &mustangs_qualities, "inexperienced",
                                         NC_ ("quality", "Inexperienced") },
    [MUSTANGS_QUALITY_AVERAGE] = { &mustangs_qualities, "average", NC_ ("quality", "Average") },
    [MUSTANGS_QUALITY_EXPERIENCED] = { &mustangs_qualities, "experienced",
                                       NC_ ("quality", "Experienced") },
    [MUSTANGS_QUALITY_ACE] = { &mustangs_qualities, "ace", NC_ ("quality", "Ace") }, );

SORTIE_DEFINE_VOCABULARY (mustangs_statuses,
                          "status",
                          [MUSTANGS_STATUS_WAITING] = { &mustangs_statuses, "waiting",
                                                        NC_ ("status", "Not yet placed") },
                          [MUSTANGS_STATUS_FLYING] = { &mustangs_statuses, "flying",
                                                       NC_ ("status", "Flying") },
                          [MUSTANGS_STATUS_ELIMINATED] = { &mustangs_statuses, "eliminated",
                                                           NC_ ("status", "Eliminated") },
                          [MUSTANGS_STATUS_DISENGAGED] = { &mustangs_statuses, "disengaged",
                                                           NC_ ("status", "Broke contact") }, );

SORTIE_DEFINE_VOCABULARY (mustangs_readinesses,
                          "readiness",
                          [MUSTANGS_READY] = { &mustangs_readinesses, "ready",
                                               NC_ ("readiness", "Ready") },
                          [MUSTANGS_SITTING_OUT] = { &mustangs_readinesses, "sitting-out",
                                                     NC_ ("readiness", "Out for the day") },
                          [MUSTANGS_LOST] = { &mustangs_readinesses, "lost",
                                              NC_ ("readiness", "Lost") }, );

SORTIE_DEFINE_VOCABULARY (mustangs_territories,
                          "territory",
                          [MUSTANGS_TERRITORY_NEUTRAL] = { &mustangs_territories, "neutral",
                                                           NC_ ("territory", "Neutral territory") },
                          [MUSTANGS_TERRITORY_ALLIED] = { &mustangs_territories, "allied",
                                                          NC_ ("territory", "Allied territory") },
                          [MUSTANGS_TERRITORY_AXIS] = { &mustangs_territories, "axis",
                                                        NC_ ("territory", "Axis territory") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_phases,
    "phase",
    [MUSTANGS_PHASE_SET_UP] = { &mustangs_phases, "set-up", NC_ ("phase", "Set-up") },
    [MUSTANGS_PHASE_MOVE] = { &mustangs_phases, "move", NC_ ("phase", "Move phase") },
    [MUSTANGS_PHASE_SPOT] = { &mustangs_phases, "spot", NC_ ("phase", "Spotting phase") },
    [MUSTANGS_PHASE_FIRE] = { &mustangs_phases, "fire", NC_ ("phase", "Fire phase") },
    [MUSTANGS_PHASE_MARK] = { &mustangs_phases, "mark", NC_ ("phase", "Maneuver marking phase") },
    [MUSTANGS_PHASE_CHANGE] = { &mustangs_phases, "change", NC_ ("phase", "Change phase") },
    [MUSTANGS_PHASE_BREAK] = { &mustangs_phases, "break", NC_ ("phase", "Break contact phase") }, );

SORTIE_DEFINE_VOCABULARY (mustangs_selections,
                          "selection",
                          [MUSTANGS_SELECTION_PAIRS] = { &mustangs_selections, "pairs",
                                                         NC_ ("selection", "Identical pairs") },
                          [MUSTANGS_SELECTION_FREE] = { &mustangs_selections, "free",
                                                        NC_ ("selection",
                                                             "Pairs and an odd aircraft") },
                          [MUSTANGS_SELECTION_GIVEN] = { &mustangs_selections, "given",
                                                         NC_ ("selection", "Given forces") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_starts,
    "start",
    [MUSTANGS_START_BASIC] = { &mustangs_starts, "basic", NC_ ("start", "Basic set-up") },
    [MUSTANGS_START_EITHER] = { &mustangs_starts, "either", NC_ ("start", "Either placement") },
    [MUSTANGS_START_FREE] = { &mustangs_starts, "free", NC_ ("start", "Free speed and altitude") },
    [MUSTANGS_START_BOUNCE] = { &mustangs_starts, "bounce", NC_ ("start", "Bounce") },
    [MUSTANGS_START_GIVEN] = { &mustangs_starts, "given", NC_ ("start", "Given positions") }, );

SORTIE_DEFINE_VOCABULARY (mustangs_placements,
                          "placement",
                          [MUSTANGS_PLACEMENT_ONE] = { &mustangs_placements, "one",
                                                       NC_ ("placement", "Placement one") },
                          [MUSTANGS_PLACEMENT_TWO] = { &mustangs_placements, "two",
                                                       NC_ ("placement", "Placement two") },
                          [MUSTANGS_PLACEMENT_BOUNCE] = { &mustangs_placements, "bounce",
                                                          NC_ ("placement", "Bounce") }, );

SORTIE_DEFINE_VOCABULARY (
    mustangs_calls,
    "call",
    [MUSTANGS_CALL_ATTACK] = { &mustangs_calls, "attack", NC_ ("call", "Attack this aircraft") },
    [MUSTANGS_CALL_BEWARE] = { &mustangs_calls, "beware", NC_ ("call", "Beware of this aircraft") },
    [MUSTANGS_CALL_COVER_ME] = { &mustangs_calls, "cover-me", NC_ ("call", "Cover me") },
    [MUSTANGS_CALL_CLIMB] = { &mustangs_calls, "climb", NC_ ("call", "Climb") },
    [MUSTANGS_CALL_DIVE] = { &mustangs_calls, "dive", NC_ ("call", "Dive") },
    [MUSTANGS_CALL_BREAK_OFF] = { &mustangs_calls, "break-off", NC_ ("call", "Break off") }, );
