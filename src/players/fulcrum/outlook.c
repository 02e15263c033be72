#include "players/fulcrum/outlook.h"

#include "fulcrum/reach.h"
#include "leader/effects.h"
#include "players/fulcrum/worth.h"

#include <math.h>

/* From the stand-off areas to the center. */
#define WAY_IN 3

/* How often a bandit attacks if nobody shoots it down. */
#define BANDIT_ATTACKS 2.5

/* An objective takes one hit, but the rest of that salvo is wasted. */
#define HITS_PER_OBJECTIVE 1.3

/* How often a site gets to fire at a flight that picks its way and altitude. */
static double
guess_site_attacks (const SortieSiteCard *site, gboolean in_center)
{
  static const double from_center[] = { 0.8, 1.7, 2.6, 3 };
  static const double from_approach[] = { 0.05, 0.5, 1.1, 1.7 };
  int range = MIN (site->range, WAY_IN);
  gboolean at_any_altitude = sortie_flags_have (site->altitudes, SORTIE_ALTITUDE_HIGH)
                             && sortie_flags_have (site->altitudes, SORTIE_ALTITUDE_LOW);

  return (in_center ? from_center : from_approach)[range] * (at_any_altitude ? 1 : 0.4);
}

/* Until the outlook is complete, its count of radars holds the sum of their squared harms. */
static void
add_sites (SortieOutlook *outlook, const SortieSiteCard *site, gboolean in_center, double count)
{
  double harm = sortie_fulcrum_threat_of_numbers (site->numbers, site->n_numbers)
                * guess_site_attacks (site, in_center);

  outlook->harm += count * harm;

  if (sortie_flags_have (site->threat.traits, SORTIE_ENEMY_TRAIT_RADAR))
    {
      outlook->radar_harm += count * harm;
      outlook->radars += count * harm * harm;
    }
}

static double
count_bandit_draws (const SortieOutlook *outlook)
{
  const SortieCampaign *campaign = outlook->campaign;
  const SortieTargetCard *target = outlook->target;
  int each_turn = sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_TURN_BANDITS);

  if (campaign->mission->target != target)
    each_turn += sortie_read_rule (target, SORTIE_EFFECT_TURN_BANDITS);

  double draws = 4 * target->bandits.approach + target->bandits.center + 2.5 * each_turn
                 + sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_CENTER_BANDITS)
                 + sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_BANDITS);

  return MAX (draws, 0);
}

/* Sites that are on the display count as they stand, and all else by the sheet's list of threats.
 */
static void
foresee_enemies (SortieOutlook *outlook)
{
  static const double by_alert[] = { 0.02, 0.2, 1 };
  const SortieSheet *sheet = sortie_campaign_get_sheet (outlook->campaign);
  const SortieMission *mission = outlook->campaign->mission;
  const SortieTargetCard *target = outlook->target;
  double bandit_draws = count_bandit_draws (outlook);
  int n_counters = 0;

  for (int i = 0; i < sheet->n_threats; i++)
    n_counters += sheet->threats[i]->copies;

  for (int i = 0; i < sheet->n_threats; i++)
    {
      const SortieCounterCard *counter = sheet->threats[i];
      double share = (double)counter->copies / MAX (n_counters, 1);

      if (counter->bandit != NULL)
        {
          outlook->bandits += share * bandit_draws;
          outlook->bandit_harm += share * bandit_draws * BANDIT_ATTACKS
                                  * sortie_fulcrum_threat_of_numbers (counter->bandit->numbers,
                                                                      counter->bandit->n_numbers);
        }

      if (counter->site != NULL && mission->target != target)
        {
          add_sites (outlook, counter->site, FALSE, share * 4 * target->sites.approach);
          add_sites (
              outlook, counter->site, TRUE,
              share
                  * (target->sites.center
                     + (target->objective == SORTIE_OBJECTIVE_SITES ? 2 * target->n_objectives
                                                                    : 0)));
        }
    }

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_enemy_as_site (enemy) != NULL)
      add_sites (outlook, sortie_enemy_as_site (enemy), enemy->area == SORTIE_AREA_CENTER, 1);

  if (outlook->radars > 0)
    outlook->radars = outlook->radar_harm * outlook->radar_harm / outlook->radars;

  outlook->bandit_harm *= by_alert[sortie_fulcrum_get_alert (outlook->campaign)];
  outlook->harm += outlook->bandit_harm;
}

static double
count_work (const SortieOutlook *outlook)
{
  const SortieCampaign *campaign = outlook->campaign;
  const SortieTargetCard *target = outlook->target;
  const SortieScar *scar = sortie_campaign_find_scar (campaign, target);
  int hits = target->hits + sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_TARGET_HITS)
             - (scar != NULL ? scar->hits : 0);
  int objectives = target->n_objectives
                   + sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_OBJECTIVES)
                   - (scar != NULL ? scar->objectives : 0);
  double areas_to_search = target->bandits.approach > 0 ? 3.5 : 1;

  hits = target->hits > 0 ? MAX (hits, 1) : 0;
  objectives = target->n_objectives > 0 ? MAX (objectives, 1) : 0;

  if (outlook->task == SORTIE_TASK_IDENTIFY)
    return areas_to_search;
  if (outlook->task == SORTIE_TASK_ESCORT)
    return areas_to_search + HITS_PER_OBJECTIVE * objectives;

  /* The fighters must cut their way through. */
  return hits + HITS_PER_OBJECTIVE * objectives
         + (sortie_fulcrum_is_air_target (target) ? outlook->bandits : 0);
}

SortieOutlook
sortie_outlook_new (const SortieCampaign *campaign, const SortieTargetCard *target)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieMission *mission = campaign->mission;
  gboolean begun = mission->target == target;
  SortieOutlook outlook = {
    .campaign = campaign,
    .target = target,
    .task = sortie_fulcrum_get_task (campaign),
    .worth = sortie_fulcrum_worth_of_target (campaign, target),
    .worth_of_so = sortie_fulcrum_worth_of_so (campaign),
    .turns = sortie_mission_get_turns (mission)
             + (begun ? 0 : sortie_read_rule (target, SORTIE_EFFECT_TURNS)),
    .max_aircraft = begun ? sortie_mission_get_max_aircraft (mission)
                          : target->max_aircraft
                                + sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_AIRCRAFT_LIMIT),
    .fuel = begun ? 0 : sortie_sheet_get_zone (sheet, target)->weight,
    .stress = sortie_sheet_get_stress (sheet, target),
  };

  outlook.max_aircraft = MAX (outlook.max_aircraft, 1);
  foresee_enemies (&outlook);
  outlook.work = count_work (&outlook);

  return outlook;
}

SortieAirman
sortie_outlook_size_up (const SortieOutlook *outlook, const SortiePilot *pilot)
{
  int n_missiles = 0;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    n_missiles += pilot->flight.weapons[i]->type == SORTIE_WEAPON_TYPE_AIR;

  return (SortieAirman){
    .pilot = pilot,
    .air = sortie_pilot_get_air (pilot)
           + sortie_effects_sum (outlook->campaign, pilot, SORTIE_EFFECT_AIR_ATTACK),
    .ground = sortie_pilot_get_ground (pilot)
              + sortie_effects_sum (outlook->campaign, pilot, SORTIE_EFFECT_GROUND_ATTACK),
    .room = sortie_pilot_get_capacity (pilot) - sortie_pilot_get_load (pilot) - outlook->fuel,
    .n_missiles = n_missiles,
    .fast = sortie_pilot_is_fast (pilot),
  };
}

SortiePunch
sortie_punch_add (SortiePunch a, SortiePunch b, double times)
{
  return (SortiePunch){ a.work + times * b.work, a.air + times * b.air, a.radars + times * b.radars,
                        a.shield + times * b.shield };
}

static double
guess_hits (const SortieTargetCard *target,
            const int *numbers,
            int n_numbers,
            int modifier,
            gboolean covers_area)
{
  int hard = sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_HARD);
  int n_left = MAX (n_numbers - hard, 0);

  if (sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_DISPERSED) && !covers_area)
    n_left = MIN (n_left, 1);

  return sortie_mean_hits_of_numbers (
      numbers + hard, n_left,
      modifier + sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_BIG)
          - sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_SMALL));
}

double
sortie_guess_target_hits (const SortieTargetCard *target,
                          const SortieWeaponCard *weapon,
                          int modifier)
{
  if (weapon->type != SORTIE_WEAPON_TYPE_GROUND
      || sortie_fulcrum_check_match (weapon, target, NULL) != SORTIE_REASON_NONE)
    return 0;

  if (sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_SOFT))
    modifier += weapon->soft_bonus;
  if (sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_VEHICLE))
    modifier += weapon->vehicle_bonus;

  return guess_hits (target, weapon->numbers, weapon->n_numbers, modifier,
                     sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_AREA));
}

/* The share of weapons with @range that are launched at the center before their aircraft is hit. */
static double
guess_delivery (const SortieOutlook *outlook, const SortieAirman *airman, int range)
{
  static const double exposure[] = { 1, 0.55, 0.25, 0.1 };
  int reach = MIN (range, WAY_IN);

  if (WAY_IN - reach >= outlook->turns)
    return 0;

  return 1
         / (1
            + exposure[reach] * (airman->fast ? 0.75 : 1)
                  * (0.2 + 0.25 * outlook->harm / outlook->max_aircraft));
}

static gboolean
is_high_speed (const SortieTargetCard *target)
{
  for (int i = 0; i < target->n_bandit_types; i++)
    if (sortie_flags_have (target->bandit_types[i]->threat.traits, SORTIE_ENEMY_TRAIT_HIGH_SPEED))
      return TRUE;

  return FALSE;
}

static SortiePunch
foresee_missile (const SortieOutlook *outlook,
                 const SortieAirman *airman,
                 const SortieWeaponCard *weapon)
{
  /* Whoever shoots first is not shot at. */
  static const double by_range[] = { 0.4, 0.55, 0.85, 1, 1, 1.15 };
  const SortieTargetCard *target = outlook->target;
  double chance = sortie_chance_of_number (weapon->numbers[0], airman->air);
  SortiePunch punch = { .air = chance * by_range[MIN (weapon->range, SORTIE_EXTENDED_RANGE)]
                               * (airman->fast ? 1 : 0.85) };

  if (outlook->task != SORTIE_TASK_ATTACK || target->n_objectives == 0
      || target->objective == SORTIE_OBJECTIVE_SITES)
    return punch;

  if (is_high_speed (target))
    chance = weapon->range >= 2 ? chance * chance : 0;

  punch.work =
      chance * guess_delivery (outlook, airman, weapon->range) * (target->hits > 0 ? 0.5 : 1);

  return punch;
}

static SortiePunch
foresee_bomb (const SortieOutlook *outlook,
              const SortieAirman *airman,
              const SortieWeaponCard *weapon)
{
  static const double by_range[] = { 0.1, 0.3, 0.75, 0.9, 1, 1.1 };
  const SortieTargetCard *target = outlook->target;
  gboolean anti_radar = sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_ANTI_RADAR);
  gboolean target_only = sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_FIXED)
                         || sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_NAVAL);
  double kills = target_only ? 0
                             : sortie_chance_of_number (weapon->numbers[0],
                                                        airman->ground + weapon->soft_bonus);
  double work = sortie_guess_target_hits (target, weapon, airman->ground);

  if (target->objective == SORTIE_OBJECTIVE_SITES)
    {
      double objectives = HITS_PER_OBJECTIVE * target->n_objectives;
      double share = objectives / (objectives + target->hits);

      work = (1 - share) * work + share * kills;
    }

  work *= guess_delivery (outlook, airman, weapon->range);
  kills *= by_range[MIN (weapon->range, SORTIE_EXTENDED_RANGE)];

  /* Most of what can hit the target goes there. */
  return (SortiePunch){ .work = work, .radars = anti_radar || work == 0 ? kills : 0.2 * kills };
}

static double
foresee_decoys (const SortieOutlook *outlook,
                const SortieAircraftCard *aircraft,
                const SortieWeaponCard *pod)
{
  return 0.6 * sortie_fulcrum_guess_decoy (aircraft, pod) * outlook->harm / outlook->max_aircraft;
}

SortiePunch
sortie_outlook_weapon (const SortieOutlook *outlook,
                       const SortieAirman *airman,
                       const SortieWeaponCard *weapon)
{
  const SortieAircraftCard *aircraft = airman->pilot->card->aircraft;

  switch (weapon->type)
    {
    case SORTIE_WEAPON_TYPE_AIR:
      return sortie_punch_add ((SortiePunch){ 0 }, foresee_missile (outlook, airman, weapon),
                               1.2 * pow (SORTIE_NEXT_MISSILE, airman->n_missiles));
    case SORTIE_WEAPON_TYPE_GROUND:
      return foresee_bomb (outlook, airman, weapon);
    case SORTIE_WEAPON_TYPE_NUCLEAR:
      return (SortiePunch){ .work = 1.5 * outlook->work
                                    * sortie_chance_of_number (weapon->numbers[0], 0)
                                    * guess_delivery (outlook, airman, 0) };
    default:
      return (SortiePunch){ .shield = foresee_decoys (outlook, aircraft, weapon)
                                      - foresee_decoys (outlook, aircraft, NULL) };
    }
}

SortiePunch
sortie_outlook_asset (const SortieOutlook *outlook, const SortieAssetCard *asset, SortieRank rank)
{
  const SortieTargetCard *target = outlook->target;
  const SortieAssetLevel *level = sortie_asset_get_level (asset, rank);
  double kills =
      level->n_numbers > 0 ? level->attacks * sortie_chance_of_number (level->numbers[0], 0) : 0;

  if (sortie_flags_have (asset->aims, SORTIE_AIM_TARGET) && target->hits > 0)
    return (SortiePunch){
      .work = level->attacks * guess_hits (target, level->numbers, level->n_numbers, 0, FALSE)
    };
  if (sortie_flags_have (asset->aims, SORTIE_AIM_BANDITS))
    return (SortiePunch){ .air = kills,
                          .work = sortie_fulcrum_is_air_target (target)
                                          && outlook->task == SORTIE_TASK_ATTACK
                                      ? kills
                                      : 0 };
  if (sortie_flags_have (asset->aims, SORTIE_AIM_SITES)
      || sortie_flags_have (asset->aims, SORTIE_AIM_RADAR_SITES))
    return (SortiePunch){ .radars = kills,
                          .work = target->objective == SORTIE_OBJECTIVE_SITES ? kills : 0 };

  return (SortiePunch){ 0 };
}

SortiePunch
sortie_outlook_aircraft (const SortieOutlook *outlook, const SortieAirman *airman)
{
  const SortiePilot *pilot = airman->pilot;
  const SortieSpace *orders = sortie_campaign_get_space (outlook->campaign, SORTIE_TRACK_OPS);
  SortiePunch punch = { .shield = foresee_decoys (outlook, pilot->card->aircraft, NULL) };

  /* He has a try in each turn that he can spend in the center. */
  if (outlook->task != SORTIE_TASK_ATTACK)
    punch.work = MAX (outlook->turns - WAY_IN, 0.5)
                 * sortie_chance_of_number (outlook->task == SORTIE_TASK_ESCORT ? orders->escort
                                                                                : orders->identify,
                                            airman->air - 1);

  SortieAirman loading = *airman;

  loading.n_missiles = 0;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      punch = sortie_punch_add (
          punch, sortie_outlook_weapon (outlook, &loading, pilot->flight.weapons[i]), 1);
      loading.n_missiles += pilot->flight.weapons[i]->type == SORTIE_WEAPON_TYPE_AIR;
    }

  return punch;
}

/* From 0 toward 1, as @supply outgrows @demand. */
static double
saturate (double supply, double demand)
{
  return 1 - exp (-supply / (0.75 * demand + 0.5));
}

static double
weigh_protection (const SortieOutlook *outlook, SortiePunch punch)
{
  return punch.shield + 0.9 * outlook->bandit_harm * saturate (punch.air, outlook->bandits)
         + 0.7 * outlook->radar_harm * saturate (punch.radars, outlook->radars);
}

double
sortie_outlook_weigh (const SortieOutlook *outlook, SortiePunch punch)
{
  return 2.5 * MAX (outlook->worth, 0) * saturate (punch.work, outlook->work)
         + weigh_protection (outlook, punch);
}

double
sortie_chance_of_enough (double expected, double needed)
{
  if (needed <= 0)
    return 1;
  if (expected <= 0)
    return 0;

  return 1
         / (1 + exp (1.7 * (needed - 0.5 - expected) / (0.9 * sqrt (expected) + 0.15 * expected)));
}

double
sortie_outlook_judge (const SortieOutlook *outlook, SortiePunch punch)
{
  double toll = MAX (outlook->harm - weigh_protection (outlook, punch), 0.2 * outlook->harm);
  double chance = sortie_chance_of_enough (0.85 * punch.work, outlook->work);

  return chance * outlook->worth
         + sortie_fulcrum_worth_of_effects (outlook->campaign, &outlook->target->penalty)
         - 0.2 * toll;
}
