#include "players/fulcrum/goal.h"

#include "fulcrum/reach.h"
#include "leader/effects.h"
#include "leader/hits.h"
#include "players/fulcrum/outlook.h"
#include "players/fulcrum/worth.h"

/* An objective, in hits. */
#define OBJECTIVE_WORK 1.5

double
sortie_goal_get_stake (const SortieMission *mission)
{
  const SortieTargetCard *target = mission->target;

  if (mission->destroyed)
    {
      double overkill = sortie_fulcrum_worth_of_effects (mission->campaign, &target->overkill);

      return MAX (overkill, 0);
    }

  double worth = sortie_fulcrum_worth_of_target (mission->campaign, target);

  /* A mission that has been taken on is worth an effort, unless success would lose the campaign. */
  return worth > -0.25 * SORTIE_LOST_CAMPAIGN ? MAX (worth, 0.5 * target->vp) : 0;
}

SortieMissionTerms
sortie_terms_read (const SortieMission *mission)
{
  int bandits = sortie_effects_sum (mission->campaign, NULL, SORTIE_EFFECT_TURN_BANDITS);

  return (SortieMissionTerms){
    .task = sortie_fulcrum_get_task (mission->campaign),
    .turns = sortie_mission_get_turns (mission),
    .hits_needed = sortie_mission_get_hits_needed (mission),
    .turn_bandits = MAX (bandits, 0),
  };
}

SortieGoal
sortie_goal_new (const SortieDecision *decision, const SortieMissionTerms *terms, double stake)
{
  const SortieCampaign *campaign = decision->campaign;
  const SortieMission *mission = decision->mission;
  gboolean has_hits = mission->target->hits > 0;
  gboolean before_first_turn = mission->turn == 0 && !sortie_decision_is_move (decision);
  SortieGoal goal = {
    .mission = mission,
    .task = terms->task,
    .n_turns = MAX (terms->turns - mission->turn - before_first_turn, 0),
    .fire_pending = before_first_turn || campaign->phase == SORTIE_PHASE_FAST
                    || campaign->phase == SORTIE_PHASE_ENEMY,
  };

  if (decision->withdrawing)
    return goal;

  if (mission->destroyed)
    goal.hits = has_hits && stake > 0 ? sortie_count_useful_hits (mission, NULL) : 0;
  else
    {
      goal.objectives = sortie_mission_count_objectives (mission);
      goal.hits = MAX (terms->hits_needed - mission->hits, goal.objectives == 0 && has_hits);
    }

  goal.stake = stake;
  goal.per_hit = stake / (goal.hits + OBJECTIVE_WORK * goal.objectives + 0.5);
  goal.per_objective = OBJECTIVE_WORK * goal.per_hit;

  return goal;
}

/* What an attack would bring, at @worth for each of @useful hits. */
static inline void
map_aim (const SortieMap *yields, float worth, float useful, SortieMap *payoff)
{
  SortieQuad most = (SortieQuad){ 0 } + useful;

  for (int i = 0; i < SORTIE_MAP_QUADS; i++)
    payoff->quads[i] = worth * sortie_quad_min (yields->quads[i], most);
}

static void
raise_payoff (SortieMap *payoff, SortieSpots spots, float least)
{
  SORTIE_EACH_FLAG (spot, spots)
    payoff->at[spot] = MAX (payoff->at[spot], least);
}

void
sortie_goal_map_payoff (const SortieGoal *goal, const SortieKit *kit, SortieMap *payoff)
{
  const SortieEnemy *last = NULL;
  SortieMap yields;
  gboolean counts =
      goal->stake != 0 && kit->able && sortie_pilot_get_role (kit->pilot) == SORTIE_ROLE_TACTICAL;

  if (counts && goal->task == SORTIE_TASK_ATTACK && goal->hits > 0)
    map_aim (&kit->yields, (float)goal->per_hit, (float)(1.3 * goal->hits + 0.5), payoff);
  else
    *payoff = (SortieMap){ { 0 } };

  if (!counts)
    return;

  if (kit->beat >= 0)
    raise_payoff (payoff, sortie_spots_in (1U << kit->beat), (float)goal->per_objective);

  if (goal->task != SORTIE_TASK_ATTACK)
    return;

  if (kit->nuke != NULL)
    raise_payoff (
        payoff, sortie_spots_in_ring (SORTIE_RING_CENTER) & sortie_spots_at (kit->nuke->altitudes),
        (float)(goal->stake * sortie_chance_of_number (kit->nuke->numbers[0], 0)));

  if (goal->objectives == 0)
    return;

  SORTIE_EACH_ENEMY (enemy, goal->mission)
    if (enemy->objective
        && (last == NULL || last->card != enemy->card || last->area != enemy->area))
      {
        sortie_kit_map_yields (kit, last = enemy, &yields);
        map_aim (&yields, (float)goal->per_objective, 1.3F, &yields);

        for (int i = 0; i < SORTIE_MAP_QUADS; i++)
          payoff->quads[i] = sortie_quad_max (payoff->quads[i], yields.quads[i]);
      }
}

/* In how many of the turns to come he could attack something that is @to_go areas out of range. */
static int
count_passes (const SortieGoal *goal, int to_go)
{
  int passes = goal->n_turns + (to_go <= 0 ? goal->fire_pending : 1 - to_go);

  return MAX (passes, 0);
}

/* Those of his weapons, and those of his cannon in the passes that are left. */
double
sortie_goal_expect_hits (const SortieGoal *goal, const SortieKit *kit, const SortieEnemy *enemy)
{
  const SortiePilot *pilot = kit->pilot;
  int distance = sortie_area_distance (pilot->flight.area, sortie_enemy_locate (enemy));

  if (!kit->able)
    return 0;

  float hits = 0.6F * (float)count_passes (goal, distance)
               * (enemy != NULL ? (float)sortie_guess_shot (kit, enemy, NULL) : kit->cannon_hits);

  for (const SortieArm *arm = kit->arms; arm < kit->arms + kit->n_arms; arm++)
    {
      if (count_passes (goal, distance - arm->weapon->range) == 0)
        continue;

      if (arm->weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR)
        hits += (float)(arm->count * (goal->hits + goal->objectives));
      else
        hits += (float)arm->count
                * (enemy != NULL ? (float)sortie_guess_shot (kit, enemy, arm->weapon) : arm->hits);
    }

  return hits;
}
