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

/* At most one is at work. He joins after the pilots, so the search starts from the last. */
SortiePilot *
sortie_fulcrum_find_controller (const SortieCampaign *campaign)
{
  const SortieSquadron *squadron = campaign->squadron;

  for (int i = squadron->n_pilots - 1; i >= 0; i--)
    if (sortie_pilot_is_controller (squadron->pilots[i]) && is_at_work (squadron->pilots[i]))
      return squadron->pilots[i];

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

/* The red of its angle of attack. The octants of the counter start from the site's own bearing. */
static SortieSpots
get_angled_view (const SortieEnemy *enemy)
{
  int turn = SORTIE_RING_SIZE - sortie_area_get_bearing (enemy->area);
  guint near = (enemy->angle->approach << SORTIE_RING_SIZE | enemy->angle->approach) >> turn;
  guint far = (enemy->angle->pre_approach << SORTIE_RING_SIZE | enemy->angle->pre_approach) >> turn;
  guint areas = 1U << SORTIE_AREA_CENTER | 1U << enemy->area
                | far % (1U << SORTIE_RING_SIZE) << SORTIE_AREA_NORTH;

  for (SortieArea area = SORTIE_AREA_NORTH_APPROACH; area < SORTIE_AREA_NORTH; area++)
    areas |= (guint)sortie_flags_have (near, sortie_area_get_bearing (area)) << area;

  return sortie_spots_in (areas)
         | (sortie_spots_in_ring (SORTIE_RING_STAND_OFF) & SORTIE_HIGH_SPOTS);
}

static inline SortieSpots
get_view (const SortieEnemy *enemy)
{
  return enemy != NULL && enemy->angle != NULL ? get_angled_view (enemy) : SORTIE_ALL_SPOTS;
}

gboolean
sortie_fulcrum_enemy_sees (const SortieEnemy *enemy, SortieArea area, SortieAltitude altitude)
{
  return sortie_spots_have (get_view (enemy), sortie_spot_at (area, altitude));
}

SortieSpots
sortie_fulcrum_get_blackout (const SortieMission *mission)
{
  return mission->blast_turn > 0 && mission->turn == mission->blast_turn + 1
             ? sortie_spots_in_ring (SORTIE_RING_APPROACH)
                   | sortie_spots_in_ring (SORTIE_RING_PRE_APPROACH)
             : 0;
}

gboolean
sortie_fulcrum_is_blacked_out (const SortieMission *mission, SortieArea area)
{
  return sortie_spots_have (sortie_fulcrum_get_blackout (mission), area);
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

/* As flags. */
static guint
get_altitudes (const SortieWeaponCard *weapon, const SortieEnemy *enemy)
{
  if (weapon != NULL)
    return weapon->altitudes;

  return 1U << SORTIE_ALTITUDE_LOW
         | (sortie_enemy_is_airborne (enemy) ? 1U << SORTIE_ALTITUDE_HIGH : 0);
}

static gboolean
suits_altitude (const SortieWeaponCard *weapon, const SortieEnemy *enemy, const SortiePilot *pilot)
{
  return sortie_flags_have (get_altitudes (weapon, enemy), (int)pilot->flight.altitude);
}

static SortieSpots
get_ranges (const SortieWeaponCard *weapon, const SortieEnemy *enemy)
{
  SortieArea area = sortie_enemy_locate (enemy);

  if (weapon == NULL)
    return sortie_spots_in (1U << area);

  return sortie_spots_within (area, weapon->range)
         & ~sortie_spots_within (area, weapon->min_range - 1);
}

/* A blackout leaves only attacks within one area, and none on a radar. */
static SortieSpots
get_blind_spots (const SortieMission *mission,
                 const SortieWeaponCard *weapon,
                 const SortieEnemy *enemy)
{
  SortieSpots blackout = sortie_fulcrum_get_blackout (mission);

  return blackout == 0 || has_trait (weapon, SORTIE_WEAPON_TRAIT_ANTI_RADAR)
             ? blackout
             : blackout & ~get_ranges (NULL, enemy);
}

SortieSpots
sortie_fulcrum_get_firing_spots (const SortieMission *mission,
                                 const SortieEnemy *enemy,
                                 const SortieWeaponCard *weapon)
{
  return get_ranges (weapon, enemy) & sortie_spots_at (get_altitudes (weapon, enemy))
         & get_view (enemy) & ~get_blind_spots (mission, weapon, enemy);
}

/* For a target with a rating in hits. Mostly there is no need to count them. */
G_GNUC_NO_INLINE static SortieReason
check_target_left (const SortieMission *mission)
{
  gboolean takes_hits = mission->hits == 0
                        || (!mission->destroyed && sortie_mission_count_objectives (mission) == 0)
                        || sortie_count_useful_hits (mission, NULL) > 0;

  return takes_hits ? SORTIE_REASON_NONE : SORTIE_REASON_ALREADY_DESTROYED;
}

/* Each caller gets its own copy, cut down to the cannon or a weapon. */
G_ALWAYS_INLINE static inline SortieReason
check_shot (const SortiePilot *pilot, const SortieEnemy *enemy, const SortieWeaponCard *weapon)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortieReason match = sortie_fulcrum_check_match (weapon, mission->target, enemy);
  int spot = sortie_pilot_get_spot (pilot);

  if (match != SORTIE_REASON_NONE)
    return match;
  if (!sortie_spots_have (get_ranges (weapon, enemy), spot))
    return SORTIE_REASON_OUT_OF_RANGE;
  if (!suits_altitude (weapon, enemy, pilot))
    return SORTIE_REASON_WRONG_ALTITUDE;
  if (!sortie_spots_have (get_view (enemy), spot))
    return SORTIE_REASON_MASKED;
  if (sortie_spots_have (get_blind_spots (mission, weapon, enemy), spot))
    return SORTIE_REASON_BLACKOUT;
  if (enemy == NULL)
    return check_target_left (mission);

  return sortie_count_useful_hits (mission, enemy) > 0 ? SORTIE_REASON_NONE
                                                       : SORTIE_REASON_ALREADY_DESTROYED;
}

SortieReason
sortie_fulcrum_check_weapon (const SortiePilot *pilot,
                             const SortieEnemy *enemy,
                             const SortieWeaponCard *weapon)
{
  if (weapon != NULL)
    return check_shot (pilot, enemy, weapon);

  return pilot->card->aircraft->guns > 0 ? check_shot (pilot, enemy, NULL) : SORTIE_REASON_NO_GUNS;
}

SortieReason
sortie_fulcrum_check_long_shot (const SortiePilot *pilot,
                                const SortieEnemy *enemy,
                                const SortieWeaponCard *weapon)
{
  SortieReason match = sortie_fulcrum_check_match (weapon, pilot->campaign->mission->target, enemy);

  if (match != SORTIE_REASON_NONE)
    return match;

  return suits_altitude (weapon, enemy, pilot) ? SORTIE_REASON_NONE : SORTIE_REASON_WRONG_ALTITUDE;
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

  return suits_altitude (weapon, NULL, pilot) ? SORTIE_REASON_NONE : SORTIE_REASON_WRONG_ALTITUDE;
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
    if (pilot->flight.techniques != 0 && pilot->flight.area == area)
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

/* A site with any range has the low stand-off areas under its horizon. */
static SortieSpots
get_field_of_fire (const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);

  if (site == NULL)
    return sortie_fulcrum_is_fighter (enemy) ? SORTIE_ALL_SPOTS : 0;
  if (site->n_numbers == 0)
    return 0;

  SortieSpots under_horizon =
      site->range > 0 ? sortie_spots_in_ring (SORTIE_RING_STAND_OFF) & SORTIE_LOW_SPOTS : 0;

  return sortie_spots_at (site->altitudes) & ~under_horizon & get_view (enemy);
}

/* How far it fires now; negative if not at all. */
static int
get_present_range (const SortieMission *mission, const SortieEnemy *enemy, guint cover)
{
  if (sortie_fulcrum_get_alert (mission->campaign) != SORTIE_ALERT_RED)
    return get_activation_range (mission->campaign);
  if (!sortie_fulcrum_is_blacked_out (mission, enemy->area))
    return sortie_fulcrum_get_enemy_range (enemy, cover);

  return !sortie_enemy_is_airborne (enemy)
                 && sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_RADAR)
             ? -1
             : 0;
}

SortieSpots
sortie_fulcrum_get_enemy_reach (const SortieMission *mission, const SortieEnemy *enemy, guint cover)
{
  return get_field_of_fire (enemy)
         & sortie_spots_within (enemy->area, get_present_range (mission, enemy, cover));
}

gboolean
sortie_fulcrum_enemy_reaches_any (const SortieMission *mission,
                                  const SortieEnemy *enemy,
                                  SortieSpots spots)
{
  SortieSpots near =
      spots & sortie_spots_within (enemy->area, get_present_range (mission, enemy, 0));

  return near != 0 && (near & get_field_of_fire (enemy)) != 0;
}

/* Cover only ever shortens the range of a site, and never to less than its own area. */
gboolean
sortie_fulcrum_is_covered (const SortieMission *mission, const SortieEnemy *enemy, SortieArea area)
{
  return !sortie_enemy_is_airborne (enemy) && enemy->area != area
         && sortie_area_distance (enemy->area, area) > get_present_range (
                mission, enemy, sortie_fulcrum_get_cover (mission->campaign, area));
}

gboolean
sortie_fulcrum_enemy_reaches_under (const SortieMission *mission,
                                    const SortieEnemy *enemy,
                                    SortieArea area,
                                    SortieAltitude altitude,
                                    guint cover)
{
  return sortie_spots_have (sortie_fulcrum_get_enemy_reach (mission, enemy, cover),
                            sortie_spot_at (area, altitude));
}

gboolean
sortie_fulcrum_bogey_stirs (const SortieMission *mission, const SortieEnemy *bogey, SortieArea area)
{
  return sortie_area_distance (bogey->area, area) <= get_activation_range (mission->campaign);
}
