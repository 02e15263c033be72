#include "players/fulcrum/goal.h"

#include "fulcrum/reach.h"
#include "leader/hits.h"
#include "leader/salvo.h"
#include "players/fulcrum/outlook.h"
#include "players/fulcrum/search.h"
#include "players/fulcrum/worth.h"

/* An objective, in hits. */
#define OBJECTIVE_WORK 1.5

SortieGoal
sortie_goal_new (const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  const SortieMission *mission = decision->mission;
  const SortieTargetCard *target = mission->target;
  gboolean moving = decision->question->kind == SORTIE_QUESTION_MOVE
                    || decision->question->kind == SORTIE_QUESTION_PLACE;
  gboolean before_first_turn = mission->turn == 0 && !moving;
  SortieGoal goal = {
    .mission = mission,
    .task = sortie_fulcrum_get_task (campaign),
    .n_turns = MAX (sortie_turns_left (mission) - before_first_turn, 0),
    .fire_pending = before_first_turn || campaign->phase == SORTIE_PHASE_FAST
                    || campaign->phase == SORTIE_PHASE_ENEMY,
  };

  if (decision->withdrawing)
    return goal;

  if (mission->destroyed)
    {
      goal.stake = MAX (sortie_fulcrum_worth_of_effects (campaign, &target->overkill), 0);
      goal.hits = target->hits > 0 ? sortie_count_useful_hits (mission, NULL) : 0;
    }
  else
    {
      double worth = sortie_fulcrum_worth_of_target (campaign, target);

      /* A mission that has been taken on is worth an effort, unless success would lose the
       * campaign. */
      goal.stake = worth > -0.25 * SORTIE_LOST_CAMPAIGN ? MAX (worth, 0.5 * target->vp) : 0;
      goal.objectives = sortie_mission_count_objectives (mission);
      goal.hits = MAX (sortie_mission_get_hits_needed (mission) - mission->hits,
                       goal.objectives == 0 && target->hits > 0);
    }

  goal.per_hit = goal.stake / (goal.hits + OBJECTIVE_WORK * goal.objectives + 0.5);
  goal.per_objective = OBJECTIVE_WORK * goal.per_hit;

  return goal;
}

double
sortie_guess_shot (const SortiePilot *pilot,
                   const SortieEnemy *enemy,
                   const SortieWeaponCard *weapon)
{
  const SortieTargetCard *target = pilot->campaign->mission->target;
  gboolean airborne = sortie_enemy_is_airborne (enemy);
  int number = weapon != NULL ? weapon->numbers[0] : pilot->card->aircraft->guns;

  if (number <= 0 || (weapon != NULL && !sortie_weapon_suits_enemy (weapon, enemy))
      || sortie_fulcrum_check_match (weapon, target, enemy) != SORTIE_REASON_NONE)
    return 0;

  /* Skills and the controller usually add a point between them. */
  int modifier = 1 + (airborne ? sortie_pilot_get_air (pilot) : sortie_pilot_get_ground (pilot));

  if (enemy == NULL && weapon != NULL)
    return sortie_guess_target_hits (target, weapon, modifier);
  if (enemy != NULL && !sortie_enemy_is_bogey (enemy))
    modifier += sortie_enemy_get_threat (enemy)->modifier
                + (weapon != NULL && !airborne ? weapon->soft_bonus : 0);

  return sortie_chance_of_number (number, modifier);
}

/* Adds @yield wherever @weapon bears on @enemy. */
static void
map_weapon (const SortiePilot *pilot,
            const SortieEnemy *enemy,
            const SortieWeaponCard *weapon,
            double yield,
            SortieMap *yields)
{
  int range = weapon != NULL ? weapon->range : 0;

  for (SortieArea area = 0; area < SORTIE_N_AREAS && yield > 0; area++)
    if (sortie_area_distance (area, sortie_enemy_locate (enemy)) <= range)
      for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
        if (sortie_fulcrum_check_weapon_from (pilot, area, altitude, enemy, weapon)
            == SORTIE_REASON_NONE)
          yields->at[area][altitude] += yield;
}

/* Raises @payoff to what an attack on @enemy would bring, at @worth for each of @useful hits. */
static void
map_aim (const SortiePilot *pilot,
         const SortieEnemy *enemy,
         double worth,
         double useful,
         SortieMap *payoff)
{
  SortieMap yields = { 0 };

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (sortie_pilot_is_first_weapon (pilot, i))
        map_weapon (pilot, enemy, weapon,
                    sortie_pilot_count_weapon (pilot, weapon)
                        * sortie_guess_shot (pilot, enemy, weapon),
                    &yields);
    }

  if (!sortie_fulcrum_has_ordnance (pilot))
    map_weapon (pilot, enemy, NULL, sortie_guess_shot (pilot, enemy, NULL), &yields);

  SORTIE_EACH_SPOT (spot)
  SORTIE_MAP_AT (payoff, spot) =
      MAX (SORTIE_MAP_AT (payoff, spot), worth * MIN (SORTIE_MAP_AT (&yields, spot), useful));
}

void
sortie_goal_map_payoff (const SortieGoal *goal, const SortiePilot *pilot, SortieMap *payoff)
{
  const SortieWeaponCard *nuke = sortie_pilot_find_weapon (pilot, SORTIE_WEAPON_TYPE_NUCLEAR);
  SortieArea beat;

  *payoff = (SortieMap){ 0 };

  if (goal->stake == 0 || sortie_fulcrum_check_able (pilot) != SORTIE_REASON_NONE
      || sortie_pilot_get_role (pilot) != SORTIE_ROLE_TACTICAL)
    return;

  if (goal->objectives > 0 && sortie_search_find_beat (goal, pilot, &beat))
    for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
      payoff->at[beat][altitude] = goal->per_objective;

  if (goal->task != SORTIE_TASK_ATTACK)
    return;

  for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES && nuke != NULL; altitude++)
    if (sortie_flags_have (nuke->altitudes, (int)altitude))
      payoff->at[SORTIE_AREA_CENTER][altitude] =
          goal->stake * sortie_chance_of_number (nuke->numbers[0], 0);

  if (goal->hits > 0)
    map_aim (pilot, NULL, goal->per_hit, 1.3 * goal->hits + 0.5, payoff);

  const SortieEnemy *last = NULL;

  SORTIE_EACH_ENEMY (enemy, goal->mission)
    if (enemy->objective && goal->objectives > 0
        && (last == NULL || last->card != enemy->card || last->area != enemy->area))
      map_aim (pilot, last = enemy, goal->per_objective, 1.3, payoff);
}

/* In how many of the turns to come he could have something in @area within @range. */
static int
count_passes (const SortieGoal *goal, const SortiePilot *pilot, SortieArea area, int range)
{
  int to_go = sortie_area_distance (pilot->flight.area, area) - range;

  return MAX (goal->n_turns + (to_go <= 0 && goal->fire_pending) - MAX (to_go - 1, 0), 0);
}

/* The hits of his weapons on @enemy, and those of his cannon in the passes that are left. */
static double
expect_hits_on (const SortieGoal *goal, const SortiePilot *pilot, const SortieEnemy *enemy)
{
  SortieArea area = sortie_enemy_locate (enemy);

  if (sortie_fulcrum_check_able (pilot) != SORTIE_REASON_NONE)
    return 0;

  double hits = 0.6 * count_passes (goal, pilot, area, 0) * sortie_guess_shot (pilot, enemy, NULL);

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (count_passes (goal, pilot, area, weapon->range) > 0)
        hits += weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR
                    ? goal->hits + goal->objectives
                    : sortie_guess_shot (pilot, enemy, weapon);
    }

  return hits;
}

double
sortie_goal_expect_hits (const SortieGoal *goal, const SortiePilot *pilot)
{
  return expect_hits_on (goal, pilot, NULL);
}

static double
expect_assets (const SortieMission *mission)
{
  double hits = 0;

  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    {
      const SortieAssetLevel *level = sortie_asset_get_level (asset->card, asset->rank);

      hits += (level->attacks - asset->attacks_made)
              * sortie_mean_hits_of_numbers (level->numbers, level->n_numbers, 0);
    }

  return hits;
}

double
sortie_goal_get_chance (const SortieGoal *goal)
{
  const SortieMission *mission = goal->mission;
  const SortieEnemy *objective = NULL;
  double hits = expect_assets (mission);
  double kills = hits;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->objective || (objective == NULL && sortie_enemy_is_bogey (enemy)))
      objective = enemy;

  SORTIE_EACH_FLYING (pilot, mission->campaign)
    {
      if (goal->hits > 0)
        hits += expect_hits_on (goal, pilot, NULL);

      if (objective != NULL && goal->task == SORTIE_TASK_ATTACK)
        kills += expect_hits_on (goal, pilot, objective);
      else if (sortie_fulcrum_check_able (pilot) == SORTIE_REASON_NONE)
        kills += goal->n_turns;
    }

  return sortie_chance_of_enough (hits, goal->hits)
         * sortie_chance_of_enough (kills, goal->objectives);
}
