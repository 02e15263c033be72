#include "players/fulcrum/situation.h"

#include "fulcrum/reach.h"
#include "leader/effects.h"
#include "players/fulcrum/outlook.h"
#include "players/fulcrum/search.h"
#include "players/fulcrum/worth.h"

/* How often a first attack on the goal is not enough. */
#define RETRY 0.6

/* What a bogey that is no objective threatens, blanks included. */
#define BOGEY_THREAT 0.25

/* Even the last weapon may fend off an attack on the way home. */
#define LEAST_PRICE 0.02

/* Jammers keep with the flight, so their cover counts everywhere. */
static void
map_fire (SortieSituation *situation)
{
  const SortieMission *mission = situation->goal.mission;
  guint cover = 0;

  SORTIE_EACH_FLYING (pilot, mission->campaign)
    cover |= sortie_fulcrum_get_jamming (pilot);

  situation->fire = (SortieMap){ 0 };

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      const SortieSiteCard *site = sortie_enemy_as_site (enemy);
      double threat = sortie_fulcrum_threat_of_enemy (enemy);
      guint64 reach = 0;

      for (SortieArea area = 0; area < SORTIE_N_AREAS && site != NULL; area++)
        if (sortie_area_distance (area, enemy->area) <= site->range)
          for (SortieAltitude altitude = 0; altitude < SORTIE_N_ALTITUDES; altitude++)
            if (sortie_fulcrum_enemy_reaches_under (mission, enemy, area, altitude, cover))
              {
                reach |= G_GUINT64_CONSTANT (1) << (area * SORTIE_N_ALTITUDES + altitude);
                situation->fire.at[area][altitude] += threat;
              }

      situation->reaches[enemy - mission->enemies] = reach;
    }
}

/* The flight's expected hits on the target. */
static double
find_lead (SortieSituation *situation)
{
  const SortieGoal *goal = &situation->goal;
  double total = 0;
  double most = -1;

  situation->lead = NULL;
  situation->n_carriers = 0;

  SORTIE_EACH_FLYING (pilot, goal->mission->campaign)
    {
      gboolean able = sortie_fulcrum_check_able (pilot) == SORTIE_REASON_NONE;
      gboolean carries = able && sortie_fulcrum_has_ordnance (pilot);
      double hits = goal->hits > 0 ? sortie_goal_expect_hits (goal, pilot) : 0;
      double weight = hits + able + carries * (1 + 0.1 * sortie_pilot_get_load (pilot));

      situation->n_carriers += carries;
      total += hits;

      if (weight > most)
        {
          most = weight;
          situation->lead = pilot;
        }
    }

  return total;
}

/* Where the lead will be in the turns to come, and how likely the flight is to be there still. */
typedef struct
{
  SortieSpot spots[SORTIE_MAX_TURNS + 1];
  double odds[SORTIE_MAX_TURNS + 1];
  int n_turns;
} Course;

static Course
plot_course (const SortieSituation *situation)
{
  const SortieGoal *goal = &situation->goal;
  Course course = { .n_turns = 0 };
  SortieRoutes routes;
  SortieMap payoff;
  double best = 0;

  if (situation->lead == NULL || goal->hits + goal->objectives == 0 || goal->stake == 0)
    return course;

  SortieSpot end = sortie_pilot_get_spot (situation->lead);

  sortie_goal_map_payoff (goal, situation->lead, &payoff);

  SORTIE_EACH_SPOT (spot)
  best = MAX (best, SORTIE_MAP_AT (&payoff, spot));

  if (!goal->fire_pending || SORTIE_MAP_AT (&payoff, end) < 0.7 * best)
    {
      sortie_routes_plan (&routes, &situation->fire, 1.0 / (situation->n_carriers + 1), &payoff,
                          goal->n_turns);
      course.n_turns = sortie_routes_follow (&routes, end.area, course.spots);
    }

  for (int i = 0; i < course.n_turns; i++)
    {
      course.odds[i] = 1;
      end = course.spots[i];
    }

  if (course.n_turns < goal->n_turns)
    {
      course.spots[course.n_turns] = end;
      course.odds[course.n_turns++] = RETRY;
    }

  return course;
}

static gboolean
fires_this_turn (const SortieSituation *situation, const SortieEnemy *enemy)
{
  const SortieMission *mission = situation->goal.mission;

  if (!situation->goal.fire_pending
      || (enemy->acted && mission->campaign->phase == SORTIE_PHASE_ENEMY))
    return FALSE;

  SORTIE_EACH_FLYING (pilot, mission->campaign)
    if (sortie_enemy_is_airborne (enemy)
            ? sortie_fulcrum_enemy_reaches_under (mission, enemy, pilot->flight.area,
                                                  pilot->flight.altitude, 0)
            : sortie_situation_site_reaches (situation, enemy, sortie_pilot_get_spot (pilot)))
      return TRUE;

  return FALSE;
}

/* The attacks that @enemy will make after this turn. A bandit closes by an area in each. */
static double
count_attacks (const SortieSituation *situation, const Course *course, const SortieEnemy *enemy)
{
  gboolean airborne = sortie_enemy_is_airborne (enemy);
  int range = airborne ? sortie_fulcrum_get_enemy_range (enemy, 0) : 0;
  double attacks = 0;

  for (int i = 0; i < course->n_turns; i++)
    if (airborne ? sortie_area_distance (enemy->area, course->spots[i].area) <= range + i + 1
                 : sortie_situation_site_reaches (situation, enemy, course->spots[i]))
      attacks += course->odds[i];

  return attacks;
}

/* Enemies that weapons of one class are wanted for. */
typedef struct
{
  double worth;
  double squares;
} Demand;

static void
add_demand (Demand *demand, double worth, double count)
{
  demand->worth += count * worth;
  demand->squares += count * worth * worth;
}

/* Part of what a typical one of them is worth, and less where there is @supply to spare. */
static double
price_kill (const Demand *demand, double supply)
{
  if (demand->worth <= 0)
    return 0;

  double typical = demand->squares / demand->worth;
  double scarcity = MIN (demand->worth / typical / (supply + 0.1), 1);

  return 0.5 * typical * scarcity;
}

static void
weigh_enemies (SortieSituation *situation, const Course *course, Demand *sites, Demand *aircraft)
{
  const SortieGoal *goal = &situation->goal;
  const SortieMission *mission = goal->mission;
  gboolean at_war = sortie_fulcrum_get_alert (mission->campaign) == SORTIE_ALERT_RED;
  double odds = sortie_search_get_odds (mission);

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      gboolean bogey = sortie_enemy_is_bogey (enemy);
      double threat = bogey ? BOGEY_THREAT * (1 - odds) : sortie_fulcrum_threat_of_enemy (enemy);
      double later = at_war ? threat * count_attacks (situation, course, enemy) : 0;
      double progress =
          (bogey ? odds : enemy->objective) * goal->per_objective * (goal->objectives > 0);

      /* In peace, nobody is shot down who need not be. */
      double worth = (goal->task == SORTIE_TASK_ATTACK ? progress : 0) + later;

      situation->toll += later;
      situation->worths[enemy - mission->enemies] =
          worth + (at_war && fires_this_turn (situation, enemy) ? threat : 0);
      add_demand (sortie_enemy_is_airborne (enemy) ? aircraft : sites, worth, 1);
    }
}

static double
guess_kill (const SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  return sortie_chance_of_number (
      weapon->numbers[0], 1
                              + (weapon->type == SORTIE_WEAPON_TYPE_AIR
                                     ? sortie_pilot_get_air (pilot)
                                     : sortie_pilot_get_ground (pilot) + weapon->soft_bonus));
}

static double
count_supply (const SortieCampaign *campaign, SortieWeaponType type)
{
  double kills = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    for (int i = 0; i < pilot->flight.n_weapons; i++)
      if (pilot->flight.weapons[i]->type == type && !sortie_pilot_is_unfit (pilot))
        kills += guess_kill (pilot, pilot->flight.weapons[i]);

  return kills;
}

void
sortie_situation_read (SortieSituation *situation, const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  const SortieGoal *goal = &situation->goal;
  Demand sites = { 0 };
  Demand aircraft = { 0 };

  situation->goal = sortie_goal_new (decision);
  situation->stay = situation->toll = 0;
  map_fire (situation);

  double hits = 0.8 * find_lead (situation);
  Course course = plot_course (situation);

  for (int i = 0; i < course.n_turns; i++)
    situation->stay += course.odds[i];

  weigh_enemies (situation, &course, &sites, &aircraft);
  add_demand (&aircraft, 0.6,
              0.5 * situation->stay
                  * MAX (sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_TURN_BANDITS), 0));

  double future = MIN (situation->stay + 0.3 * goal->fire_pending, 1);

  situation->site_price =
      future * price_kill (&sites, count_supply (campaign, SORTIE_WEAPON_TYPE_GROUND));
  situation->air_price =
      future * price_kill (&aircraft, count_supply (campaign, SORTIE_WEAPON_TYPE_AIR));
  situation->target_price =
      goal->hits > 0
          ? goal->per_hit
                * CLAMP (2.5 * (1 - sortie_chance_of_enough (hits, goal->hits)), 0.15, 1.2)
          : 0;
}

double
sortie_situation_price_weapon (const SortieSituation *situation,
                               const SortiePilot *pilot,
                               const SortieWeaponCard *weapon)
{
  if (weapon == NULL)
    return 0;

  double for_target = situation->target_price > 0
                          ? situation->target_price * sortie_guess_shot (pilot, NULL, weapon)
                          : 0;
  double for_enemies =
      guess_kill (pilot, weapon)
      * (weapon->type == SORTIE_WEAPON_TYPE_AIR ? situation->air_price : situation->site_price);

  return LEAST_PRICE + MAX (for_target, for_enemies);
}
