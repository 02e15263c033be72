/* What the words on the cards mean in Fulcrum Leader. */
#include "report/fulcrum.h"

static const SortieExplanation explanations[] = {
  { &sortie_conditions, SORTIE_CONDITION_UNFIT,
    N_ ("He has too much stress to be assigned, attack, suppress or use an ability. He can still "
        "move and evade.") },
  { &sortie_altitudes, SORTIE_ALTITUDE_HIGH,
    N_ ("Above the reach of guns and light missiles, but in view of every long-range site, even "
        "from a stand-off area.") },
  { &sortie_altitudes, SORTIE_ALTITUDE_LOW,
    N_ ("Low enough to strafe, and hidden from sites while in a stand-off area, but within reach "
        "of guns.") },
  { &sortie_weapon_types, SORTIE_WEAPON_TYPE_AIR,
    N_ ("Attacks aircraft only, and is spent whether it hits or not.") },
  { &sortie_weapon_types, SORTIE_WEAPON_TYPE_GROUND,
    N_ ("Attacks a site or the target, and is spent whether it hits or not. A heavy load hampers "
        "air attacks at range 0.") },
  { &sortie_weapon_types, SORTIE_WEAPON_TYPE_NUCLEAR,
    N_ ("Dropped from the center once Ops authorizes it. If it detonates at the end of the turn, "
        "it destroys everything there, your own aircraft too.") },
  { &sortie_weapon_types, SORTIE_WEAPON_TYPE_POD,
    N_ ("Gives a roll to decoy each attack on the aircraft, and is never spent. An aircraft "
        "carries only one.") },
  { &sortie_weapon_traits, SORTIE_WEAPON_TRAIT_ANTI_RADAR,
    N_ ("It attacks radar sites, and nothing else.") },
  { &sortie_weapon_traits, SORTIE_WEAPON_TRAIT_AREA,
    N_ ("It scores all its hits even on a Dispersed target.") },
  { &sortie_weapon_traits, SORTIE_WEAPON_TRAIT_INDEPENDENT,
    N_ ("Each one in an attack can be aimed at a different enemy.") },
  { &sortie_weapon_traits, SORTIE_WEAPON_TRAIT_FIXED,
    N_ ("It attacks a Fixed target, and never a site.") },
  { &sortie_weapon_traits, SORTIE_WEAPON_TRAIT_NAVAL,
    N_ ("It attacks a Naval target, and never a site.") },
  { &sortie_enemy_traits, SORTIE_ENEMY_TRAIT_RADAR,
    N_ ("Anti-radar weapons can attack it, and Buket jamming shortens its range by 1.") },
  { &sortie_enemy_traits, SORTIE_ENEMY_TRAIT_HAWK, N_ ("Fasol jamming cuts its range to 0.") },
  { &sortie_enemy_traits, SORTIE_ENEMY_TRAIT_NAVAL,
    N_ ("On the open sea it sees all around, unless the campaign gives it an angle of attack.") },
  { &sortie_enemy_traits, SORTIE_ENEMY_TRAIT_BOMBER,
    N_ ("It neither moves nor attacks. At extended range, the fighters in its area screen it.") },
  { &sortie_enemy_traits, SORTIE_ENEMY_TRAIT_HIGH_SPEED,
    N_ ("Attacks and escorts take the lower of two dice, and only a missile of range 2 or more can "
        "catch it.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_NAVAL,
    N_ ("A ship or a fleet: anti-ship weapons can attack it.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_BIG, N_ ("Attacks on the target get +1.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_SMALL, N_ ("Attacks on the target get −1.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_DISPERSED,
    N_ ("Each weapon scores at most 1 hit on the target, unless it has an area effect.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_HARD,
    N_ ("Each weapon scores 1 hit fewer on the target, so cannon do nothing.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_FIXED,
    N_ ("It stays in one place: weapons for Fixed targets can attack it.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_VEHICLE,
    N_ ("Weapons with a Vehicle bonus add it against this target.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_FRIENDLY_FIRE,
    N_ ("Your own troops are close: each air-to-ground weapon that misses the target, or fails to "
        "suppress, costs its pilot 1 stress.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_NUCLEAR,
    N_ ("Destroying it moves Ops one more space.") },
  { &sortie_objectives, SORTIE_OBJECTIVE_SITES,
    N_ ("Every objective site in the center must be destroyed, on top of any hits that the target "
        "needs.") },
  { &sortie_objectives, SORTIE_OBJECTIVE_BANDITS,
    N_ ("The objective aircraft neither move nor attack. The mission succeeds only when all of "
        "them are dealt with.") },
  { &sortie_wears, SORTIE_WEAR_DAMAGED,
    N_ ("The aircraft has lost its weapons, cannon, ECM and awareness, and can only move and "
        "evade. A second Damaged destroys it. It is repaired overnight.") },
  { &sortie_tracks, SORTIE_TRACK_LOYALTY,
    N_ ("The Party’s trust in you, which sets how many targets you may draw. A day that begins and "
        "ends on its Last Turn space ends the campaign.") },
  { &sortie_tracks, SORTIE_TRACK_INFRA,
    N_ ("The state of the enemy’s supplies. It changes the hits that a target needs, or the number "
        "of objectives to intercept.") },
  { &sortie_tracks, SORTIE_TRACK_OPS,
    N_ ("How far the conflict has escalated. It can authorize nuclear weapons, sets an "
        "interceptor’s orders, and may lose the campaign at its end.") },
  { &sortie_stocks, SORTIE_STOCK_SO,
    N_ ("The campaign’s budget, for aircraft, skills, promotions, special weapons, assets and "
        "Fizkultura. A bill that you cannot pay ends the campaign.") },
  { &sortie_standings, SORTIE_STANDING_MISSING,
    N_ ("He was shot down and has not been found. Only a card can still bring him back.") },
  { &sortie_standings, SORTIE_STANDING_SACKED,
    N_ ("He took the blame to restore Loyalty, and does not return.") },
  { &sortie_duties, SORTIE_DUTY_CONTROLLING,
    N_ ("The crew adds its bonuses to the flight’s rolls, and can lend its awareness.") },
  { &sortie_duties, SORTIE_DUTY_RESCUED,
    N_ ("He was shot down on this mission and brought back, with 3 or 5 stress.") },
  { &sortie_roles, SORTIE_ROLE_TACTICAL,
    N_ ("It carries the weapons, and counts against the target’s aircraft limit.") },
  { &sortie_roles, SORTIE_ROLE_JAMMER,
    N_ ("Its crew takes stress to jam the enemy for the aircraft in its area. It flies outside the "
        "aircraft limit.") },
  { &sortie_roles, SORTIE_ROLE_AEW,
    N_ ("A flying controller: it adds its bonuses to the flight’s rolls and can lend its "
        "awareness. It flies outside the aircraft limit, and can be shot down.") },
  { &sortie_roles, SORTIE_ROLE_GCI,
    N_ ("A radar crew on the ground: it adds its bonuses to the flight’s rolls and can lend its "
        "awareness. Distant targets may be beyond its reach.") },
  { &sortie_offices, SORTIE_OFFICE_COMMANDER,
    N_ ("He is exempt from Zampolit cards, and can refuse an optional one for 1 stress.") },
  { &sortie_offices, SORTIE_OFFICE_ZAMPOLIT,
    N_ ("The squadron’s political officer. Some skills are for him alone, and some cards single "
        "him out.") },
  { &sortie_offices, SORTIE_OFFICE_FLIGHT_LEADER,
    N_ ("The highest-ranking pilot on the mission. He can spend his awareness on another pilot’s "
        "extra attack.") },
  { &sortie_techniques, SORTIE_TECHNIQUE_SIRENA,
    N_ ("Sites and bandits roll at −1 against aircraft in the jammer’s area.") },
  { &sortie_techniques, SORTIE_TECHNIQUE_LANDYSH,
    N_ ("Sites and bandits roll at −1 against aircraft in the jammer’s area, and at −2 against the "
        "jammer itself.") },
  { &sortie_techniques, SORTIE_TECHNIQUE_BUKET,
    N_ ("Radar sites lose 1 range against aircraft in the jammer’s area.") },
  { &sortie_techniques, SORTIE_TECHNIQUE_FASOL,
    N_ ("Hawk sites have range 0 against aircraft in the jammer’s area.") },
  { &sortie_loss_levels, SORTIE_LOSSES_NEGLIGIBLE,
    N_ ("A missing pilot can be replaced by one of the next lower rank.") },
  { &sortie_loss_levels, SORTIE_LOSSES_NOMINAL,
    N_ ("A missing pilot can be replaced by a Green one.") },
  { &sortie_loss_levels, SORTIE_LOSSES_MODERATE,
    N_ ("A missing pilot is not replaced, and costs Special Option points until he is rescued.") },
  { &sortie_loss_levels, SORTIE_LOSSES_SEVERE,
    N_ ("A missing pilot is not replaced, and costs victory points.") },
  { &sortie_alerts, SORTIE_ALERT_WHITE, N_ ("The other side does nothing, even under fire.") },
  { &sortie_alerts, SORTIE_ALERT_YELLOW,
    N_ ("Bandits hold their fire, but may interfere with aircraft in their area, for stress or "
        "damage.") },
  { &sortie_alerts, SORTIE_ALERT_RED,
    N_ ("Bogeys reveal themselves as you come near, and bandits move and attack.") },
  { &sortie_tasks, SORTIE_TASK_ATTACK,
    N_ ("Shoot down every objective. Firing a missile at a bogey that is not yet identified moves "
        "Ops two spaces.") },
  { &sortie_tasks, SORTIE_TASK_IDENTIFY,
    N_ ("Reveal every objective: fly into a bogey’s area and roll to identify. A failure costs 1 "
        "stress, and a die of 1 Damages the aircraft.") },
  { &sortie_tasks, SORTIE_TASK_ESCORT,
    N_ ("Identify the objectives, then have an aircraft escort each, all at the same time. A "
        "failure costs 1 stress, and a die of 1 Damages the aircraft.") },
  { &sortie_tactics, SORTIE_TACTIC_STERN,
    N_ ("+2 to identify and escort, but one turn fewer and no shots at extended range.") },
  { &sortie_tactics, SORTIE_TACTIC_BEAM, N_ ("Shots at extended range get −2.") },
  { &sortie_tactics, SORTIE_TACTIC_PINCER,
    N_ ("Aircraft can start on the far side, for Special Option points. Shots at extended range "
        "get −2.") },
  { &sortie_tactics, SORTIE_TACTIC_HIGH_ASPECT,
    N_ ("No penalty at extended range, but −2 to identify and escort, and every aircraft must move "
        "at once.") },
  { &sortie_options, SORTIE_OPTION_GUNFIGHTING,
    N_ ("Each bandit shot down with cannon earns 1 experience.") },
  { &sortie_options, SORTIE_OPTION_PERSISTENT_DAMAGE,
    N_ ("A target that takes half its hits keeps them, and pays half its victory points at "
        "once.") },
  { &sortie_options, SORTIE_OPTION_NOBODY_IS_IRREPLACEABLE,
    N_ ("With Loyalty on its Last Turn, you can dismiss the commanding officer to win back two "
        "spaces.") },
  { &sortie_phases, SORTIE_PHASE_LONG_RANGE,
    N_ ("Weapons of range 5 may fire once before the first turn, on the lower of two dice.") },
  { &sortie_phases, SORTIE_PHASE_ENEMY,
    N_ ("Each site and bandit in reach attacks the nearest aircraft. ECM may decoy it; then you "
        "may suppress and evade.") },
  { &sortie_phases, SORTIE_PHASE_MOVE,
    N_ ("Each aircraft may fly to a neighboring area and change altitude, or the whole flight may "
        "head home.") },
  { &sortie_phases, SORTIE_PHASE_BANDITS_MOVE,
    N_ ("Each bandit with no aircraft in range moves one area toward the nearest.") },
  { &sortie_phases, SORTIE_PHASE_NUCLEAR,
    N_ ("Each nuclear bomb dropped in this turn is rolled for.") },
  { &sortie_causes, SORTIE_CAUSE_AIR,
    N_ ("Added to his attacks on aircraft, and to his rolls to identify and escort.") },
  { &sortie_causes, SORTIE_CAUSE_LOAD,
    N_ ("From 3 weight points of air-to-ground weapons up, his air attacks at range 0 suffer.") },
  { &sortie_causes, SORTIE_CAUSE_COOL,
    N_ ("Stress that he sheds each night. A day on the ground sheds 2 more.") },
  { &sortie_causes, SORTIE_CAUSE_FIZKULTURA,
    N_ ("Once a night, it takes 2 more stress off everyone.") },
  { &sortie_effect_kinds, SORTIE_EFFECT_MAX_AWARENESS,
    N_ ("Each point buys an extra attack, in the attack step that is not his own. The flight "
        "leader and the controller can give theirs away. It refills for every mission.") },
  { &sortie_effect_kinds, SORTIE_EFFECT_DECOY,
    N_ ("An aircraft with ECM rolls against every attack on it, and cancels the attack by reaching "
        "its number.") },
};

const char *
sortie_phrase_fulcrum_explain (SortieRef word)
{
  return sortie_phrase_look_up (explanations, G_N_ELEMENTS (explanations), word);
}
