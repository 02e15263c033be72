/* The flight and its load-out. Whatever has been chosen already stays: the autopilot only adds, so
 * it always comes to an end. */
#include "leader/flight.h"
#include "leader/foresight.h"
#include "players/zero/answers.h"
#include "players/zero/forecast.h"
#include "players/zero/worth.h"
#include "zero/options.h"

/* What the forecast leaves out: his experience, and a reserve against bad luck. Found by trial. */
#define WORTH_OF_A_FULL_FLIGHT 0.75

static SortiePilotSet
find_flying (const SortieSquadron *squadron)
{
  SortiePilotSet flying = 0;

  for (int i = 0; i < squadron->n_pilots; i++)
    if (sortie_pilot_is_flying (squadron->pilots[i]))
      flying |= 1U << i;

  return flying;
}

/* The flight without @absent (may be NULL). */
static SortieStrength
sum_flight (const SortieForecast *forecast,
            const SortieStrengths *muster,
            const SortiePilot *absent)
{
  const SortieSquadron *squadron = forecast->campaign->squadron;
  SortieStrength force = { 0 };

  for (int i = 0; i < squadron->n_pilots; i++)
    if (sortie_pilot_is_flying (squadron->pilots[i]) && squadron->pilots[i] != absent)
      force = sortie_force_add (force, muster->forces[i]);

  return force;
}

/* By an optional rule, the last aircraft forfeits a bonus, and one more costs VP. */
static gboolean
is_worth_his_place (const SortieForecast *forecast, SortieStrength without, SortieStrength with)
{
  if (!sortie_game_has_option (forecast->campaign->game, SORTIE_OPTION_ONE_LESS_ONE_MORE)
      || with.n_aircraft < MAX (forecast->max_aircraft, 2))
    return TRUE;

  double chance = sortie_forecast_chance (forecast, without);
  double gain = (sortie_forecast_chance (forecast, with) - chance) * forecast->worth;

  return gain > (with.n_aircraft > forecast->max_aircraft
                     ? SORTIE_EXTRA_AIRCRAFT_VP
                     : chance * SORTIE_UNDERSTRENGTH_VP - WORTH_OF_A_FULL_FLIGHT);
}

/* The next pilot of @pool, which he leaves, for a flight of at most @limit; or NULL. */
static const SortiePilot *
choose_pilot (const SortieForecast *forecast,
              const SortieStrengths *muster,
              SortiePilotSet *pool,
              int limit)
{
  SortieStrength force = sum_flight (forecast, muster, NULL);
  SortieStrength larger = force;
  SortieForecast roomy = *forecast;

  roomy.max_aircraft = limit;

  const SortiePilot *pilot = sortie_forecast_recruit (&roomy, muster, &larger, pool);

  return pilot != NULL && is_worth_his_place (forecast, force, larger) ? pilot : NULL;
}

static const SortieAction *
choose_weapon (const SortieDecision *decision,
               const SortieForecast *forecast,
               const SortiePilot *pilot)
{
  SortieBest best = { 0 };
  int room = -1;

  if (sortie_is_air_battle (forecast->target))
    return NULL;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->subject.term == &pilot->card->card.term && action->verb == SORTIE_VERB_LOAD)
      {
        if (room < 0)
          room = sortie_pilot_get_capacity (pilot) - sortie_pilot_get_load (pilot);

        sortie_best_consider (
            &best, action,
            sortie_forecast_weapon (forecast, pilot, sortie_ref_get_weapon (action->object), room));
      }

  return best.action;
}

static gboolean
is_striker (const SortiePilot *pilot)
{
  return !sortie_is_fighter (pilot->card->aircraft) || !sortie_pilot_is_escort (pilot);
}

static const SortieAction *
arm_strikers (const SortieDecision *decision, const SortieForecast *forecast)
{
  const SortieAction *load = NULL;

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (load == NULL && is_striker (pilot))
      load = choose_weapon (decision, forecast, pilot);

  return load;
}

/* A fighter takes bombs if the flight needs hits more than it needs him as an escort. */
static const SortieAction *
arm_fighters (const SortieDecision *decision,
              const SortieForecast *forecast,
              const SortieStrengths *muster)
{
  double chance = sortie_forecast_chance (forecast, sum_flight (forecast, muster, NULL));
  SortieBest best = { 0 };

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    {
      const SortieAction *load =
          is_striker (pilot) ? NULL : choose_weapon (decision, forecast, pilot);

      if (load == NULL)
        continue;

      SortieStrength armed = sortie_force_add (sum_flight (forecast, muster, pilot),
                                               sortie_forecast_striker (forecast, pilot));
      double exposed = CLAMP (forecast->bandits - armed.cover, 0, 1);
      double gain = (sortie_forecast_chance (forecast, armed) - chance) * forecast->worth;

      sortie_best_consider (&best, load, gain - 0.05 - 0.3 * exposed);
    }

  return best.action;
}

static const SortieAction *
choose_kamikaze (const SortieDecision *decision,
                 const SortieForecast *forecast,
                 const SortieStrengths *muster)
{
  double chance = sortie_forecast_chance (forecast, sum_flight (forecast, muster, NULL));
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    {
      if (action->verb != SORTIE_VERB_KAMIKAZE || forecast->target->hits == 0)
        continue;

      const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);

      if (!sortie_pilot_is_flying (pilot))
        continue;

      SortieStrength force = sortie_force_add (sum_flight (forecast, muster, pilot),
                                               sortie_forecast_kamikaze (forecast, pilot));
      double gain = (sortie_forecast_chance (forecast, force) - chance) * forecast->worth;

      sortie_best_consider (&best, action, gain - sortie_worth_of_pilot (pilot));
    }

  return best.action;
}

/* A tank is dropped when a dogfight starts, so it pays only where that is unlikely. */
static const SortieAction *
choose_tank (const SortieDecision *decision, const SortieForecast *forecast, SortieStrength flight)
{
  if (forecast->stress == 0 || forecast->days_left == 0 || sortie_is_air_battle (forecast->target)
      || forecast->bandits > 0.5 * flight.cover)
    return NULL;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_LOAD
        && sortie_ref_get_weapon (action->object)->type == SORTIE_WEAPON_TYPE_TANK
        && action->amount == 0)
      {
        const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);

        if (sortie_pilot_find_weapon (pilot, SORTIE_WEAPON_TYPE_TANK) == NULL
            && !pilot->flight.kamikaze
            && pilot->stress + forecast->stress > sortie_pilot_get_cool (pilot))
          return action;
      }

  return NULL;
}

const SortieAction *
sortie_zero_answer_flight (const SortieDecision *decision)
{
  SortieForecast forecast = sortie_forecast_new (decision->campaign, decision->mission->target);
  gboolean has_room = sortie_question_find_verb (decision->question, SORTIE_VERB_ASSIGN) != NULL;
  const SortieAction *action = NULL;
  SortiePilotSet flying = find_flying (decision->campaign->squadron);
  SortieStrengths muster;

  if (has_room)
    {
      SortiePilotSet pool = sortie_find_fit_pilots (decision->campaign);

      sortie_forecast_muster (&forecast, flying | pool, &muster);

      const SortiePilot *pilot = choose_pilot (&forecast, &muster, &pool,
                                               sortie_options_get_flight_limit (decision->mission));

      if (pilot != NULL)
        action = sortie_decision_find (decision, SORTIE_VERB_ASSIGN, sortie_pilot_ref (pilot));
    }

  if (action == NULL)
    action = arm_strikers (decision, &forecast);
  if (action != NULL)
    return action;

  if (!has_room)
    sortie_forecast_muster (&forecast, flying, &muster);

  action = arm_fighters (decision, &forecast, &muster);
  if (action == NULL)
    action = choose_kamikaze (decision, &forecast, &muster);

  return action != NULL ? action
                        : choose_tank (decision, &forecast, sum_flight (&forecast, &muster, NULL));
}

/* What a run of foreseen answers keeps from one to the next. An assignment outdates none of it. */
typedef struct
{
  gboolean assigning; /* the last answer was an assignment */
  SortieForecast forecast;
  int limit;
  SortiePilotSet pool;    /* empty if the flight is full */
  SortieStrengths muster; /* of the pool and the flight, unless the pool is empty */
} Briefing;

static void
brief (Briefing *briefing, const SortieDecision *decision)
{
  const SortieCampaign *campaign = decision->campaign;
  SortiePilotSet flying = find_flying (campaign->squadron);

  briefing->forecast = sortie_forecast_new (campaign, decision->mission->target);
  briefing->limit = sortie_options_get_flight_limit (decision->mission);
  briefing->pool =
      __builtin_popcount (flying) < briefing->limit ? sortie_find_fit_pilots (campaign) : 0;

  if (briefing->pool != 0)
    sortie_forecast_muster (&briefing->forecast, flying | briefing->pool, &briefing->muster);
}

static gboolean
foresee_load (const SortieDecision *decision, const SortieForecast *forecast, SortieAction *action)
{
  SortieQuestion excerpt;

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (is_striker (pilot))
      {
        SortieDecision own = sortie_decision_narrow (decision, &excerpt);

        sortie_flight_offer_weapons (pilot, &excerpt);

        const SortieAction *load = choose_weapon (&own, forecast, pilot);

        if (load != NULL)
          {
            *action = *load;
            return TRUE;
          }
      }

  return FALSE;
}

/* The pilots and the strikers' weapons. The rest is chosen from the list. */
gboolean
sortie_zero_foresee_flight (const SortieDecision *decision, SortieAction *action)
{
  static _Thread_local Briefing briefing;
  const SortiePilot *pilot = NULL;

  if (sortie_question_get_last_subject (decision->question).term == NULL || !briefing.assigning)
    brief (&briefing, decision);

  if (briefing.pool != 0)
    pilot = choose_pilot (&briefing.forecast, &briefing.muster, &briefing.pool, briefing.limit);

  briefing.assigning = pilot != NULL && sortie_flight_check_fit (pilot) == SORTIE_REASON_NONE;

  if (!briefing.assigning)
    return foresee_load (decision, &briefing.forecast, action);

  *action = (SortieAction){ SORTIE_VERB_ASSIGN, sortie_pilot_ref (pilot) };

  return TRUE;
}

static gboolean
is_among (const SortiePilot *pilot, SortiePilotSet set)
{
  const SortieSquadron *squadron = pilot->campaign->squadron;

  for (int i = 0; i < squadron->n_pilots; i++)
    if (squadron->pilots[i] == pilot)
      return sortie_flags_have (set, i);

  return FALSE;
}

/* A pilot who is wanted today takes the aircraft of one who is not, if that is worth the stress. */
const SortieAction *
sortie_zero_answer_pull_rank (const SortieDecision *decision)
{
  SortieForecast forecast = sortie_forecast_new (decision->campaign, decision->mission->target);
  SortiePilotSet fit = sortie_find_fit_pilots (decision->campaign);
  SortiePilotSet spare = fit;
  SortieStrength force = { 0 };
  SortieBest best = { 0 };

  sortie_forecast_fill (&forecast, &force, &spare);

  SORTIE_EACH_ACTION (action, decision->question)
    {
      if (action->verb != SORTIE_VERB_PULL_RANK)
        continue;

      const SortiePilot *senior = sortie_decision_get_pilot (decision, action->subject);
      const SortiePilot *junior = sortie_decision_get_pilot (decision, action->object);

      if (is_among (senior, senior->damaged ? fit : fit & ~spare)
          && !is_among (junior, fit & ~spare))
        sortie_best_consider (&best, action,
                              sortie_cost_of_disrepair (senior) - sortie_cost_of_disrepair (junior)
                                  - sortie_cost_of_wear (senior, SORTIE_PULLING_RANK_STRESS)
                                  - sortie_cost_of_wear (junior, SORTIE_PULLING_RANK_STRESS));
    }

  return best.action;
}

gboolean
sortie_zero_is_dead_weight (const SortiePilot *pilot)
{
  if (pilot->flight.kamikaze)
    return FALSE;
  if (sortie_pilot_is_unfit (pilot) && sortie_pilot_get_spirit (pilot) == 0)
    return TRUE;

  return !sortie_has_ordnance (pilot) && (pilot->damaged || !sortie_pilot_is_escort (pilot));
}
