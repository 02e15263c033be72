#include "players/fulcrum/outlook.h"

#include "fulcrum/reach.h"
#include "leader/effects.h"
#include "players/fulcrum/worth.h"

#include <math.h>

/* How often a bandit attacks if nobody shoots it down. */
#define BANDIT_ATTACKS 2.5

/* So far beyond any flight's shield that each point of it counts in full. */
#define SHIELD_STAKE 64

/* What the effects add up to, by kind. */
typedef struct
{
  int of[SORTIE_EFFECT_TARGET_DRAWS + 1];
} Tally;

static gboolean
is_expected (const SortieOutlook *outlook, const SortieEffect *effect)
{
  return (effect->provisos & ~outlook->provisos) == 0;
}

static void
tally_effects (Tally *tally, const SortieOutlook *outlook, const SortieEffects *effects)
{
  for (const SortieEffect *effect = effects->effects;
       effect < effects->effects + effects->n_effects; effect++)
    if (is_expected (outlook, effect))
      tally->of[effect->kind] += effect->amount;
}

static gboolean
has_begun (const SortieOutlook *outlook)
{
  return outlook->campaign->mission->target == outlook->target->card;
}

static void
read_effects (SortieOutlook *outlook, Tally *tally)
{
  const SortieTargetCard *target = outlook->target->card;
  SortieEffectSource sources[SORTIE_MAX_SOURCES];
  int n_sources = sortie_effects_list_sources (outlook->campaign, NULL, sources);
  gboolean naval = sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_NAVAL);

  outlook->provisos = 1U << (naval ? SORTIE_PROVISO_NAVAL : SORTIE_PROVISO_LAND)
                      | 1U << SORTIE_PROVISO_TARGET_SURVIVED | 1U << SORTIE_PROVISO_BOMBS
                      | 1U << SORTIE_PROVISO_MISSILES | 1U << SORTIE_PROVISO_AT_TARGET
                      | 1U << SORTIE_PROVISO_AT_BANDIT;

  for (int i = 0; i < n_sources; i++)
    tally_effects (tally, outlook, sources[i].effects);

  if (!has_begun (outlook))
    tally_effects (tally, outlook, &target->rule);

  int max_aircraft = has_begun (outlook)
                         ? sortie_mission_get_max_aircraft (outlook->campaign->mission)
                         : target->max_aircraft + tally->of[SORTIE_EFFECT_AIRCRAFT_LIMIT];

  outlook->max_aircraft = MAX (max_aircraft, 1);
  outlook->edge = (SortieEdge){
    tally->of[SORTIE_EFFECT_AIR_ATTACK],
    tally->of[SORTIE_EFFECT_GROUND_ATTACK],
    tally->of[SORTIE_EFFECT_WEIGHT] - outlook->target->zone->weight,
    tally->of[SORTIE_EFFECT_SPEED],
  };
}

/* Sites that are on the display count as they stand, and before that by the sheet's threats. */
static SortieHazard
foresee_sites (const SortieOutlook *outlook)
{
  SortieHazard hazard = { 0 };

  if (!has_begun (outlook))
    return sortie_almanac_foresee_sites (outlook->almanac, outlook->target->card);

  SORTIE_EACH_ENEMY (enemy, outlook->campaign->mission)
    if (sortie_enemy_as_site (enemy) != NULL)
      sortie_hazard_add (
          &hazard,
          sortie_hazard_of_site (sortie_enemy_as_site (enemy), enemy->area == SORTIE_AREA_CENTER),
          1);

  return hazard;
}

static double
count_bandit_draws (const SortieTargetCard *target, const Tally *tally)
{
  double draws = 4 * target->bandits.approach + target->bandits.center
                 + 2.5 * tally->of[SORTIE_EFFECT_TURN_BANDITS]
                 + tally->of[SORTIE_EFFECT_CENTER_BANDITS] + tally->of[SORTIE_EFFECT_BANDITS];

  return MAX (draws, 0);
}

static double
count_work (const SortieOutlook *outlook, const Tally *tally, double bandits)
{
  const SortieTargetCard *target = outlook->target->card;
  const SortieScar *scar = sortie_campaign_find_scar (outlook->campaign, target);
  int hits = target->hits + tally->of[SORTIE_EFFECT_TARGET_HITS] - (scar != NULL ? scar->hits : 0);
  int objectives = target->n_objectives + tally->of[SORTIE_EFFECT_OBJECTIVES]
                   - (scar != NULL ? scar->objectives : 0);
  double areas_to_search = target->bandits.approach > 0 ? 3.5 : 1;

  hits = target->hits > 0 ? MAX (hits, 1) : 0;
  objectives = target->n_objectives > 0 ? MAX (objectives, 1) : 0;

  if (outlook->task == SORTIE_TASK_IDENTIFY)
    return areas_to_search;
  if (outlook->task == SORTIE_TASK_ESCORT)
    return areas_to_search + SORTIE_HITS_PER_OBJECTIVE * objectives;

  /* The fighters must cut their way through. */
  return hits + SORTIE_HITS_PER_OBJECTIVE * objectives
         + (sortie_fulcrum_is_air_target (target) ? bandits : 0);
}

static void
foresee_demands (SortieOutlook *outlook, const Tally *tally)
{
  static const double by_alert[] = { 0.02, 0.2, 1 };
  SortieHazard sites = foresee_sites (outlook);
  double draws = count_bandit_draws (outlook->target->card, tally);
  double bandits = draws * outlook->almanac->bandit_share;
  double bandit_harm = draws * BANDIT_ATTACKS * outlook->almanac->bandit_threat
                       * by_alert[sortie_fulcrum_get_alert (outlook->campaign)];

  /* Those that matter: one among several weak ones counts for little more than one. */
  double radars =
      sites.radar_squares > 0 ? sites.radar_harm * sites.radar_harm / sites.radar_squares : 0;

  outlook->harm = sites.harm + bandit_harm;
  outlook->work = count_work (outlook, tally, bandits);
  outlook->stakes =
      (SortiePunch){ (float)(2.6 * MAX (outlook->worth, 0)), (float)(0.9 * bandit_harm),
                     (float)(0.7 * sites.radar_harm), SHIELD_STAKE };

  SortiePunch demands = { (float)(1.3 * outlook->work), (float)bandits, (float)radars };

  outlook->rates = 0.25F / (0.75F * demands + 0.5F);
  outlook->rates[SORTIE_USE_SHIELD] = 0.25F / SHIELD_STAKE;
}

static void
foresee_deliveries (SortieOutlook *outlook)
{
  float danger = (float)(0.2 + 0.25 * outlook->harm / outlook->max_aircraft);

  outlook->shield = (float)(0.4 * outlook->harm / outlook->max_aircraft);

  for (int reach = 0; reach <= SORTIE_WAY_IN; reach++)
    {
      float counts =
          outlook->task == SORTIE_TASK_ATTACK && SORTIE_WAY_IN - reach < outlook->turns ? 1 : 0;

      outlook->deliveries[FALSE][reach] =
          (SortiePunch){ counts * sortie_guess_delivery (reach, danger), 0.85F, 1 };
      outlook->deliveries[TRUE][reach] =
          (SortiePunch){ counts * sortie_guess_delivery (reach, 0.75F * danger), 1, 1 };
    }
}

void
sortie_outlook_init (SortieOutlook *outlook,
                     const SortieAlmanac *almanac,
                     const SortieCampaign *campaign,
                     const SortieTargetCard *target)
{
  Tally tally = { { 0 } };

  outlook->campaign = campaign;
  outlook->almanac = almanac;
  outlook->target = sortie_almanac_find_target (almanac, target);
  outlook->task = sortie_fulcrum_get_task (campaign);
  outlook->days_left = sortie_days_left (campaign);
  outlook->worth = sortie_fulcrum_worth_of_target (campaign, target);
  outlook->turns = sortie_mission_get_turns (campaign->mission)
                   + (has_begun (outlook) ? 0 : sortie_read_rule (target, SORTIE_EFFECT_TURNS));

  read_effects (outlook, &tally);
  foresee_demands (outlook, &tally);
  foresee_deliveries (outlook);
}

static inline void
add_skill (SortieEdge *edge, const SortieOutlook *outlook, const SortieSkillCard *skill)
{
  for (const SortieEffect *effect = skill->rule.effects;
       effect < skill->rule.effects + skill->rule.n_effects; effect++)
    {
      if (!is_expected (outlook, effect))
        continue;

      if (effect->kind == SORTIE_EFFECT_AIR_ATTACK)
        edge->air += effect->amount;
      else if (effect->kind == SORTIE_EFFECT_GROUND_ATTACK)
        edge->ground += effect->amount;
      else if (effect->kind == SORTIE_EFFECT_WEIGHT)
        edge->weight += effect->amount;
      else if (effect->kind == SORTIE_EFFECT_SPEED)
        edge->speed += effect->amount;
    }
}

/* He has a try in each turn that he can spend in the center. */
static float
foresee_passes (const SortieOutlook *outlook, int air)
{
  const SortieSpace *orders = sortie_campaign_get_space (outlook->campaign, SORTIE_TRACK_OPS);

  return (float)(MAX (outlook->turns - SORTIE_WAY_IN, 0.5)
                 * sortie_chance_of_number (outlook->task == SORTIE_TASK_ESCORT ? orders->escort
                                                                                : orders->identify,
                                            air - 1));
}

SortieAirman
sortie_outlook_size_up (const SortieOutlook *outlook, const SortiePilot *pilot)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);
  const SortieStats *stats = sortie_pilot_get_stats (pilot);
  int type = sortie_almanac_find_type (outlook->almanac, pilot->card->aircraft);
  SortieEdge edge = outlook->edge;

  for (int i = 0; i < pilot->n_skills; i++)
    add_skill (&edge, outlook, pilot->skills[i]);
  for (int i = 0; i < level->n_skills; i++)
    add_skill (&edge, outlook, level->skills[i]);

  return (SortieAirman){
    .pilot = pilot,
    .type = type,
    .air = sortie_skill_get_step (stats->air + edge.air),
    .ground = sortie_skill_get_step (stats->ground + edge.ground),
    .capacity = level->no_ordnance ? 0 : pilot->card->aircraft->weight + edge.weight,
    .fast = edge.speed != 0 ? edge.speed > 0 : stats->fast,
    .own = { outlook->task != SORTIE_TASK_ATTACK ? foresee_passes (outlook, stats->air + edge.air)
                                                 : 0,
             0, 0, (float)(outlook->almanac->types[type].decoy * outlook->shield) },
  };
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
  SortiePunch gains = outlook->stakes - sortie_outlook_get_wants (outlook, punch);
  double protection = gains[SORTIE_USE_AIR] + gains[SORTIE_USE_RADARS] + gains[SORTIE_USE_SHIELD];
  double toll = MAX (outlook->harm - protection, 0.2 * outlook->harm);
  double chance = sortie_chance_of_enough (0.85 * punch[SORTIE_USE_WORK], outlook->work);

  return chance * outlook->worth
         + sortie_fulcrum_worth_of_effects (outlook->campaign, &outlook->target->card->penalty)
         - 0.2 * toll;
}
