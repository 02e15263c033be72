/* The rules of Mustangs in brief, and the words that lead to each. */
#include "report/mustangs.h"
#include "report/topics.h"

typedef enum
{
  TOPIC_FORCES,
  TOPIC_POINTS,
  TOPIC_QUALITY,
  TOPIC_OPTIONS,
  TOPIC_PLACEMENT,
  TOPIC_HANDICAP,
  TOPIC_TURNS,
  TOPIC_MARKER,
  TOPIC_MANEUVERS,
  TOPIC_LENGTH,
  TOPIC_SPOTTING,
  TOPIC_TALLIES,
  TOPIC_SUN,
  TOPIC_FIRING,
  TOPIC_AMMUNITION,
  TOPIC_HITS,
  TOPIC_PARTS,
  TOPIC_FIRES,
  TOPIC_BAILING_OUT,
  TOPIC_CHANGE,
  TOPIC_BREAKING,
  TOPIC_TEAMS,
  TOPIC_RADIO,
  TOPIC_UMPIRE,
  TOPIC_VICTORY,
  TOPIC_MISSIONS,
  TOPIC_APPROACH,
  TOPIC_CAREERS,
  TOPIC_LOSSES,
} Topic;

const SortieTopic sortie_mustangs_topics[] = {
  [TOPIC_FORCES] = { "scenarios#forces", NC_ ("rule", "Choosing aircraft"),
                     N_ ("Aircraft come in identical pairs. Guns are added to your shots. Defense "
                         "is added against the enemy’s, and is also the number of hits that brings "
                         "the aircraft down.") },
  [TOPIC_POINTS] = { "options#point-values", NC_ ("rule", "Point values"),
                     N_ ("Each type of aircraft has a value, and both sides spend the same total. "
                         "An enemy who shoots it down scores that value.") },
  [TOPIC_QUALITY] = { "options#pilot-quality", NC_ ("rule", "Pilot quality"),
                      N_ ("Better pilots cost more, and add to their rolls to fire and to spot. "
                          "The poorest cannot fly every maneuver.") },
  [TOPIC_OPTIONS] = { "options", NC_ ("rule", "Optional rules"),
                      N_ ("Each optional rule has its own switch, and is chosen before the fight. "
                          "Some scenarios always use certain ones.") },
  [TOPIC_PLACEMENT] = { "scenarios#placement", NC_ ("rule", "Placement"),
                        N_ ("The sides start on opposite edges of a large hexagon, and the one "
                            "with the sequence marker places first. In a bounce, one side is "
                            "caught low and slow in the middle.") },
  [TOPIC_HANDICAP] = { "scenarios", NC_ ("rule", "Points for a handicap"),
                       N_ ("A side that is bounced starts with a tenth of the enemy’s points as "
                           "victory points. In that scenario, a side with fewer aircraft also gets "
                           "3 for each that it is short.") },
  [TOPIC_TURNS] = { "turns#impulses", NC_ ("rule", "Turns and impulses"),
                    N_ ("A fight has eight turns of six impulses. In each impulse, aircraft whose "
                        "speed is due move one hex ahead, so each flies as many hexes in a turn as "
                        "its speed.") },
  [TOPIC_MARKER] = { "turns#marker", NC_ ("rule", "The sequence marker"),
                     N_ ("The higher roll takes the marker, and its holder acts first in every "
                         "phase. As a phase starts he may pass it to the enemy, who must then act "
                         "first.") },
  [TOPIC_MANEUVERS] = { "maneuvers#marking", NC_ ("rule", "Maneuvers"),
                        N_ ("An aircraft flies straight ahead for the length of its maneuver. Only "
                            "in the last hex does it turn, and only then may it fire. Both sides "
                            "see a marked maneuver, and it cannot be changed.") },
  [TOPIC_LENGTH] = { "maneuvers#length", NC_ ("rule", "The length of a maneuver"),
                     N_ ("An aircraft has ratings for turns, rolls and half loops. The better the "
                         "rating and the lower its speed, the fewer hexes a maneuver takes.") },
  [TOPIC_SPOTTING] = { "spotting#spot", NC_ ("rule", "Spotting"),
                       N_ ("A pilot can fire only at an enemy whom he has spotted: that is a "
                           "tally. He may look for one in each impulse, and must beat the enemy’s "
                           "die. Distance and altitude make it harder.") },
  [TOPIC_TALLIES] = { "spotting#tallies", NC_ ("rule", "Losing a tally"),
                      N_ ("A pilot who fires loses every tally but that on his target. One who is "
                          "fired at loses all but those on his attackers.") },
  [TOPIC_SUN] = { "spotting#sun", NC_ ("rule", "The sun"),
                  N_ ("An enemy is at −5 to spot if he is higher, nearer to the sun, and heading "
                      "straight away from it.") },
  [TOPIC_FIRING] = { "firing#shot", NC_ ("rule", "Firing"),
                     N_ ("The attacker adds his guns and position to his die, and the target adds "
                         "its defense, less its hits, to its own. Beating the target’s total "
                         "scores one hit, doubling it two, and so on.") },
  [TOPIC_AMMUNITION] = { "options#ammunition", NC_ ("rule", "Ammunition"),
                         N_ ("With this optional rule, each shot uses 1 ammunition, hit or miss. "
                             "An aircraft with none left cannot fire.") },
  [TOPIC_HITS] = { "firing#hits", NC_ ("rule", "Hits"),
                   N_ ("An aircraft goes down when its hits reach its defense, and any hit makes "
                       "its power count as damaged. With specific hits, the parts that are struck "
                       "decide both instead.") },
  [TOPIC_PARTS] = { "damage#specific-hits", NC_ ("rule", "Specific hits"),
                    N_ ("A die says where each hit lands. The third hit on the wing is fatal, as "
                        "is the fourth on the fuselage, and the second on any other part.") },
  [TOPIC_FIRES] = { "damage#fires", NC_ ("rule", "Fires"),
                    N_ ("A hit on an engine or the fuel may start a fire. At the end of the turn "
                        "it goes out on a roll of 9 or more, with +2 for each level just dived. If "
                        "it still burns, the aircraft is lost.") },
  [TOPIC_BAILING_OUT] = { "damage#bailing-out", NC_ ("rule", "Bailing out"),
                          N_ ("The pilot of a lost aircraft gets out if he beats the enemy’s die, "
                              "at −3 for a crew hit and −2 for each fire. The enemy then scores "
                              "less, above all over the pilot’s own territory.") },
  [TOPIC_CHANGE] = { "altitude#change", NC_ ("rule", "Altitude and speed"),
                     N_ ("At the end of a turn, each aircraft chooses its next altitude and speed. "
                         "Climbing costs speed and diving gains it. Only a dive takes it above its "
                         "level speed, and it cannot pass its ceiling.") },
  [TOPIC_BREAKING] = { "options#breaking-contact", NC_ ("rule", "Breaking contact"),
                       N_ ("From the second turn on, an aircraft may try to leave the fight by "
                           "beating the enemy’s die. It rolls at −6 in turn 2, and 1 better in "
                           "each later turn.") },
  [TOPIC_TEAMS] = { "friends#teams", NC_ ("rule", "Several players a side"),
                    N_ ("Each player flies aircraft of his own, and they hold the sequence marker "
                        "in turn.") },
  [TOPIC_RADIO] = { "friends#radio", NC_ ("rule", "Radio"),
                    N_ ("As a turn starts, each player may send one call to a teammate. It gets "
                        "through if his die is at least as high as the enemy’s, and arrives after "
                        "the sixth impulse.") },
  [TOPIC_UMPIRE] = { "friends#umpire", NC_ ("rule", "The umpire"),
                     N_ ("A side does not learn the enemy’s damage, ammunition, tallies or "
                         "pilots.") },
  [TOPIC_VICTORY] = { "scenarios#victory", NC_ ("rule", "Victory"),
                      N_ ("A kill is worth the aircraft’s value, or 10 in the Basic Game, and each "
                          "hit on a survivor 1. The most points win, but outside the Basic Game it "
                          "also takes a kill.") },
  [TOPIC_MISSIONS] = { "campaign#missions", NC_ ("rule", "Campaign missions"),
                       N_ ("Twice a day, both sides secretly share their pilots among three "
                           "missions. Where they meet there is a fight, with 10 more points for an "
                           "absolute victory and 5 for a marginal one. A side that meets nobody "
                           "gets 20.") },
  [TOPIC_APPROACH] = { "campaign#approach", NC_ ("rule", "How the sides meet"),
                       N_ ("Each side rolls a die, and the winner chooses the placement. With at "
                           "least twice the other die, he may bounce the enemy.") },
  [TOPIC_CAREERS] = { "campaign#careers", NC_ ("rule", "Careers"),
                      N_ ("Pilots rise in quality by surviving missions and scoring kills. Two "
                          "kills make a pilot experienced, and five an ace.") },
  [TOPIC_LOSSES] = { "campaign#losses", NC_ ("rule", "Campaign losses"),
                     N_ ("An aircraft with any hit is out for the rest of the day. At the end of "
                         "the day, lost aircraft are replaced by new ones, and lost pilots by "
                         "inexperienced ones.") },
};

const int sortie_mustangs_n_topics = G_N_ELEMENTS (sortie_mustangs_topics);

const SortieLead sortie_mustangs_leads[] = {
  { &mustangs_questions, MUSTANGS_ASK_PLAYERS, TOPIC_TEAMS },
  { &mustangs_questions, MUSTANGS_ASK_PAIRS, TOPIC_FORCES },
  { &mustangs_questions, MUSTANGS_ASK_SELECT, TOPIC_FORCES },
  { &mustangs_questions, MUSTANGS_ASK_POINTS, TOPIC_POINTS },
  { &mustangs_questions, MUSTANGS_ASK_TERRITORY, TOPIC_BAILING_OUT },
  { &mustangs_questions, MUSTANGS_ASK_PLACEMENT, TOPIC_PLACEMENT },
  { &mustangs_questions, MUSTANGS_ASK_PLACE, TOPIC_PLACEMENT },
  { &mustangs_questions, MUSTANGS_ASK_LAUNCH, TOPIC_PLACEMENT },
  { &mustangs_questions, MUSTANGS_ASK_SEQUENCE, TOPIC_MARKER },
  { &mustangs_questions, MUSTANGS_ASK_MARK, TOPIC_MANEUVERS },
  { &mustangs_questions, MUSTANGS_ASK_SPOT, TOPIC_SPOTTING },
  { &mustangs_questions, MUSTANGS_ASK_FIRE, TOPIC_FIRING },
  { &mustangs_questions, MUSTANGS_ASK_CHANGE, TOPIC_CHANGE },
  { &mustangs_questions, MUSTANGS_ASK_BREAK, TOPIC_BREAKING },
  { &mustangs_questions, MUSTANGS_ASK_RADIO, TOPIC_RADIO },
  { &mustangs_questions, MUSTANGS_ASK_ASSIGN, TOPIC_MISSIONS },
  { &mustangs_questions, MUSTANGS_ASK_APPROACH, TOPIC_APPROACH },

  { &mustangs_rolls, MUSTANGS_ROLL_SEQUENCE, TOPIC_MARKER },
  { &mustangs_rolls, MUSTANGS_ROLL_APPROACH, TOPIC_APPROACH },
  { &mustangs_rolls, MUSTANGS_ROLL_FIRE, TOPIC_FIRING },
  { &mustangs_rolls, MUSTANGS_ROLL_SPOT, TOPIC_SPOTTING },
  { &mustangs_rolls, MUSTANGS_ROLL_BAIL_OUT, TOPIC_BAILING_OUT },
  { &mustangs_rolls, MUSTANGS_ROLL_BREAK, TOPIC_BREAKING },
  { &mustangs_rolls, MUSTANGS_ROLL_RADIO, TOPIC_RADIO },
  { &mustangs_rolls, MUSTANGS_ROLL_LOCATION, TOPIC_PARTS },
  { &mustangs_rolls, MUSTANGS_ROLL_ENGINE, TOPIC_PARTS },
  { &mustangs_rolls, MUSTANGS_ROLL_IGNITION, TOPIC_FIRES },
  { &mustangs_rolls, MUSTANGS_ROLL_EXTINGUISH, TOPIC_FIRES },

  { &mustangs_events, MUSTANGS_EVENT_MARKER_TAKEN, TOPIC_MARKER },
  { &mustangs_events, MUSTANGS_EVENT_MARKER_PASSED, TOPIC_MARKER },
  { &mustangs_events, MUSTANGS_EVENT_SELECTED, TOPIC_FORCES },
  { &mustangs_events, MUSTANGS_EVENT_PILOT, TOPIC_QUALITY },
  { &mustangs_events, MUSTANGS_EVENT_BONUS, TOPIC_HANDICAP },
  { &mustangs_events, MUSTANGS_EVENT_SUN, TOPIC_SUN },
  { &mustangs_events, MUSTANGS_EVENT_PLACED, TOPIC_PLACEMENT },
  { &mustangs_events, MUSTANGS_EVENT_LAUNCHED, TOPIC_PLACEMENT },
  { &mustangs_events, MUSTANGS_EVENT_TURN, TOPIC_TURNS },
  { &mustangs_events, MUSTANGS_EVENT_IMPULSE, TOPIC_TURNS },
  { &mustangs_events, MUSTANGS_EVENT_MOVED, TOPIC_TURNS },
  { &mustangs_events, MUSTANGS_EVENT_MARKED, TOPIC_MANEUVERS },
  { &mustangs_events, MUSTANGS_EVENT_COMPLETED, TOPIC_MANEUVERS },
  { &mustangs_events, MUSTANGS_EVENT_SPOTTED, TOPIC_SPOTTING },
  { &mustangs_events, MUSTANGS_EVENT_TALLY_LOST, TOPIC_TALLIES },
  { &mustangs_events, MUSTANGS_EVENT_FIRED, TOPIC_FIRING },
  { &mustangs_events, MUSTANGS_EVENT_OUT_OF_AMMUNITION, TOPIC_AMMUNITION },
  { &mustangs_events, MUSTANGS_EVENT_HIT, TOPIC_HITS },
  { &mustangs_events, MUSTANGS_EVENT_ELIMINATED, TOPIC_HITS },
  { &mustangs_events, MUSTANGS_EVENT_DAMAGED, TOPIC_PARTS },
  { &mustangs_events, MUSTANGS_EVENT_CAUGHT_FIRE, TOPIC_FIRES },
  { &mustangs_events, MUSTANGS_EVENT_FIRE_OUT, TOPIC_FIRES },
  { &mustangs_events, MUSTANGS_EVENT_BAILED_OUT, TOPIC_BAILING_OUT },
  { &mustangs_events, MUSTANGS_EVENT_CHANGED, TOPIC_CHANGE },
  { &mustangs_events, MUSTANGS_EVENT_BREAKING, TOPIC_BREAKING },
  { &mustangs_events, MUSTANGS_EVENT_DISENGAGED, TOPIC_BREAKING },
  { &mustangs_events, MUSTANGS_EVENT_MESSAGE_SENT, TOPIC_RADIO },
  { &mustangs_events, MUSTANGS_EVENT_MESSAGE_RECEIVED, TOPIC_RADIO },
  { &mustangs_events, MUSTANGS_EVENT_FIGHT_OVER, TOPIC_VICTORY },
  { &mustangs_events, MUSTANGS_EVENT_DAY, TOPIC_MISSIONS },
  { &mustangs_events, MUSTANGS_EVENT_PART, TOPIC_MISSIONS },
  { &mustangs_events, MUSTANGS_EVENT_ASSIGNED, TOPIC_MISSIONS },
  { &mustangs_events, MUSTANGS_EVENT_MISSION, TOPIC_MISSIONS },
  { &mustangs_events, MUSTANGS_EVENT_UNOPPOSED, TOPIC_MISSIONS },
  { &mustangs_events, MUSTANGS_EVENT_SCORED, TOPIC_MISSIONS },
  { &mustangs_events, MUSTANGS_EVENT_CAMPAIGN_OVER, TOPIC_MISSIONS },
  { &mustangs_events, MUSTANGS_EVENT_PROMOTED, TOPIC_CAREERS },
  { &mustangs_events, MUSTANGS_EVENT_PILOT_LOST, TOPIC_LOSSES },
  { &mustangs_events, MUSTANGS_EVENT_PILOT_SITS_OUT, TOPIC_LOSSES },
  { &mustangs_events, MUSTANGS_EVENT_AIRCRAFT_SITS_OUT, TOPIC_LOSSES },
  { &mustangs_events, MUSTANGS_EVENT_PILOT_REPLACED, TOPIC_LOSSES },
  { &mustangs_events, MUSTANGS_EVENT_AIRCRAFT_REPLACED, TOPIC_LOSSES },

  { &mustangs_options, MUSTANGS_OPTION_AMMUNITION, TOPIC_AMMUNITION },
  { &mustangs_options, MUSTANGS_OPTION_SPECIFIC_HITS, TOPIC_PARTS },
  { &mustangs_options, MUSTANGS_OPTION_BAILING_OUT, TOPIC_BAILING_OUT },
  { &mustangs_options, MUSTANGS_OPTION_POINT_VALUES, TOPIC_POINTS },
  { &mustangs_options, MUSTANGS_OPTION_PILOT_QUALITY, TOPIC_QUALITY },
  { &mustangs_options, MUSTANGS_OPTION_SPOTTING, TOPIC_SPOTTING },
  { &mustangs_options, MUSTANGS_OPTION_WINGMEN, TOPIC_SPOTTING },
  { &mustangs_options, MUSTANGS_OPTION_SUN, TOPIC_SUN },
  { &mustangs_options, MUSTANGS_OPTION_BREAKING_CONTACT, TOPIC_BREAKING },
  { &mustangs_options, MUSTANGS_OPTION_MULTI_PLAYER, TOPIC_TEAMS },
  { &mustangs_options, MUSTANGS_OPTION_RADIO, TOPIC_RADIO },
  { &mustangs_options, MUSTANGS_OPTION_UMPIRE, TOPIC_UMPIRE },
  { &mustangs_options, SORTIE_ANY_WORD, TOPIC_OPTIONS },

  { &mustangs_phases, MUSTANGS_PHASE_SET_UP, TOPIC_PLACEMENT },
  { &mustangs_phases, MUSTANGS_PHASE_SPOT, TOPIC_SPOTTING },
  { &mustangs_phases, MUSTANGS_PHASE_FIRE, TOPIC_FIRING },
  { &mustangs_phases, MUSTANGS_PHASE_MARK, TOPIC_MANEUVERS },
  { &mustangs_phases, MUSTANGS_PHASE_CHANGE, TOPIC_CHANGE },
  { &mustangs_phases, MUSTANGS_PHASE_BREAK, TOPIC_BREAKING },
  { &mustangs_phases, SORTIE_ANY_WORD, TOPIC_TURNS },
  { &mustangs_maneuvers, SORTIE_ANY_WORD, TOPIC_MANEUVERS },
  { &mustangs_symbols, SORTIE_ANY_WORD, TOPIC_LENGTH },
  { &mustangs_powers, SORTIE_ANY_WORD, TOPIC_CHANGE },
  { &mustangs_engines, SORTIE_ANY_WORD, TOPIC_FIRES },
  { &mustangs_parts, SORTIE_ANY_WORD, TOPIC_PARTS },
  { &mustangs_qualities, SORTIE_ANY_WORD, TOPIC_QUALITY },
  { &mustangs_territories, SORTIE_ANY_WORD, TOPIC_BAILING_OUT },
  { &mustangs_placements, SORTIE_ANY_WORD, TOPIC_PLACEMENT },
  { &mustangs_readinesses, SORTIE_ANY_WORD, TOPIC_LOSSES },
  { &mustangs_results, SORTIE_ANY_WORD, TOPIC_VICTORY },
  { &mustangs_fighter_cards, SORTIE_ANY_WORD, TOPIC_FORCES },
  { &mustangs_fighter_cards, SORTIE_ANY_WORD, TOPIC_FIRING },
  { &mustangs_fighter_cards, SORTIE_ANY_WORD, TOPIC_LENGTH },
  { &mustangs_fighter_cards, SORTIE_ANY_WORD, TOPIC_CHANGE },
  { &mustangs_fighter_cards, SORTIE_ANY_WORD, TOPIC_AMMUNITION },
  { &mustangs_fighter_cards, SORTIE_ANY_WORD, TOPIC_FIRES },
  { &mustangs_fighter_cards, SORTIE_ANY_WORD, TOPIC_POINTS },
  { NULL },
};
