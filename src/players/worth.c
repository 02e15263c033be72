#include "players/worth.h"

#include "leader/effects.h"
#include "zero/reach.h"

#define ACE_VICTORIES 5

int
sortie_days_left (const SortieCampaign *campaign)
{
  return sortie_campaign_get_duration (campaign)->days - campaign->day;
}

int
sortie_turns_left (const SortieMission *mission)
{
  return sortie_mission_get_turns (mission) - mission->turn;
}

static int
sum_so_lost (const SortieEffects *effects)
{
  int lost = 0;

  for (int i = 0; i < effects->n_effects; i++)
    if (effects->effects[i].kind == SORTIE_EFFECT_SO && effects->effects[i].amount < 0)
      lost -= effects->effects[i].amount;

  return lost;
}

int
sortie_spare_so (const SortieCampaign *campaign)
{
  SortieCardList events = sortie_content_list (campaign->game->content, &sortie_event_cards);
  int missions = sortie_days_left (campaign) + 1;
  int worst = 0;
  int total = 0;

  for (int i = 0; i < events.n_cards; i++)
    {
      const SortieEventCard *event = events.cards[i];
      int lost = sum_so_lost (&event->target_bound) + sum_so_lost (&event->over_target)
                 + sum_so_lost (&event->home_bound);

      worst = MAX (worst, lost);
      total += lost;
    }

  SortieCardList targets = sortie_content_list (campaign->game->content, &sortie_target_cards);
  int worst_penalty = 0;

  for (int i = 0; i < targets.n_cards; i++)
    {
      int lost = sum_so_lost (&((const SortieTargetCard *)targets.cards[i])->penalty);

      worst_penalty = MAX (worst_penalty, lost);
    }

  /* The worst event, two failed missions, and twice the usual losses of the missions to come. */
  return campaign->so - worst - 2 * worst_penalty - 2 * missions * total / MAX (events.n_cards, 1);
}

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
  double lasting =
      0.05 * (target->moves[SORTIE_TRACK_RECON] + target->moves[SORTIE_TRACK_INTEL]) + 0.5 * weigh_effects (&target->improvement);

  return target->vp + weigh_effects (&target->reward) + weigh_effects (&target->penalty)
         + lasting * MIN (sortie_days_left (campaign), 4);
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
  double chances[SORTIE_MAX_BANDS];
  double hits = 0;

  sortie_roll_get_chances (roll, chances);

  for (int i = 0; i < roll->n_bands; i++)
    hits += chances[i] * MIN (roll->bands[i].hits, useful);

  return hits > 0 ? hits * sortie_worth_of_hits (mission, enemy, 1) : 0;
}

double
sortie_worth_of_pilot (const SortiePilot *pilot)
{
  double future = (0.2 + 0.1 * pilot->rank) * MIN (sortie_days_left (pilot->campaign), 8);

  /* Even on the last day, nobody is thrown away. */
  return 1.2 + future + (pilot->victories >= ACE_VICTORIES ? 1 : 0);
}

double
sortie_worth_of_role (const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;

  if (mission->target == NULL || mission->destroyed
      || pilot->campaign->phase >= SORTIE_PHASE_HOME_BOUND)
    return 0;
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

/* How much of his skill a pilot has lost at @stress, counting the risk that comes with being on
 * the brink. */
static double
get_impairment (const SortieLevel *level, int stress)
{
  if (stress > level->shaken.max_stress)
    return 1;
  if (stress > level->okay.max_stress)
    return stress == level->shaken.max_stress ? 0.55 : 0.4;

  return stress == level->okay.max_stress ? 0.08 : 0;
}

/* What each outcome of enemy fire would do to one pilot. */
typedef struct
{
  const SortiePilot *pilot;
  double role;
  double per_stress;
  double future; /* the worth of his being at his best on the next days */
  int overnight; /* how his stress will change by tomorrow */
} Stakes;

static Stakes
get_stakes (const SortiePilot *pilot)
{
  const SortieTargetCard *target = pilot->campaign->mission->target;
  int days = pilot->flight.kamikaze ? 0 : MIN (sortie_days_left (pilot->campaign), 2);
  Stakes stakes = { pilot, sortie_worth_of_role (pilot), 0.05 + 0.04 * days, 0.3 * days };

  if (days > 0 && target != NULL)
    stakes.overnight = sortie_sheet_get_stress (sortie_campaign_get_sheet (pilot->campaign), target)
                       - sortie_pilot_get_level (pilot)->cool;

  return stakes;
}

static double
cost_of_stress (const Stakes *stakes, int stress)
{
  const SortiePilot *pilot = stakes->pilot;
  const SortieLevel *level = sortie_pilot_get_level (pilot);
  int tomorrow = pilot->stress + stakes->overnight;
  double now =
      get_impairment (level, pilot->stress + stress) - get_impairment (level, pilot->stress);
  double later = get_impairment (level, tomorrow + stress) - get_impairment (level, tomorrow);

  return stress * stakes->per_stress + (pilot->flight.steadied ? 0 : now * stakes->role)
         + later * stakes->future;
}

double
sortie_cost_of_stress (const SortiePilot *pilot, int stress)
{
  Stakes stakes = get_stakes (pilot);

  return cost_of_stress (&stakes, stress);
}

static double
harm_of_outcome (const Stakes *stakes, SortieOutcome outcome)
{
  const SortiePilot *pilot = stakes->pilot;

  if (outcome == SORTIE_OUTCOME_MINOR_DAMAGE && pilot->minor_damage)
    outcome = SORTIE_OUTCOME_DAMAGED;
  if (outcome == SORTIE_OUTCOME_DAMAGED && pilot->damaged)
    outcome = SORTIE_OUTCOME_DESTROYED;

  switch (outcome)
    {
    case SORTIE_OUTCOME_STRESSED:
      return cost_of_stress (stakes, 1);
    case SORTIE_OUTCOME_MINOR_DAMAGE:
      return cost_of_stress (stakes, 1) + 2 * stakes->per_stress;
    case SORTIE_OUTCOME_DAMAGED:
      return cost_of_stress (stakes, 2) + 2 * stakes->per_stress + 0.25;
    case SORTIE_OUTCOME_DESTROYED:
      return stakes->role + (pilot->flight.kamikaze ? 0 : sortie_worth_of_pilot (pilot));
    default:
      return 0;
    }
}

double
sortie_harm_of_outcome (const SortiePilot *pilot, SortieOutcome outcome)
{
  Stakes stakes = get_stakes (pilot);

  return harm_of_outcome (&stakes, outcome);
}

double
sortie_harm_of_fire (const SortiePilot *pilot, const SortieRoll *roll)
{
  Stakes stakes = get_stakes (pilot);
  double chances[SORTIE_MAX_BANDS];
  double harm = 0;

  sortie_roll_get_chances (roll, chances);

  for (int i = 1; i < roll->n_bands; i++)
    if (chances[i] > 0)
      harm += chances[i] * harm_of_outcome (&stakes, sortie_band_get_outcome (&roll->bands[i]));

  return harm;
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

double
sortie_chance_of_hit (const SortieRoll *roll)
{
  double chances[SORTIE_MAX_BANDS];

  sortie_roll_get_chances (roll, chances);

  return 1 - chances[0];
}
