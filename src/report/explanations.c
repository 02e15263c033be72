/* What the words on the cards mean in Zero Leader, and in any game that does not differ. */
#include "leader/effect-words.h"
#include "report/fulcrum.h"
#include "report/mustangs.h"

static const SortieExplanation explanations[] = {
  { &sortie_options, SORTIE_OPTION_ACES,
    N_ ("Famous pilots can be bought for Average places. They pass their experience on.") },
  { &sortie_options, SORTIE_OPTION_TRAINEES,
    N_ ("Half-trained pilots can fill places cheaply, and come when reinforcements run out.") },
  { &sortie_conditions, SORTIE_CONDITION_OKAY,
    N_ ("His stress is low enough for him to use his better ratings.") },
  { &sortie_conditions, SORTIE_CONDITION_SHAKEN,
    N_ ("Stress has dulled him: he uses his Shaken ratings until it falls.") },
  { &sortie_conditions, SORTIE_CONDITION_UNFIT,
    N_ ("He has too much stress to be assigned, attack or suppress. He can still evade, and fly "
        "the basic maneuver.") },
  { &sortie_altitudes, SORTIE_ALTITUDE_HIGH,
    N_ ("Out of reach of light guns, but too high for strafing and for most weapons.") },
  { &sortie_altitudes, SORTIE_ALTITUDE_LOW,
    N_ ("Low enough to strafe, bomb and launch torpedoes, and for light guns to reach.") },
  { &sortie_mounts, SORTIE_MOUNT_FIXED,
    N_ ("Forward guns, which can attack aircraft and strafe.") },
  { &sortie_mounts, SORTIE_MOUNT_GUNNER,
    N_ ("For defense only: fires first at an attacker who is Advantaged or Tailing.") },
  { &sortie_mounts, SORTIE_MOUNT_TURRET, N_ ("For defense only: fires first at any attacker.") },
  { &sortie_aircraft_traits, SORTIE_AIRCRAFT_TRAIT_DIVE,
    N_ ("Can drop from High to Low at the start of a turn, for +1 on that turn’s bombs. It then "
        "stays Low.") },
  { &sortie_aircraft_traits, SORTIE_AIRCRAFT_TRAIT_LEVEL,
    N_ ("Can drop bombs from High as well as from Low.") },
  { &sortie_aircraft_traits, SORTIE_AIRCRAFT_TRAIT_LARGE,
    N_ ("Counts as a bomber even when it carries nothing.") },
  { &sortie_weapon_types, SORTIE_WEAPON_TYPE_BOMB,
    N_ ("Attacks a site or the target, and is spent whether it hits or not.") },
  { &sortie_weapon_types, SORTIE_WEAPON_TYPE_TORPEDO,
    N_ ("Attacks only a naval target or its sites.") },
  { &sortie_weapon_types, SORTIE_WEAPON_TYPE_TANK,
    N_ ("Saves 1 mission stress if it is kept to the end, but its weight counts in a dogfight.") },
  { &sortie_weapon_types, SORTIE_WEAPON_TYPE_MANNED,
    N_ ("A rocket bomb launched from a distance. One of your pilots may fly it with his own "
        "ratings, and dies doing so.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_NAVAL,
    N_ ("A ship: it has naval guns, and torpedoes can attack both it and them.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_SOFT,
    N_ ("Weapons with a Soft bonus add it against this target, as they do against every site.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_SCRAMBLE,
    N_ ("Once it is drawn, drawing stops and it must be flown as the day’s primary mission.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_SECONDARY,
    N_ ("It can be flown as a second mission on the same day, by other pilots.") },
  { &sortie_target_traits, SORTIE_TARGET_TRAIT_IMPROVEMENT,
    N_ ("It stays in play, and its penalty applies to every mission, until it is destroyed.") },
  { &sortie_objectives, SORTIE_OBJECTIVE_SITES,
    N_ ("The target falls when every objective site in the center is destroyed.") },
  { &sortie_objectives, SORTIE_OBJECTIVE_BANDITS,
    N_ ("The target falls when every objective bandit is shot down. They never leave the "
        "center.") },
  { &sortie_objectives, SORTIE_OBJECTIVE_BOMBERS,
    N_ ("The target falls when every bomber is shot down. They keep to the center, and you must "
        "fly at their altitude.") },
  { &sortie_marks, SORTIE_MARK_SPIRIT,
    N_ ("Destroying it gives the whole squadron its Samurai Spirit back.") },
  { &sortie_marks, SORTIE_MARK_SPIRIT_OR_PILOT,
    N_ ("Destroying it restores the squadron’s Samurai Spirit or earns a new pilot, as you "
        "choose.") },
  { &sortie_marks, SORTIE_MARK_SPIRIT_AND_PILOT,
    N_ ("Destroying it restores the squadron’s Samurai Spirit and earns a new pilot.") },
  { &sortie_specials, SORTIE_SPECIAL_NONE,
    N_ ("Fires once a turn at the nearest aircraft within its range and altitudes. One hit "
        "destroys it.") },
  { &sortie_specials, SORTIE_SPECIAL_OPPORTUNITY,
    N_ ("Destroy it for 1 victory point. It never fires.") },
  { &sortie_specials, SORTIE_SPECIAL_PHOTO_RECON,
    N_ ("End a turn here at Low to advance Recon or Intel after the mission.") },
  { &sortie_specials, SORTIE_SPECIAL_FIRE_DIRECTOR,
    N_ ("Destroy it, and every site rolls at −1 for the rest of the mission.") },
  { &sortie_specials, SORTIE_SPECIAL_DIVERSION,
    N_ ("Destroy it, and the bandits’ next move is toward this area instead of toward you.") },
  { &sortie_specials, SORTIE_SPECIAL_RADIO,
    N_ ("End a turn here at High with a bomber, and all ground attacks get +2 for the rest of the "
        "mission.") },
  { &sortie_positions, SORTIE_POSITION_TAILED,
    N_ ("The enemy is behind him and fires at +3. He cannot fire, and is followed if he moves.") },
  { &sortie_positions, SORTIE_POSITION_DISADVANTAGED,
    N_ ("The enemy fires at +1. He cannot fire, and is followed if he moves.") },
  { &sortie_positions, SORTIE_POSITION_NEUTRAL, N_ ("Both sides can fire, and he can break off.") },
  { &sortie_positions, SORTIE_POSITION_ADVANTAGED,
    N_ ("He fires at +1, and a bandit cannot fire back.") },
  { &sortie_positions, SORTIE_POSITION_TAILING,
    N_ ("He fires at +3, and a bandit cannot fire back.") },
  { &sortie_wears, SORTIE_WEAR_MAINTENANCE,
    N_ ("Each mission adds one, and each risks a fault at takeoff. A crew clears two in a "
        "shift.") },
  { &sortie_wears, SORTIE_WEAR_MINOR_DAMAGE,
    N_ ("Costs 1 stress after each mission and risks a fault at takeoff. A second one makes the "
        "aircraft Damaged.") },
  { &sortie_wears, SORTIE_WEAR_DAMAGED,
    N_ ("The aircraft can fly only the basic maneuver and may crash at takeoff. A second Damaged "
        "destroys it.") },
  { &sortie_tracks, SORTIE_TRACK_RECON,
    N_ ("How many targets you may draw each day. Destroying targets advances it.") },
  { &sortie_tracks, SORTIE_TRACK_INTEL,
    N_ ("Adds or removes defenders over each target. Destroying targets advances it in your "
        "favor.") },
  { &sortie_stocks, SORTIE_STOCK_SO,
    N_ ("The campaign’s budget, for skills, promotions, crews, rest and special weapons. A bill "
        "that you cannot pay ends the campaign.") },
  { &sortie_stocks, SORTIE_STOCK_VP,
    N_ ("Earned by destroying targets. The total after the last day decides your grade.") },
  { &sortie_stocks, SORTIE_STOCK_SAKE,
    N_ ("After a mission, one takes 2 stress off every pilot.") },
  { &sortie_stocks, SORTIE_STOCK_CREWS, N_ ("Each works one shift a night on repairs.") },
  { &sortie_stocks, SORTIE_STOCK_REINFORCEMENTS,
    N_ ("How many lost pilots can still be replaced.") },
  { &sortie_standings, SORTIE_STANDING_UNPREPARED,
    N_ ("A crew must spend a shift on his aircraft before he can fly.") },
  { &sortie_orders, SORTIE_ORDER_SECONDARY,
    N_ ("Flown after the primary mission, by pilots who took no part in it.") },
  { &sortie_phases, SORTIE_PHASE_DIVE,
    N_ ("Dive bombers and kamikaze may drop from High to Low.") },
  { &sortie_phases, SORTIE_PHASE_FAST, N_ ("Fast pilots attack before the enemy can.") },
  { &sortie_phases, SORTIE_PHASE_ENEMY,
    N_ ("Each site and bandit in reach attacks one aircraft. You may suppress and evade.") },
  { &sortie_phases, SORTIE_PHASE_SLOW, N_ ("Slow pilots attack after the enemy.") },
  { &sortie_phases, SORTIE_PHASE_MOVE, N_ ("Each aircraft may fly to a neighboring area.") },
  { &sortie_phases, SORTIE_PHASE_BANDITS_MOVE,
    N_ ("Each free bandit moves one area toward the nearest unengaged aircraft.") },
  { &sortie_effect_lists, SORTIE_LIST_OVERKILL,
    N_ ("Go on hitting the target after it is destroyed to earn this as well.") },
  { &sortie_causes, SORTIE_CAUSE_AIR,
    N_ ("Added to his maneuvers and shots at aircraft, and taken off bandits’ rolls against "
        "him.") },
  { &sortie_causes, SORTIE_CAUSE_GROUND, N_ ("Added to his attacks on sites and targets.") },
  { &sortie_causes, SORTIE_CAUSE_AGILITY,
    N_ ("Added to his maneuvers, and taken off bandits’ maneuvers against him.") },
  { &sortie_causes, SORTIE_CAUSE_ROBUSTNESS,
    N_ ("Taken off every enemy attack on the aircraft. Below zero, it helps the enemy.") },
  { &sortie_causes, SORTIE_CAUSE_LOAD,
    N_ ("Each weight point on board counts 1 against him in a dogfight.") },
  { &sortie_causes, SORTIE_CAUSE_AGGRESSION,
    N_ ("For 1 stress he rolls two dice, keeps the better and adds this rating. With a dash he "
        "cannot.") },
  { &sortie_causes, SORTIE_CAUSE_SPIRIT,
    N_ ("Spend one to cancel a hit, to make an attack die a 10, or to be Okay for a mission. Only "
        "destroying a marked target restores it.") },
  { &sortie_causes, SORTIE_CAUSE_COOL,
    N_ ("Stress that he sheds after each mission. A day on the ground sheds 2 more.") },
  { &sortie_causes, SORTIE_CAUSE_ACE,
    N_ ("Five victories make an ace. He earns a reward, and is worth 1 victory point if he "
        "survives.") },
  { &sortie_causes, SORTIE_CAUSE_KAMIKAZE,
    N_ ("He dives from High in the center, and a hit scores 1 plus the most that his weapons "
        "could. Hit or miss, he dies.") },
  { &sortie_effect_kinds, SORTIE_EFFECT_MAX_AWARENESS,
    N_ ("Each point buys an extra attack, in the attack step that is not his own. It refills for "
        "every mission.") },
  { &sortie_effect_kinds, SORTIE_EFFECT_STRESS,
    N_ ("It builds up from missions, enemy fire and hard flying, and makes a pilot Shaken, then "
        "Unfit.") },
  { &sortie_effect_kinds, SORTIE_EFFECT_XP,
    N_ ("A mission earns 1, and 1 more if the target falls without a loss. Enough of it brings "
        "promotion.") },
  { &sortie_effect_kinds, SORTIE_EFFECT_SPEED,
    N_ ("Fast pilots attack before the enemy, Slow pilots after.") },
  { &sortie_options, SORTIE_OPTION_ONE_LESS_ONE_MORE,
    N_ ("Fly one aircraft over a target’s limit for 1 victory point, or destroy it with fewer than "
        "the limit to gain 1.") },
  { &sortie_options, SORTIE_OPTION_RANDOM_SQUADRON,
    N_ ("Your pilots are drawn at random, in return for Special Option points.") },
  { &sortie_options, SORTIE_OPTION_HIGH_STRESS,
    N_ ("A pilot can take 1 stress for +1 on his attacks and suppression for a turn.") },
  { &sortie_options, SORTIE_OPTION_CRITICAL_HIT,
    N_ ("A kamikaze or piloted bomb that rolls 12 or more destroys the target.") },
  { &sortie_options, SORTIE_OPTION_DAMAGED_TARGETS,
    N_ ("A target that takes half its hits keeps them, and pays half its victory points at "
        "once.") },
  { &sortie_options, SORTIE_OPTION_KAMIKAZE,
    N_ ("Pilots may fly as kamikaze. At the end, you lose 1 victory point for each day of the "
        "campaign.") },
  { &sortie_options, SORTIE_OPTION_PULLING_RANK,
    N_ ("Before a mission, a pilot may swap his worn aircraft with a junior’s of the same type. "
        "Each takes 1 stress.") },
  { &sortie_options, SORTIE_OPTION_FLYING_OUT,
    N_ ("A mission goes on until every aircraft is back in a pre-approach area.") },
};

const char *
sortie_phrase_look_up (const SortieExplanation *table, gsize size, SortieRef word)
{
  for (gsize i = 0; i < size; i++)
    if (sortie_phrase_read_word (word, table[i].vocabulary) == table[i].word)
      return _ (table[i].text);

  return NULL;
}

const char *
sortie_phrase_explain (guint mark, SortieRef word)
{
  const char *own = mark == SORTIE_FULCRUM_MARK ? sortie_phrase_fulcrum_explain (word) : NULL;

  return own != NULL ? own
                     : sortie_phrase_look_up (explanations, G_N_ELEMENTS (explanations), word);
}

const char *
sortie_report_explain_in (const SortieRules *rules, SortieRef word)
{
  if (sortie_phrase_is_mustangs (rules))
    return sortie_phrase_mustangs_explain (word);

  return sortie_phrase_explain (rules->mark, word);
}

const char *
sortie_report_explain (SortieRef word)
{
  const char *text = sortie_phrase_explain (SORTIE_ZERO_MARK, word);

  if (text == NULL)
    text = sortie_phrase_explain (SORTIE_FULCRUM_MARK, word);

  return text != NULL ? text : sortie_phrase_mustangs_explain (word);
}
