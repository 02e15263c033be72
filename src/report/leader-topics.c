/* The rules of the Leader games in brief. */
#include "report/phrases.h"
#include "report/topics.h"

static const SortieTopic both[SORTIE_N_TOPICS] = {
  [SORTIE_TOPIC_SQUADRON] = { "set-up#squadron", NC_ ("rule", "The squadron"),
                              N_ ("The campaign says how many pilots of each rank you take. A "
                                  "pilot and his aircraft are one unit. Better aircraft cost "
                                  "Special Option points, and poorer ones earn some.") },
  [SORTIE_TOPIC_BUDGET] = { "set-up#special-options", NC_ ("rule", "Special Option points"),
                            N_ ("Special Option points (SO) are one budget for the whole campaign. "
                                "Skills and promotions are for sale only at set-up. Keep a reserve "
                                "for the bills that cards bring.") },
  [SORTIE_TOPIC_PILOTS] = { "set-up#pilots", NC_ ("rule", "A pilot’s ratings"),
                            N_ ("Fast pilots attack before the enemy, and Slow ones after. Air is "
                                "added to his rolls against aircraft, and Ground to those against "
                                "sites and targets. Cool is the stress that he sheds by "
                                "himself.") },
  [SORTIE_TOPIC_TARGETS] = { "day#targets", NC_ ("rule", "Choosing a target"),
                             N_ ("Draw targets one at a time, up to the day’s limit, and choose "
                                 "one as the primary mission. A Scramble leaves you no choice. "
                                 "Other pilots may also fly against a target marked Secondary.") },
  [SORTIE_TOPIC_TARGET_TERMS] = { "key-terms#target-terms", NC_ ("rule", "A target’s card"),
                                  N_ ("It gives the hits that destroy the target, its victory "
                                      "points (VP), the most aircraft that may fly, and the "
                                      "defenders to draw for each area. Its key terms change these "
                                      "rules.") },
  [SORTIE_TOPIC_DEFENDERS] = { "display#arrival", NC_ ("rule", "Defenders"),
                               N_ ("Sites are anti-aircraft weapons, and are placed before you "
                                   "choose your flight. Bandits are enemy aircraft, and are drawn "
                                   "only when you arrive. Intel and events then add or remove "
                                   "some.") },
  [SORTIE_TOPIC_FLIGHT] = { "day#flight", NC_ ("rule", "The flight"),
                            N_ ("Assign pilots up to the target’s limit, and load each aircraft up "
                                "to its weight points. No pilot flies twice in a day, and an Unfit "
                                "one does not fly at all.") },
  [SORTIE_TOPIC_EVENTS] = { "day#events", NC_ ("rule", "Events"),
                            N_ ("An event is drawn on the way out, another over the target and a "
                                "third on the way home. Only the part of the card for that leg "
                                "applies.") },
  [SORTIE_TOPIC_EVENT_ATTACK] = { "day#event-attack", NC_ ("rule", "Attacks by events"),
                                  N_ ("Some events fire at aircraft chosen at random, as a site "
                                      "would. If the card allows it, each weapon that you give up "
                                      "cancels one attack, and you may evade the rest.") },
  [SORTIE_TOPIC_ABORT] = { "day#events", NC_ ("rule", "Turning back"),
                           N_ ("After the first event, any aircraft may turn back. Its pilot earns "
                               "no experience, and still takes the mission’s stress.") },
  [SORTIE_TOPIC_ARRIVAL] = { "display#arrival", NC_ ("rule", "Arriving"),
                             N_ ("Each aircraft starts in an area of the outer ring, High or Low. "
                                 "Range is the number of steps between two areas, so range 0 means "
                                 "the same area.") },
  [SORTIE_TOPIC_TURN] = { "display#turn", NC_ ("rule", "A turn"),
                          N_ ("Fast pilots attack, then sites and bandits, then Slow pilots. Your "
                              "aircraft then move, and last the bandits. A mission normally has "
                              "five turns.") },
  [SORTIE_TOPIC_ATTACKS] = { "attacks", NC_ ("rule", "Attacking"),
                             N_ ("Once a turn, each pilot may attack one thing, with a ten-sided "
                                 "die plus modifiers. One hit destroys a site or bandit. Hits on "
                                 "the target add up until they reach its number.") },
  [SORTIE_TOPIC_WEAPONS] = { "attacks#weapon-attack", NC_ ("rule", "Weapons"),
                             N_ ("A weapon must be in range and at the right altitude. It rolls "
                                 "its own die, and is spent whether it hits or not. Numbers such "
                                 "as 7 · 10 mean one hit on 7, and two on 10.") },
  [SORTIE_TOPIC_GUNS] = { "attacks#gun-attack", NC_ ("rule", "Guns"),
                          N_ ("Guns reach only their own area and never run out. They score one "
                              "hit if the total reaches their number. To strafe a site or the "
                              "target, fly Low.") },
  [SORTIE_TOPIC_ENEMY_FIRE] = { "enemy-fire", NC_ ("rule", "Enemy fire"),
                                N_ ("Each site and bandit in reach attacks once a turn. Its three "
                                    "numbers are the totals from which it causes stress, damages "
                                    "the aircraft and destroys it.") },
  [SORTIE_TOPIC_EVASION] = { "enemy-fire#evasion", NC_ ("rule", "Evading"),
                             N_ ("The pilot under attack may take 1 stress. The enemy then rolls "
                                 "two dice and keeps the lower.") },
  [SORTIE_TOPIC_OUTCOME] = { "debriefing#outcome", NC_ ("rule", "The outcome"),
                             N_ ("A destroyed target earns its victory points and any reward, and "
                                 "moves the tracks. One that survives normally loses its hits, and "
                                 "can be drawn again.") },
  [SORTIE_TOPIC_STRESS] = { "debriefing#stress", NC_ ("rule", "Stress"),
                            N_ ("Missions, enemy fire and hard flying add stress, which makes a "
                                "pilot Shaken and then Unfit. He sheds his Cool after flying, and "
                                "2 more on a day on the ground.") },
  [SORTIE_TOPIC_EXPERIENCE] = { "debriefing#experience", NC_ ("rule", "Experience"),
                                N_ ("A mission earns 1 experience point (XP), and 1 more if the "
                                    "target is destroyed and no aircraft is lost. A pilot who "
                                    "reaches the number on his card is promoted.") },
  [SORTIE_TOPIC_OPTIONS] = { "options", NC_ ("rule", "Optional rules"),
                             N_ ("Optional rules are chosen before the first day, and hold for the "
                                 "whole campaign. Most of them cost Special Option points.") },
};

static const SortieTopic zero[SORTIE_N_TOPICS] = {
  [SORTIE_TOPIC_TWO_PLAYERS] = { "two-players#day", NC_ ("rule", "Two players"),
                                 N_ ("Both sides choose their targets in secret. Japan attacks "
                                     "while the Allies defend, and then they change roles. The "
                                     "better evaluation wins, then more victory points, then fewer "
                                     "pilots lost.") },
  [SORTIE_TOPIC_PLOYS] = { "two-players#options", NC_ ("rule", "Buying options"),
                           N_ ("Before the flight is chosen, and again over the target, the "
                               "attacker and then the defender may spend Special Option points on "
                               "this mission.") },
  [SORTIE_TOPIC_DEFENDING] = { "two-players#defending", NC_ ("rule", "Defending"),
                               N_ ("The defender arranges the sites and bandits, and aims the "
                                   "sites. For the bandits that he pays to control, he also "
                                   "chooses targets, maneuvers and moves.") },
  [SORTIE_TOPIC_ALLIES] = { "two-players#allies", NC_ ("rule", "The Allied side"),
                            N_ ("Gung Ho works like Samurai Spirit. The flight leader can share "
                                "his awareness, and a pilot who is shot down may be rescued.") },
  [SORTIE_TOPIC_CAMPAIGN] = { "set-up", NC_ ("rule", "The campaign"),
                              N_ ("Each day you choose a target and fly against it. Your victory "
                                  "points (VP) after the last day decide your grade. A bill that "
                                  "you cannot pay ends the campaign at once.") },
  [SORTIE_TOPIC_TRACKS] = { "debriefing#outcome", NC_ ("rule", "The tracks"),
                            N_ ("Recon says how many targets you may draw, and Intel adds or "
                                "removes defenders. Destroying targets advances them.") },
  [SORTIE_TOPIC_DOWN_TIME] = { "day#targets", NC_ ("rule", "Down time"),
                               N_ ("Nobody flies and everyone rests, but the day is gone. Recon "
                                   "and Intel each fall back one space.") },
  [SORTIE_TOPIC_ARMING] = { "day#flight", NC_ ("rule", "Arming"),
                            N_ ("Each weapon takes up weight points, and each point carried counts "
                                "1 against the pilot in a dogfight. A fighter without bombs is an "
                                "escort.") },
  [SORTIE_TOPIC_PRE_FLIGHT] = { "day#pre-flight", NC_ ("rule", "The pre-flight check"),
                                N_ ("At takeoff, an aircraft rolls once for each repair that it "
                                    "still needs. A low roll makes its state worse, and a 1 "
                                    "destroys a Damaged aircraft.") },
  [SORTIE_TOPIC_DIVE] = { "display#turn", NC_ ("rule", "Diving"),
                          N_ ("At the start of a turn, a dive bomber may drop from High to Low, "
                              "for +1 on that turn’s bombs. It then stays Low.") },
  [SORTIE_TOPIC_AWARENESS] = { "spirit#awareness", NC_ ("rule", "Situational Awareness"),
                               N_ ("A point buys an extra attack: before the enemy for a Slow "
                                   "pilot, and after it for a Fast one. All points come back for "
                                   "the next mission.") },
  [SORTIE_TOPIC_AGGRESSION] = { "spirit#aggression", NC_ ("rule", "Aggression"),
                                N_ ("For 1 stress, a pilot rolls two dice for a maneuver or "
                                    "attack, keeps the better and adds his rating. He can also use "
                                    "it against a bandit’s maneuver, but not against an attack.") },
  [SORTIE_TOPIC_SPIRIT] = { "spirit#samurai-spirit", NC_ ("rule", "Samurai Spirit"),
                            N_ ("A point cancels a result of enemy fire, makes an attack die a 10, "
                                "or makes a pilot Okay for a mission. Spent points come back when "
                                "you destroy a target with its mark.") },
  [SORTIE_TOPIC_ENGAGING] = { "dogfights#engaging", NC_ ("rule", "Engaging"),
                              N_ ("Aircraft that share an area pair off, one against one. Your "
                                  "escorts choose their bandits first, and those left over go for "
                                  "your bombers.") },
  [SORTIE_TOPIC_POSITIONS] = { "dogfights#positions", NC_ ("rule", "Positions"),
                               N_ ("A dogfight starts Neutral, and what one side gains the other "
                                   "loses. Advantaged fires at +1, and Tailing at +3. "
                                   "Disadvantaged and Tailed cannot fire.") },
  [SORTIE_TOPIC_MANEUVER] = { "dogfights#maneuver", NC_ ("rule", "Your maneuver"),
                              N_ ("An engaged pilot adds his Air rating and Maneuverability to the "
                                  "die, less the enemy’s skill and his own load. The result "
                                  "changes his position or aim. He then fires if he is Neutral or "
                                  "better.") },
  [SORTIE_TOPIC_BANDIT_MANEUVER] = { "dogfights#bandit-choice",
                                     NC_ ("rule", "The bandit’s maneuver"),
                                     N_ ("An engaged bandit rolls to choose a maneuver, and again "
                                         "for its result. Your load helps it; your Air rating and "
                                         "Maneuverability hinder it. It then fires if it is "
                                         "Neutral or better.") },
  [SORTIE_TOPIC_DEFENSIVE_FIRE] = { "dogfights#defensive-fire", NC_ ("rule", "Defensive fire"),
                                    N_ ("A bomber’s turret fires at a bandit before the bandit "
                                        "does. A gunner does so only if the bandit is Advantaged "
                                        "or Tailing. One hit shoots it down.") },
  [SORTIE_TOPIC_BOMBERS] = { "dogfights#bomber-attack", NC_ ("rule", "Enemy bombers"),
                             N_ ("Enemy bombers stay in the center, and you must be at their "
                                 "altitude to attack. They fire only in defense, just before your "
                                 "shot. That fire cannot be suppressed or evaded.") },
  [SORTIE_TOPIC_KAMIKAZE] = { "kamikaze-attacks#kamikaze", NC_ ("rule", "Kamikaze"),
                              N_ ("A kamikaze is named before takeoff. He dives from High in the "
                                  "center, and needs a total of 9 to hit. Hit or miss, he dies.") },
  [SORTIE_TOPIC_OHKA] = { "kamikaze-attacks#ohka", NC_ ("rule", "The Ohka"),
                          N_ ("This rocket bomb is launched from High, one area away. One of your "
                              "pilots may fly it with the better of his two ratings. He dies when "
                              "it is launched, or if its carrier is lost.") },
  [SORTIE_TOPIC_SPECIAL_SITES] = { "special-sites", NC_ ("rule", "Special sites"),
                                   N_ ("A special site never fires. It pays a reward once, for "
                                       "destroying it or for ending a turn in its area, as its "
                                       "counter says.") },
  [SORTIE_TOPIC_SITE_FIRE] = { "enemy-fire#site-attack", NC_ ("rule", "Fire from sites"),
                               N_ ("A site fires at the nearest aircraft within its range and "
                                   "altitudes, less the aircraft’s Robustness. Its three numbers "
                                   "give Stressed, Damaged and Destroyed. One under the second is "
                                   "Minor Damage.") },
  [SORTIE_TOPIC_BANDIT_FIRE] = { "enemy-fire#bandit-attack", NC_ ("rule", "Fire from bandits"),
                                 N_ ("A bandit adds its skill, its position and your load to the "
                                     "die, less your Air rating and Robustness. Its three numbers "
                                     "give Stressed, Damaged and Destroyed. One under the second "
                                     "is Minor Damage.") },
  [SORTIE_TOPIC_SUPPRESSION] = { "enemy-fire#suppression", NC_ ("rule", "Suppression"),
                                 N_ ("Before an enemy rolls, one unengaged pilot in range may fire "
                                     "at it, for 1 stress. A hit cancels its attack, but does it "
                                     "no harm. He keeps his own attack.") },
  [SORTIE_TOPIC_DAMAGE] = { "enemy-fire", NC_ ("rule", "Damage"),
                            N_ ("Minor Damage from enemy fire comes with 1 stress, and Damaged "
                                "with 2. A second Minor Damage makes Damaged. A second Damaged "
                                "destroys the aircraft, and its pilot is lost with it.") },
  [SORTIE_TOPIC_MOVEMENT] = { "display#turn", NC_ ("rule", "Moving"),
                              N_ ("Each of your aircraft may move one area a turn. Each free "
                                  "bandit then moves one area toward the nearest unengaged "
                                  "aircraft. A bandit with the better position follows its "
                                  "opponent.") },
  [SORTIE_TOPIC_REST] = { "debriefing#stress", NC_ ("rule", "Extra rest"),
                          N_ ("After a mission, Priority R&R (rest and recreation) takes 2 stress "
                              "plus his Cool off every pilot. Each sake takes 2 off everyone.") },
  [SORTIE_TOPIC_ACES] = { "debriefing#experience", NC_ ("rule", "Aces"),
                          N_ ("Each enemy destroyed is a victory; a Legendary bandit or the last "
                              "hit on a target is two. Five victories earn a reward, and ten "
                              "another. An ace who survives is worth 1 victory point.") },
  [SORTIE_TOPIC_ACE_CARDS] = { "expansions#aces", NC_ ("rule", "Historical aces"),
                               N_ ("An ace takes an Average place, for a price that covers his "
                                   "aircraft and skills. His experience goes to those who fly with "
                                   "him, and the aces’ events join the deck.") },
  [SORTIE_TOPIC_TRAINEES] = { "expansions#trainees", NC_ ("rule", "Trainees and Rookies"),
                              N_ ("Any place can hold two trainees, or one for a gain in Special "
                                  "Option points. Trainees also replace losses once the "
                                  "reinforcements run out. They rise to Rookie, then Newbie.") },
  [SORTIE_TOPIC_LOSSES] = { "debriefing#repairs", NC_ ("rule", "Lost pilots"),
                            N_ ("A pilot who is shot down is gone for good. The campaign has a "
                                "limited number of reinforcements, and a crew must prepare each "
                                "one’s aircraft before he can fly.") },
  [SORTIE_TOPIC_REPAIRS] = { "debriefing#repairs", NC_ ("rule", "Repairs"),
                             N_ ("Every mission gives an aircraft one Maintenance Needed. Each "
                                 "night, a crew clears two of those, repairs Minor Damage, reduces "
                                 "Damaged to Minor Damage, or prepares a new aircraft.") },
  [SORTIE_TOPIC_PUSH] = { "debriefing#push", NC_ ("rule", "Pushing a crew"),
                          N_ ("A pushed crew works an extra shift on a roll of 5 or more. On 8 or "
                              "less it is fatigued, and misses the next night. A 1 also adds a "
                              "Maintenance Needed.") },
};

static const SortieTopic fulcrum[SORTIE_N_TOPICS] = {
  [SORTIE_TOPIC_CAMPAIGN] = { "set-up", NC_ ("rule", "The campaign"),
                              N_ ("Each day you choose a target and fly against it. Your victory "
                                  "points (VP) after the last day decide your grade. An unpaid "
                                  "bill, or the Loyalty or Ops track, can end the campaign "
                                  "sooner.") },
  [SORTIE_TOPIC_OFFICERS] = { "command", NC_ ("rule", "Officers"),
                              N_ ("You appoint a commanding officer who is Skilled or better, and "
                                  "another pilot as Zampolit, the political officer. On each "
                                  "mission, the highest-ranking pilot is the flight leader.") },
  [SORTIE_TOPIC_ZAMPOLIT] = { "command#zampolit-cards", NC_ ("rule", "Zampolit cards"),
                              N_ ("Each day begins with a Zampolit card, which never affects the "
                                  "commanding officer. If it is Optional, he can refuse all of it "
                                  "for 1 stress.") },
  [SORTIE_TOPIC_TRACKS] = { "tracks", NC_ ("rule", "The tracks"),
                            N_ ("Loyalty, Intel, Infra and Ops show how the war is going, and only "
                                "the present space of each applies. A destroyed target moves them "
                                "at the end of the day.") },
  [SORTIE_TOPIC_DOWN_TIME] = { "tracks#down-time", NC_ ("rule", "Down time"),
                               N_ ("Nobody flies and everyone rests, but the day is gone. Loyalty "
                                   "falls back two spaces, and the other tracks one each.") },
  [SORTIE_TOPIC_ANGLES] = { "display#angles", NC_ ("rule", "Angles of attack"),
                            N_ ("Terrain limits the view of a site with range outside the center. "
                                "Where it cannot see you, neither can fire at the other. It always "
                                "sees its own area and the center.") },
  [SORTIE_TOPIC_ARMING] = { "day#arming", NC_ ("rule", "Arming"),
                            N_ ("Each weapon takes up weight points, and must be allowed by both "
                                "the aircraft and the campaign. Special weapons cost Special "
                                "Option points on every mission, even if they come home unused.") },
  [SORTIE_TOPIC_CONTROLLERS] = { "support#controllers", NC_ ("rule", "Controllers"),
                                 N_ ("A mission may have one controller: a ground control crew "
                                     "(GCI) or a radar aircraft (AEW). Its bonuses go to the whole "
                                     "flight, and it can give its awareness to any pilot.") },
  [SORTIE_TOPIC_ASSETS] = { "support#asset-attack", NC_ ("rule", "Squadron assets"),
                            N_ ("An asset is another unit’s aircraft, hired for one mission. It is "
                                "not on the display and cannot be attacked. If it has an attack, "
                                "that reaches any area.") },
  [SORTIE_TOPIC_IGNORE] = { "support#ignore", NC_ ("rule", "Averting an event"),
                            N_ ("Some controllers may roll once against an event. If the die "
                                "reaches their number, none of the event happens.") },
  [SORTIE_TOPIC_ORDERS] = { "interception#orders", NC_ ("rule", "Condition and order"),
                            N_ ("In an interceptor campaign, the Ops track says whether you must "
                                "identify, escort or destroy the objectives. It also sets the "
                                "threat condition: White, Yellow or Red.") },
  [SORTIE_TOPIC_TACTICS] = { "interception#tactics", NC_ ("rule", "The approach"),
                             N_ ("An interceptor flight chooses one tactic for its approach. It "
                                 "changes the rolls to identify and escort, the shots at extended "
                                 "range, or where the aircraft start.") },
  [SORTIE_TOPIC_JAMMING] = { "support#jamming", NC_ ("rule", "Jamming"),
                             N_ ("Before the first turn, a jammer switches on any of its "
                                 "techniques, and its crew takes stress for each. They protect the "
                                 "aircraft in its area until it is lost or its crew is Unfit.") },
  [SORTIE_TOPIC_LONG_SHOTS] = { "attacks#extended-range", NC_ ("rule", "Extended range"),
                                N_ ("Weapons of range 5 may be fired before the first turn, at a "
                                    "site or bandit at any distance. Declare all shots first. Each "
                                    "keeps the lower of two dice.") },
  [SORTIE_TOPIC_AWARENESS] = { "attacks#awareness", NC_ ("rule", "Situational Awareness"),
                               N_ ("A point buys an extra attack: before the enemy for a Slow "
                                   "pilot, and after it for a Fast one. All points come back for "
                                   "the next mission.") },
  [SORTIE_TOPIC_NUCLEAR] = { "attacks#detonation", NC_ ("rule", "Nuclear weapons"),
                             N_ ("A nuclear bomb is dropped from the center, and rolled for at the "
                                 "end of the turn. If it detonates, it destroys everything there, "
                                 "so fly out in that same turn.") },
  [SORTIE_TOPIC_IDENTIFY] = { "interception#identify", NC_ ("rule", "Identifying"),
                              N_ ("A bogey is a contact that is not yet identified. A pilot in its "
                                  "area may roll, at −1 for each bogey there, to reveal them all. "
                                  "A failure costs 1 stress, and a die of 1 Damages his "
                                  "aircraft.") },
  [SORTIE_TOPIC_ESCORT] = { "interception#escort", NC_ ("rule", "Escorting"),
                            N_ ("A pilot may roll to escort a revealed objective in his area, at "
                                "−1 for each other bandit there. He loses it if he leaves, fires "
                                "at it, or becomes Damaged or Unfit.") },
  [SORTIE_TOPIC_INTERFERENCE] = { "interception#interference", NC_ ("rule", "Interference"),
                                  N_ ("In condition Yellow, bandits crowd aircraft in their area "
                                      "instead of firing. Their three numbers give 1 stress, 2 "
                                      "stress and Damaged. You cannot suppress them.") },
  [SORTIE_TOPIC_SITE_FIRE] = { "enemy-fire#site-attack", NC_ ("rule", "Fire from sites"),
                               N_ ("A site fires at the nearest aircraft within its range, "
                                   "altitudes and angle of attack. Its three numbers give "
                                   "Stressed, Damaged and Destroyed.") },
  [SORTIE_TOPIC_BANDIT_FIRE] = { "enemy-fire#bandit-attack", NC_ ("rule", "Fire from bandits"),
                                 N_ ("A bandit fires at the nearest aircraft within its range, at "
                                     "any altitude. Its three numbers give Stressed, Damaged and "
                                     "Destroyed.") },
  [SORTIE_TOPIC_DECOY] = { "enemy-fire#decoy", NC_ ("rule", "Decoying"),
                           N_ ("An aircraft with electronic countermeasures (ECM) rolls for free "
                               "against each attack on it. Reaching its number cancels the "
                               "attack.") },
  [SORTIE_TOPIC_SUPPRESSION] = { "enemy-fire#suppression", NC_ ("rule", "Suppression"),
                                 N_ ("Before an enemy rolls, one pilot in range may fire at it. A "
                                     "hit cancels its attack, but does it no harm. Any weapons are "
                                     "spent, but he keeps his own attack.") },
  [SORTIE_TOPIC_DAMAGE] = { "enemy-fire#damage", NC_ ("rule", "Damage"),
                            N_ ("A Damaged aircraft can only move and evade, and its pilot takes 2 "
                                "stress. Damaged twice in one mission, it is destroyed.") },
  [SORTIE_TOPIC_MOVEMENT] = { "display#turn", NC_ ("rule", "Moving"),
                              N_ ("Each of your aircraft may move one area a turn, and change "
                                  "altitude. Each bandit with nobody in range then moves one area "
                                  "toward the nearest aircraft.") },
  [SORTIE_TOPIC_RESCUE] = { "debriefing#rescue", NC_ ("rule", "Search and rescue"),
                            N_ ("Each pilot who was shot down gets one roll. On 9 or more he is "
                                "back with 3 more stress, on 6 to 8 with 5, and otherwise he is "
                                "missing. Air-to-ground weapons spent to cover him add their "
                                "weight.") },
  [SORTIE_TOPIC_ESCALATION] = { "interception#escalation", NC_ ("rule", "Escalation"),
                                N_ ("Firing a missile at a bogey moves Ops up 2, and being Damaged "
                                    "while identifying or escorting moves it up 1. Being Damaged "
                                    "by interference moves it back 1.") },
  [SORTIE_TOPIC_REST] = { "debriefing#stress", NC_ ("rule", "Extra rest"),
                          N_ ("At the end of a day you may pay for Fizkultura, a round of sport "
                              "that takes 2 stress off everyone.") },
  [SORTIE_TOPIC_LOSSES] = { "debriefing#losses", NC_ ("rule", "Lost pilots"),
                            N_ ("Only a card can bring back a missing pilot. The campaign’s loss "
                                "level says whether he is replaced, and what his loss costs.") },
};

const SortieTopic *
sortie_leader_get_topic (guint mark, SortieLeaderTopic topic)
{
  const SortieTopic *own = mark == SORTIE_FULCRUM_MARK ? &fulcrum[topic] : &zero[topic];

  if (own->place != NULL)
    return own;

  return both[topic].place != NULL ? &both[topic] : NULL;
}
