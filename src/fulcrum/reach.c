#include "fulcrum/reach.h"

#include "leader/hits.h"

/* The least range of a weapon that can catch a high-speed objective. */
#define CHASING_RANGE 2

static gboolean
is_at_work (const SortiePilot *pilot)
{
  return (sortie_pilot_is_flying (pilot) || pilot->flight.duty == SORTIE_DUTY_CONTROLLING)
         && !sortie_pilot_is_unfit (pilot);
}

SortiePilot *
sortie_fulcrum_find_controller (const SortieCampaign *campaign)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_controller (pilot) && is_at_work (pilot))
      return pilot;

  return NULL;
}

static const SortieSpace *
get_orders (const SortieCampaign *campaign)
{
  return sortie_campaign_get_space (campaign, SORTIE_TRACK_OPS);
}

SortieAlert
sortie_fulcrum_get_alert (const SortieCampaign *campaign)
{
  return sortie_campaign_get_sheet (campaign)->interceptor ? get_orders (campaign)->alert
                                                           : SORTIE_ALERT_RED;
}

SortieTask
sortie_fulcrum_get_task (const SortieCampaign *campaign)
{
  return sortie_fulcrum_get_alert (campaign) == SORTIE_ALERT_RED ? SORTIE_TASK_ATTACK
                                                                 : get_orders (campaign)->task;
}

gboolean
sortie_fulcrum_enemy_sees (const SortieEnemy *enemy, SortieArea area, SortieAltitude altitude)
{
  SortieRing ring = sortie_area_get_ring (area);

  if (enemy->angle == NULL || area == enemy->area || ring == SORTIE_RING_CENTER)
    return TRUE;
  if (ring == SORTIE_RING_STAND_OFF)
    return altitude == SORTIE_ALTITUDE_HIGH;

  int octant =
      (SORTIE_RING_SIZE + sortie_area_get_bearing (area) - sortie_area_get_bearing (enemy->area))
      % SORTIE_RING_SIZE;

  return sortie_flags_have (
      ring == SORTIE_RING_APPROACH ? enemy->angle->approach : enemy->angle->pre_approach, octant);
}

gboolean
sortie_fulcrum_is_blacked_out (const SortieMission *mission, SortieArea area)
{
  SortieRing ring = sortie_area_get_ring (area);

  return mission->blast_turn > 0 && mission->turn == mission->blast_turn + 1
         && (ring == SORTIE_RING_APPROACH || ring == SORTIE_RING_PRE_APPROACH);
}

SortieReason
sortie_fulcrum_check_able (const SortiePilot *pilot)
{
  if (pilot->damaged)
    return SORTIE_REASON_DAMAGED;

  return sortie_pilot_is_unfit (pilot) ? SORTIE_REASON_UNFIT : SORTIE_REASON_NONE;
}

SortieReason
sortie_fulcrum_check_stress (const SortiePilot *pilot, int stress)
{
  if (sortie_pilot_is_unfit (pilot))
    return SORTIE_REASON_UNFIT;

  return pilot->stress + stress > sortie_pilot_get_level (pilot)->shaken.max_stress
             ? SORTIE_REASON_WOULD_BE_UNFIT
             : SORTIE_REASON_NONE;
}

static gboolean
has_trait (const SortieWeaponCard *weapon, SortieWeaponTrait trait)
{
  return weapon != NULL && sortie_weapon_has_trait (weapon, trait);
}

static SortieReason
check_hardness (const SortieTargetCard *target, int max_hits)
{
  return max_hits <= 1 && sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_HARD)
             ? SORTIE_REASON_TOO_HARD
             : SORTIE_REASON_NONE;
}

static SortieReason
check_target_match (const SortieWeaponCard *weapon, const SortieTargetCard *target)
{
  if (target->hits == 0)
    return SORTIE_REASON_NO_HITS_RATING;
  if (has_trait (weapon, SORTIE_WEAPON_TRAIT_ANTI_RADAR))
    return SORTIE_REASON_NOT_RADAR;
  if (has_trait (weapon, SORTIE_WEAPON_TRAIT_FIXED)
      && !sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_FIXED))
    return SORTIE_REASON_NOT_FIXED;
  if (has_trait (weapon, SORTIE_WEAPON_TRAIT_NAVAL)
      && !sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_NAVAL))
    return SORTIE_REASON_NOT_NAVAL;

  return check_hardness (target, weapon != NULL ? sortie_weapon_get_max_hits (weapon) : 1);
}

SortieReason
sortie_fulcrum_check_match (const SortieWeaponCard *weapon,
                            const SortieTargetCard *target,
                            const SortieEnemy *enemy)
{
  if (enemy == NULL)
    return check_target_match (weapon, target);
  if (has_trait (weapon, SORTIE_WEAPON_TRAIT_FIXED)
      || has_trait (weapon, SORTIE_WEAPON_TRAIT_NAVAL))
    return SORTIE_REASON_TARGET_ONLY;
  if (has_trait (weapon, SORTIE_WEAPON_TRAIT_ANTI_RADAR)
      && !sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_RADAR))
    return SORTIE_REASON_NOT_RADAR;
  if (sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_HIGH_SPEED)
      && (weapon == NULL || weapon->range < CHASING_RANGE))
    return SORTIE_REASON_TOO_FAST;

  return SORTIE_REASON_NONE;
}

static gboolean
suits_altitude (const SortieWeaponCard *weapon, const SortieEnemy *enemy, SortieAltitude altitude)
{
  if (weapon != NULL)
    return sortie_flags_have (weapon->altitudes, (int)altitude);

  return altitude == SORTIE_ALTITUDE_LOW || sortie_enemy_is_airborne (enemy);
}

SortieReason
sortie_fulcrum_check_weapon (const SortiePilot *pilot,
                             const SortieEnemy *enemy,
                             const SortieWeaponCard *weapon)
{
  return sortie_fulcrum_check_weapon_from (pilot, pilot->flight.area, pilot->flight.altitude, enemy,
                                           weapon);
}

SortieReason
sortie_fulcrum_check_weapon_from (const SortiePilot *pilot,
                                  SortieArea area,
                                  SortieAltitude altitude,
                                  const SortieEnemy *enemy,
                                  const SortieWeaponCard *weapon)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortieReason match = sortie_fulcrum_check_match (weapon, mission->target, enemy);
  int distance = sortie_area_distance (area, sortie_enemy_locate (enemy));

  if (weapon == NULL && pilot->card->aircraft->guns <= 0)
    return SORTIE_REASON_NO_GUNS;
  if (match != SORTIE_REASON_NONE)
    return match;
  if (weapon != NULL ? distance < weapon->min_range || distance > weapon->range : distance > 0)
    return SORTIE_REASON_OUT_OF_RANGE;
  if (!suits_altitude (weapon, enemy, altitude))
    return SORTIE_REASON_WRONG_ALTITUDE;
  if (enemy != NULL && !sortie_fulcrum_enemy_sees (enemy, area, altitude))
    return SORTIE_REASON_MASKED;
  if (sortie_fulcrum_is_blacked_out (mission, area)
      && (distance > 0 || has_trait (weapon, SORTIE_WEAPON_TRAIT_ANTI_RADAR)))
    return SORTIE_REASON_BLACKOUT;

  return sortie_count_useful_hits (mission, enemy) > 0 ? SORTIE_REASON_NONE
                                                       : SORTIE_REASON_ALREADY_DESTROYED;
}

SortieReason
sortie_fulcrum_check_long_shot (const SortiePilot *pilot,
                                const SortieEnemy *enemy,
                                const SortieWeaponCard *weapon)
{
  SortieReason match = sortie_fulcrum_check_match (weapon, pilot->campaign->mission->target, enemy);

  if (match != SORTIE_REASON_NONE)
    return match;

  return suits_altitude (weapon, enemy, pilot->flight.altitude) ? SORTIE_REASON_NONE
                                                                : SORTIE_REASON_WRONG_ALTITUDE;
}

SortieReason
sortie_fulcrum_check_nuke (const SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  const SortieMission *mission = pilot->campaign->mission;

  if (sortie_campaign_get_sheet (pilot->campaign)->interceptor)
    return SORTIE_REASON_NOT_AUTHORIZED;
  if (mission->destroyed && sortie_count_useful_hits (mission, NULL) == 0)
    return SORTIE_REASON_ALREADY_DESTROYED;
  if (mission->n_nukes == G_N_ELEMENTS (mission->nukes))
    return SORTIE_REASON_NONE_LEFT;
  if (pilot->flight.area != SORTIE_AREA_CENTER)
    return SORTIE_REASON_NOT_IN_CENTER;

  return suits_altitude (weapon, NULL, pilot->flight.altitude) ? SORTIE_REASON_NONE
                                                               : SORTIE_REASON_WRONG_ALTITUDE;
}

gboolean
sortie_fulcrum_asset_aims_at (const SortieAssetCard *asset, const SortieEnemy *enemy)
{
  if (enemy == NULL)
    return sortie_flags_have (asset->aims, SORTIE_AIM_TARGET);
  if (sortie_enemy_is_airborne (enemy))
    return sortie_flags_have (asset->aims, SORTIE_AIM_BANDITS) && !sortie_enemy_is_bogey (enemy);

  return sortie_flags_have (asset->aims, SORTIE_AIM_SITES)
         || (sortie_flags_have (asset->aims, SORTIE_AIM_RADAR_SITES)
             && sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_RADAR));
}

SortieReason
sortie_fulcrum_check_asset (const SortieMission *mission,
                            const SortieAsset *asset,
                            const SortieEnemy *enemy)
{
  const SortieAssetLevel *level = sortie_asset_get_level (asset->card, asset->rank);

  if (asset->attacks_made >= level->attacks)
    return SORTIE_REASON_NONE_LEFT;
  if (asset->acted)
    return SORTIE_REASON_ALREADY_ACTED;
  if (enemy != NULL)
    return SORTIE_REASON_NONE;
  if (mission->target->hits == 0)
    return SORTIE_REASON_NO_HITS_RATING;
  if (sortie_count_useful_hits (mission, NULL) == 0)
    return SORTIE_REASON_ALREADY_DESTROYED;

  return check_hardness (mission->target, sortie_count_max_hits (level->numbers, level->n_numbers));
}

int
sortie_fulcrum_count_bogeys (const SortieMission *mission, SortieArea area)
{
  int count = 0;

  SORTIE_EACH_ENEMY (enemy, mission)
    count += enemy->area == area && sortie_enemy_is_bogey (enemy);

  return count;
}

gboolean
sortie_fulcrum_is_escorting (const SortiePilot *pilot)
{
  SORTIE_EACH_ENEMY (enemy, pilot->campaign->mission)
    if (enemy->escort == pilot->card)
      return TRUE;

  return FALSE;
}

SortieReason
sortie_fulcrum_check_identify (const SortiePilot *pilot)
{
  if (sortie_fulcrum_count_bogeys (pilot->campaign->mission, pilot->flight.area) == 0)
    return SORTIE_REASON_NO_BOGEY;

  return pilot->flight.turn.identified ? SORTIE_REASON_ALREADY_IDENTIFIED : SORTIE_REASON_NONE;
}

SortieReason
sortie_fulcrum_check_escort (const SortiePilot *pilot, const SortieEnemy *objective)
{
  if (objective->escort != NULL)
    return SORTIE_REASON_ALREADY_ESCORTED;
  if (sortie_fulcrum_is_escorting (pilot))
    return SORTIE_REASON_IS_ESCORTING;

  return objective->area == pilot->flight.area ? SORTIE_REASON_NONE : SORTIE_REASON_NOT_IN_AREA;
}

guint
sortie_fulcrum_get_jamming (const SortiePilot *pilot)
{
  return pilot->flight.techniques != 0 && is_at_work (pilot) ? pilot->flight.techniques : 0;
}

guint
sortie_fulcrum_get_cover (const SortieCampaign *campaign, SortieArea area)
{
  guint cover = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    if (pilot->flight.area == area)
      cover |= sortie_fulcrum_get_jamming (pilot);

  return cover;
}

gboolean
sortie_fulcrum_is_fighter (const SortieEnemy *enemy)
{
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);

  return bandit != NULL && bandit->n_numbers > 0 && !enemy->objective
         && !sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_BOMBER);
}

int
sortie_fulcrum_get_enemy_range (const SortieEnemy *enemy, guint cover)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);

  if (site == NULL)
    return sortie_fulcrum_is_fighter (enemy) ? sortie_enemy_as_bandit (enemy)->range : 0;
  if (sortie_flags_have (cover, SORTIE_TECHNIQUE_FASOL)
      && sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_HAWK))
    return 0;
  if (sortie_flags_have (cover, SORTIE_TECHNIQUE_BUKET)
      && sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_RADAR))
    return MAX (site->range - 1, 0);

  return site->range;
}

/* The farthest that the Ops track lets the enemy notice an aircraft; negative if it does not. */
static int
get_activation_range (const SortieCampaign *campaign)
{
  SortieAlert alert = sortie_fulcrum_get_alert (campaign);
  int range = get_orders (campaign)->range;

  if (alert == SORTIE_ALERT_WHITE)
    return SORTIE_DASH;

  return alert == SORTIE_ALERT_YELLOW ? MIN (range, 0) : range;
}

static gboolean
site_bears (const SortieEnemy *enemy, SortieArea area, SortieAltitude altitude)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  gboolean under_horizon = site->range > 0 && altitude == SORTIE_ALTITUDE_LOW
                           && sortie_area_get_ring (area) == SORTIE_RING_STAND_OFF;

  return site->n_numbers > 0 && sortie_flags_have (site->altitudes, (int)altitude) && !under_horizon
         && sortie_fulcrum_enemy_sees (enemy, area, altitude);
}

gboolean
sortie_fulcrum_enemy_reaches (const SortieMission *mission,
                              const SortieEnemy *enemy,
                              SortieArea area,
                              SortieAltitude altitude)
{
  return sortie_fulcrum_enemy_reaches_under (mission, enemy, area, altitude,
                                             sortie_fulcrum_get_cover (mission->campaign, area));
}

gboolean
sortie_fulcrum_enemy_reaches_under (const SortieMission *mission,
                                    const SortieEnemy *enemy,
                                    SortieArea area,
                                    SortieAltitude altitude,
                                    guint cover)
{
  gboolean is_site = sortie_enemy_as_site (enemy) != NULL;
  int distance = sortie_area_distance (enemy->area, area);

  if (is_site ? !site_bears (enemy, area, altitude) : !sortie_fulcrum_is_fighter (enemy))
    return FALSE;
  if (sortie_fulcrum_get_alert (mission->campaign) != SORTIE_ALERT_RED)
    return distance <= get_activation_range (mission->campaign);
  if (sortie_fulcrum_is_blacked_out (mission, enemy->area))
    return distance == 0 && !(is_site && sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_RADAR));

  return distance <= sortie_fulcrum_get_enemy_range (enemy, cover);
}

gboolean
sortie_fulcrum_bogey_stirs (const SortieMission *mission, const SortieEnemy *bogey, SortieArea area)
{
  return sortie_area_distance (bogey->area, area) <= get_activation_range (mission->campaign);
}
