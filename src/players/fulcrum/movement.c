/* The way in and the way out: placing the flight, moving, and heading home. */
#include "fulcrum/reach.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/situation.h"
#include "players/fulcrum/worth.h"

/* More than anything that a spot can offer. */
#define CERTAIN_DEATH 1000

/* The aircraft that an enemy would pick from, were this pilot not there. */
typedef struct
{
  int distance;
  int count;
  double frailty; /* their sum */
} Marks;

/* One pilot's choice of a spot. */
typedef struct
{
  const SortieSituation *situation;
  const SortiePilot *pilot;
  double frailty;
  gboolean shy; /* he is not to draw fire off the others */
  double share; /* of the fire in later turns */
  double bond;  /* what each area between him and the lead costs */
  SortieMap payoff;
  SortieRoutes routes;
  Marks marks[SORTIE_MAX_ENEMIES];
} Choice;

/* What an attack costs him, where it costs an ordinary pilot 1. */
static double
get_frailty (const SortiePilot *pilot)
{
  const SortieWeaponCard *pod = sortie_pilot_find_weapon (pilot, SORTIE_WEAPON_TYPE_POD);
  double decoy = pilot->damaged ? 0 : sortie_fulcrum_guess_decoy (pilot->card->aircraft, pod);

  return (1 - decoy) * (0.3 + sortie_harm_of_outcome (pilot, SORTIE_OUTCOME_DAMAGED)) / 1.8;
}

/* A bandit closes in before the next turn, unless it has something in range. */
static int
foresee_distance (const SortieEnemy *enemy, SortieArea area)
{
  int distance = sortie_area_distance (enemy->area, area);

  return distance
         - (sortie_fulcrum_is_fighter (enemy)
            && distance > sortie_fulcrum_get_enemy_range (enemy, 0));
}

/* How far off @enemy would be as it fires at @spot, or -1 if it could not. */
static int
measure_threat (const SortieSituation *situation, const SortieEnemy *enemy, SortieSpot spot)
{
  const SortieMission *mission = situation->goal.mission;

  if (!sortie_enemy_is_airborne (enemy))
    return sortie_situation_site_reaches (situation, enemy, spot)
               ? sortie_area_distance (enemy->area, spot.area)
               : -1;
  if (sortie_fulcrum_get_alert (mission->campaign) != SORTIE_ALERT_RED)
    return sortie_fulcrum_enemy_reaches_under (mission, enemy, spot.area, spot.altitude, 0) ? 0
                                                                                            : -1;

  return foresee_distance (enemy, spot.area) <= sortie_fulcrum_get_enemy_range (enemy, 0)
             ? sortie_area_distance (enemy->area, spot.area)
             : -1;
}

static void
find_marks (Choice *choice)
{
  const SortieMission *mission = choice->situation->goal.mission;

  for (int i = 0; i < mission->n_enemies; i++)
    choice->marks[i] = (Marks){ G_MAXINT };

  SORTIE_EACH_FLYING (other, mission->campaign)
    {
      if (other == choice->pilot)
        continue;

      double frailty = get_frailty (other);

      SORTIE_EACH_ENEMY (enemy, mission)
        {
          Marks *marks = &choice->marks[enemy - mission->enemies];
          int distance = measure_threat (choice->situation, enemy, sortie_pilot_get_spot (other));

          if (distance < 0 || distance > marks->distance)
            continue;
          if (distance < marks->distance)
            *marks = (Marks){ distance };

          marks->count++;
          marks->frailty += frailty;
        }
    }
}

/* Missiles cover the strikers, and jamming reaches only as far as its own area. */
static double
get_bond (const SortieSituation *situation, const SortiePilot *pilot)
{
  if (pilot == situation->lead || sortie_fulcrum_check_able (pilot) != SORTIE_REASON_NONE)
    return 0;
  if (sortie_fulcrum_get_jamming (pilot) != 0)
    return 1;

  return situation->goal.task == SORTIE_TASK_ATTACK && pilot->flight.n_weapons > 0
                 && !sortie_fulcrum_has_ordnance (pilot)
             ? 0.04 * MIN (situation->toll, 3)
             : 0;
}

static void
begin_choice (Choice *choice, const SortieSituation *situation, const SortiePilot *pilot)
{
  choice->situation = situation;
  choice->pilot = pilot;
  choice->frailty = get_frailty (pilot);
  choice->share = choice->frailty / (situation->n_carriers + 1);
  choice->shy = sortie_fulcrum_is_dead_weight (pilot) || sortie_pilot_is_controller (pilot);
  choice->bond = get_bond (situation, pilot);

  sortie_goal_map_payoff (&situation->goal, pilot, &choice->payoff);
  sortie_routes_plan (&choice->routes, &situation->fire, choice->share, &choice->payoff,
                      MAX (situation->goal.n_turns, 1));
  find_marks (choice);
}

/* Each enemy fires once, at the nearest. So what counts is whether he takes another's place. */
static double
weigh_danger (const Choice *choice, SortieSpot spot)
{
  const SortieMission *mission = choice->situation->goal.mission;
  double danger = 0;

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      const Marks *marks = &choice->marks[enemy - mission->enemies];
      int distance = measure_threat (choice->situation, enemy, spot);

      if (distance < 0 || distance > marks->distance)
        continue;

      /* Bandits come to the flight sooner or later, and the other carriers will follow him. */
      double alone = sortie_enemy_is_airborne (enemy) ? 0.4
                     : sortie_fulcrum_has_ordnance (choice->pilot)
                         ? 1.0 / MAX (choice->situation->n_carriers, 1)
                         : 1;
      double extra = marks->count > 0 ? choice->frailty - marks->frailty / marks->count
                                      : alone * choice->frailty;

      if (choice->shy)
        extra = MAX (extra, 0.5 * choice->frailty);

      danger += sortie_fulcrum_threat_of_enemy (enemy) * extra
                / (distance == marks->distance ? marks->count + 1 : 1);
    }

  return danger;
}

static gboolean
would_bear (const SortiePilot *pilot,
            SortieSpot spot,
            const SortieEnemy *enemy,
            const SortieWeaponCard *weapon)
{
  if (!sortie_fulcrum_is_fighter (enemy))
    return sortie_fulcrum_check_weapon_from (pilot, spot.area, spot.altitude, enemy, weapon)
           == SORTIE_REASON_NONE;

  int distance = foresee_distance (enemy, spot.area);

  return weapon->min_range <= distance && distance <= weapon->range;
}

/* Of the best shot at a site or fighter that he would have from @spot. */
static double
weigh_opening (const Choice *choice, SortieSpot spot)
{
  const SortieSituation *situation = choice->situation;
  const SortiePilot *pilot = choice->pilot;
  double best = 0;

  for (int i = 0; i < pilot->flight.n_weapons && !sortie_pilot_is_unfit (pilot); i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (!sortie_pilot_is_first_weapon (pilot, i))
        continue;

      double price = sortie_situation_price_weapon (situation, pilot, weapon);

      SORTIE_EACH_ENEMY (enemy, situation->goal.mission)
        {
          double worth = sortie_situation_get_worth (situation, enemy);

          if (worth > price + best && !enemy->objective && !sortie_enemy_is_bogey (enemy)
              && would_bear (pilot, spot, enemy, weapon))
            best = MAX (best, worth * sortie_guess_shot (pilot, enemy, weapon) - price);
        }
    }

  return best;
}

static double
weigh_spot (const Choice *choice, SortieSpot spot)
{
  const SortieSituation *situation = choice->situation;

  if (spot.area == SORTIE_AREA_CENTER && situation->goal.mission->n_nukes > 0)
    return -CERTAIN_DEATH;

  /* The route's guess at the next turn's fire gives way to a better one. */
  double route = SORTIE_MAP_AT (&choice->routes.worths[0], spot)
                 + choice->share * SORTIE_MAP_AT (&situation->fire, spot);
  int apart = sortie_area_distance (spot.area, situation->lead->flight.area);

  /* Weapons that he can use on the way in are so many fewer to lose. */
  return route + 0.1 * SORTIE_MAP_AT (&choice->payoff, spot) + weigh_opening (choice, spot)
         - weigh_danger (choice, spot) - choice->bond * apart;
}

static SortieSpot
get_destination (const SortieAction *action)
{
  return (SortieSpot){ sortie_ref_get_value (action->object),
                       sortie_ref_get_value (action->detail) };
}

/* His best action with @verb, within @area unless that is NULL; or NULL if he is best off where he
 * is. */
static const SortieAction *
choose_way (const SortieDecision *decision,
            const SortieSituation *situation,
            const SortiePilot *pilot,
            SortieVerb verb,
            const SortieArea *area)
{
  const SortieAction *first = sortie_decision_find (decision, verb, sortie_pilot_ref (pilot));
  SortieBest best = SORTIE_BEST_OF_ANY;
  Choice choice;

  if (first == NULL)
    return NULL;

  begin_choice (&choice, situation, pilot);

  if (sortie_question_find_verb (decision->question, SORTIE_VERB_DONE) != NULL
      && (area == NULL || *area == pilot->flight.area))
    best.score = weigh_spot (&choice, sortie_pilot_get_spot (pilot)) + 0.001;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == (int)verb && action->subject.term == first->subject.term
        && (area == NULL || *area == get_destination (action).area))
      sortie_best_consider (&best, action, weigh_spot (&choice, get_destination (action)));

  return best.action;
}

/* Where an aircraft stands until somebody places it. */
static gboolean
is_unplaced (const SortiePilot *pilot)
{
  return pilot->flight.area == SORTIE_AREA_SOUTH_SOUTHWEST
         && pilot->flight.altitude == SORTIE_ALTITUDE_HIGH;
}

/* The flight comes in together: where anyone has been placed, or else where the lead does best.
 * Interceptors know nothing of the bogeys yet, so one side is as good as another. */
const SortieAction *
sortie_fulcrum_answer_place (const SortieDecision *decision)
{
  const SortiePilot *guide = NULL;
  const SortieAction *action = NULL;
  SortieSituation situation;

  if (sortie_campaign_get_sheet (decision->campaign)->interceptor)
    return NULL;

  sortie_situation_read (&situation, decision);

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (guide == NULL && !is_unplaced (pilot))
      guide = pilot;

  if (guide == NULL)
    {
      guide = situation.lead;
      action = choose_way (decision, &situation, guide, SORTIE_VERB_PLACE, NULL);
    }

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (action == NULL && is_unplaced (pilot))
      action = choose_way (decision, &situation, pilot, SORTIE_VERB_PLACE, &guide->flight.area);

  return action;
}

static gboolean
should_head_home (const SortieSituation *situation)
{
  const SortieGoal *goal = &situation->goal;
  double doubt = 1;

  for (int i = 0; i < goal->mission->n_nukes; i++)
    doubt *= 1 - sortie_chance_of_number (goal->mission->nukes[i].weapon->numbers[0], 0);

  if (goal->hits + goal->objectives == 0 || goal->n_turns == 0)
    return TRUE;

  /* Much of the toll can be suppressed, decoyed or shot down first. */
  return doubt * sortie_goal_get_chance (goal) * goal->stake
         <= (goal->mission->destroyed ? 0.6 : 0.15) * situation->toll + 0.01;
}

/* The lead moves first, and those with ordnance next, so that the others know whom to cover. */
const SortieAction *
sortie_fulcrum_answer_move (const SortieDecision *decision)
{
  const SortieAction *home = sortie_question_find_verb (decision->question, SORTIE_VERB_HEAD_HOME);
  const SortieAction *action = NULL;
  SortieSituation situation;

  sortie_situation_read (&situation, decision);

  if (home != NULL && should_head_home (&situation))
    return home;

  for (int wave = 0; wave < 3; wave++)
    SORTIE_EACH_FLYING (pilot, decision->campaign)
      if (action == NULL
          && wave
                 == (pilot == situation.lead               ? 0
                     : sortie_fulcrum_has_ordnance (pilot) ? 1
                                                           : 2))
        action = choose_way (decision, &situation, pilot, SORTIE_VERB_MOVE, NULL);

  return action;
}
