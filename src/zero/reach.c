#include "zero/reach.h"

gboolean
sortie_zero_weapon_suits_altitude (const SortiePilot *pilot,
                                   const SortieWeaponCard *weapon,
                                   SortieAltitude altitude)
{
  return sortie_flags_have (weapon->altitudes, (int)altitude)
         || (weapon->type == SORTIE_WEAPON_TYPE_BOMB && altitude == SORTIE_ALTITUDE_HIGH
             && sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_LEVEL));
}

gboolean
sortie_zero_weapon_suits_target (const SortieWeaponCard *weapon, const SortieTargetCard *target)
{
  if (weapon->type == SORTIE_WEAPON_TYPE_TORPEDO)
    return sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_NAVAL);

  return weapon->type != SORTIE_WEAPON_TYPE_TANK;
}

static SortieReason
check_ground_aim (const SortiePilot *pilot, const SortieEnemy *site)
{
  if (site == NULL && pilot->campaign->mission->flying_out)
    return SORTIE_REASON_FLYING_OUT;
  if (site == NULL)
    return pilot->campaign->mission->target->hits > 0 ? SORTIE_REASON_NONE
                                                      : SORTIE_REASON_NO_HITS_RATING;

  return sortie_special_is_visited (sortie_enemy_as_site (site)->special)
             ? SORTIE_REASON_UNTOUCHABLE
             : SORTIE_REASON_NONE;
}

SortieReason
sortie_zero_check_weapon (const SortiePilot *pilot,
                          const SortieEnemy *site,
                          const SortieWeaponCard *weapon)
{
  return sortie_zero_check_weapon_from (pilot, pilot->flight.altitude, site, weapon);
}

SortieReason
sortie_zero_check_weapon_from (const SortiePilot *pilot,
                               SortieAltitude altitude,
                               const SortieEnemy *site,
                               const SortieWeaponCard *weapon)
{
  SortieReason reason = check_ground_aim (pilot, site);
  int distance = sortie_area_distance (pilot->flight.area, sortie_enemy_locate (site));

  if (reason != SORTIE_REASON_NONE)
    return reason;
  if (!sortie_zero_weapon_suits_target (weapon, pilot->campaign->mission->target))
    return SORTIE_REASON_NOT_NAVAL;
  if (distance < weapon->min_range || distance > weapon->range)
    return SORTIE_REASON_OUT_OF_RANGE;
  if (!sortie_zero_weapon_suits_altitude (pilot, weapon, altitude))
    return SORTIE_REASON_WRONG_ALTITUDE;

  return SORTIE_REASON_NONE;
}

SortieReason
sortie_zero_check_strafe (const SortiePilot *pilot, const SortieEnemy *site)
{
  SortieReason reason = check_ground_aim (pilot, site);

  if (reason != SORTIE_REASON_NONE)
    return reason;
  if (pilot->card->aircraft->mount != SORTIE_MOUNT_FIXED)
    return SORTIE_REASON_DEFENSIVE_GUNS;
  if (pilot->flight.area != sortie_enemy_locate (site))
    return SORTIE_REASON_OUT_OF_RANGE;
  if (pilot->flight.altitude != SORTIE_ALTITUDE_LOW)
    return SORTIE_REASON_WRONG_ALTITUDE;

  return SORTIE_REASON_NONE;
}

SortieReason
sortie_zero_check_air_reach (const SortiePilot *pilot, const SortieEnemy *enemy)
{
  const SortieBomberCard *bomber = sortie_enemy_as_bomber (enemy);

  if (pilot->flight.area != enemy->area)
    return SORTIE_REASON_OUT_OF_RANGE;
  if (bomber != NULL && bomber->altitude != pilot->flight.altitude)
    return SORTIE_REASON_WRONG_ALTITUDE;

  return SORTIE_REASON_NONE;
}

gboolean
sortie_zero_enemy_reaches (const SortieEnemy *enemy, SortieArea area, SortieAltitude altitude)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);

  if (site == NULL)
    return sortie_enemy_as_bandit (enemy) != NULL && enemy->area == area;

  return site->special == SORTIE_SPECIAL_NONE && sortie_flags_have (site->altitudes, (int)altitude)
         && sortie_area_distance (enemy->area, area) <= site->range;
}

gboolean
sortie_zero_can_fire_back (SortieMount mount, SortiePosition position)
{
  return mount == SORTIE_MOUNT_TURRET
         || (mount == SORTIE_MOUNT_GUNNER && position > SORTIE_POSITION_NEUTRAL);
}
