#include "players/zero/worth.h"

#include "leader/effects.h"
#include "zero/reach.h"

#define ACE_VICTORIES 5

gboolean
sortie_is_fighter (const SortieAircraftCard *aircraft)
{
  return aircraft->mount == SORTIE_MOUNT_FIXED && aircraft->traits == 0;
}

gboolean
sortie_has_ordnance (const SortiePilot *pilot)
{
  const SortieTargetCard *target = pilot->campaign->mission->target;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_zero_weapon_suits_target (pilot->flight.weapons[i], target))
      return !sortie_is_air_battle (target);

  return FALSE;
}

int
sortie_work_left (const SortieMission *mission)
{
  if (mission->flying_out)
    return 0;
  if (mission->target->hits == 0)
    return sortie_mission_count_objectives (mission);

  int goal = mission->destroyed ? sortie_mission_get_overkill_hits (mission)
                                : sortie_mission_get_hits_needed (mission);

  return MAX (goal - mission->hits, 0);
}

/* Victory points at face value, and a little for every other effect. */
static double
weigh_effects (const SortieEffects *effects)
{
  double weight = 0;

  for (int i = 0; i < effects->n_effects; i++)
    weight += effects->effects[i].kind == SORTIE_EFFECT_VP ? ABS (effects->effects[i].amount) : 0.3;

  return weight;
}

double
sortie_worth_of_target (const SortieCampaign *campaign, const SortieTargetCard *target)
{
  const SortieScar *scar = sortie_campaign_find_scar (campaign, target);
  double lasting = 0.05 * (target->moves[SORTIE_TRACK_RECON] + target->moves[SORTIE_TRACK_INTEL])
                   + 0.5 * weigh_effects (&target->improvement);

  return target->vp - (scar != NULL ? scar->vp : 0) + weigh_effects (&target->reward)
         + weigh_effects (&target->penalty) + lasting * MIN (sortie_days_left (campaign), 4);
}

static double
get_stake (const SortieMission *mission)
{
  return mission->destroyed ? weigh_effects (&mission->target->overkill)
                            : sortie_worth_of_target (mission->campaign, mission->target);
}

/* Each step toward the goal is worth less than its share, since the rest may yet fail or come
 * from someone else. */
static double
worth_of_progress (double stake, int work_left, int progress)
{
  return stake * MIN (progress, work_left) / (work_left + 1.5);
}

static double
worth_of_special (const SortieMission *mission, SortieSpecial special)
{
  switch (special)
    {
    case SORTIE_SPECIAL_OPPORTUNITY:
      return 1.1;
    case SORTIE_SPECIAL_FIRE_DIRECTOR:
      return 0.2 * sortie_turns_left (mission) + 0.1;
    default:
      return 0.1;
    }
}

double
sortie_worth_of_hits (const SortieMission *mission, const SortieEnemy *enemy, int hits)
{
  if (hits == 0)
    return 0;
  if (enemy == NULL)
    return worth_of_progress (get_stake (mission), sortie_work_left (mission), hits);

  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  double worth = 0.15; /* a victory toward becoming an ace */

  if (site != NULL && site->special != SORTIE_SPECIAL_NONE)
    return worth_of_special (mission, site->special);
  if (enemy->objective)
    worth += worth_of_progress (get_stake (mission), sortie_work_left (mission), 1);

  /* The flight soon leaves an approach and its guns behind. */
  if (site != NULL && site->range == 0 && enemy->area != SORTIE_AREA_CENTER)
    return worth + 0.3 * sortie_threat_of_enemy (enemy);

  return worth + (site != NULL ? 1 : 1.5) * sortie_threat_of_enemy (enemy);
}

double
sortie_worth_of_attack (const SortieMission *mission, const SortieRoll *roll)
{
  const SortieEnemy *enemy = sortie_mission_find_enemy (mission, roll->against);
  int useful = enemy != NULL ? 1 : sortie_work_left (mission);
  double hits = sortie_mean_hits_of_roll (roll, useful);

  return hits > 0 ? hits * sortie_worth_of_hits (mission, enemy, 1) : 0;
}

double
sortie_worth_of_pilot (const SortiePilot *pilot)
{
  double future = (0.2 + 0.1 * sortie_rank_get_height (pilot->rank))
                  * MIN (sortie_days_left (pilot->campaign), 8);

  /* Even on the last day, nobody is thrown away. */
  return 1.2 + future + (pilot->victories >= ACE_VICTORIES ? 1 : 0);
}

double
sortie_cost_of_disrepair (const SortiePilot *pilot)
{
  return (pilot->damaged ? 0.6 : 0) + (pilot->minor_damage ? 0.12 : 0) + 0.03 * pilot->maintenance;
}

double
sortie_zero_worth_of_role (const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;

  if (pilot->flight.kamikaze || sortie_has_ordnance (pilot))
    return 0.35 * mission->target->vp;
  if (!sortie_pilot_is_escort (pilot))
    return 0;

  return (sortie_is_air_battle (mission->target) ? 0.35 : 0.2) * mission->target->vp;
}

double
sortie_worth_of_spirit (const SortiePilot *pilot)
{
  /* The last use is his insurance against being shot down. */
  double worth = sortie_campaign_is_ending (pilot->campaign) ? 0.3 : 0.6;

  return sortie_pilot_get_spirit (pilot) > 1 ? 0.7 * worth : worth;
}

double
sortie_zero_harm_of_hit (const SortieStakes *stakes, SortieOutcome outcome)
{
  const SortiePilot *pilot = stakes->pilot;

  if (outcome == SORTIE_OUTCOME_MINOR_DAMAGE)
    return sortie_stakes_weigh_stress (stakes, 1) + 2 * stakes->per_stress;
  if (outcome == SORTIE_OUTCOME_DAMAGED)
    return sortie_stakes_weigh_stress (stakes, 2) + 2 * stakes->per_stress + 0.25;

  return stakes->role + (pilot->flight.kamikaze ? 0 : sortie_worth_of_pilot (pilot));
}

/* Each of an enemy's numbers adds to the harm: stress, then damage, then the rest of a loss. */
static double
weigh_numbers (const int *numbers, int modifier)
{
  return 0.15 * sortie_chance_of_number (numbers[0], modifier)
         + 0.75 * sortie_chance_of_number (numbers[1], modifier)
         + 2.0 * sortie_chance_of_number (numbers[2], modifier);
}

double
sortie_threat_of_enemy (const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);

  if (bandit != NULL)
    return weigh_numbers (bandit->numbers, bandit->air + 1);

  return site != NULL && site->special == SORTIE_SPECIAL_NONE ? weigh_numbers (site->numbers, 0)
                                                              : 0;
}

double
sortie_flak_at (const SortieMission *mission, SortieArea area, SortieAltitude altitude)
{
  double flak = 0;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_enemy_as_site (enemy) != NULL && sortie_zero_enemy_reaches (enemy, area, altitude))
      flak += sortie_threat_of_enemy (enemy);

  return flak;
}
