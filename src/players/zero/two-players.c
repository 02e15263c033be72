/* The questions of a campaign for two. The defender gains what the attacker is thought to lose. */
#include "leader/duel.h"
#include "players/zero/answers.h"
#include "players/zero/dogfight.h"
#include "players/zero/worth.h"
#include "zero/ploys.h"

/* How often a site or bandit is expected to attack on one mission. */
#define ATTACKS_A_MISSION 2.5

/* What an SO must bring, in victory points, if it is not the last chance to spend it. */
#define LEAST_RETURN 0.03

int
sortie_zero_keep_back (const SortieCampaign *campaign)
{
  if (!sortie_campaign_is_duel (campaign))
    return 0;

  /* The destruction effects can ask for 1 more. */
  return campaign->day == 0 ? sortie_campaign_get_duration (campaign)->so : 1;
}

static double
get_threat (const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);

  return site != NULL && site->special != SORTIE_SPECIAL_NONE ? 0 : sortie_threat_of_enemy (enemy);
}

static gboolean
has_spare_pilot (const SortieMission *mission)
{
  int n_fit = 0;

  SORTIE_EACH_PILOT (pilot, mission->campaign)
    n_fit += pilot->standing == SORTIE_STANDING_READY && !pilot->flew_today
             && sortie_pilot_get_condition (pilot) == SORTIE_CONDITION_OKAY;

  return n_fit > sortie_mission_get_max_aircraft (mission);
}

static double
rate_ploy (const SortieDecision *decision, const SortieAction *action)
{
  const SortieMission *mission = decision->mission;
  const SortieEnemy *enemy = sortie_decision_get_enemy (decision, action->object);
  double prize = mission->target->vp;

  switch (sortie_ref_get_value (action->subject))
    {
    case SORTIE_PLOY_EXTRA_AIRCRAFT:
      return has_spare_pilot (mission) ? 0.5 * prize / sortie_mission_get_max_aircraft (mission)
                                       : 0;
    case SORTIE_PLOY_EXTRA_SITE:
      return 0.03 * prize;
    case SORTIE_PLOY_EXTRA_BANDIT:
      return 0.04 * prize;
    case SORTIE_PLOY_REMOVE_SITE:
    case SORTIE_PLOY_REMOVE_BANDIT:
      return get_threat (enemy) * (enemy->area == SORTIE_AREA_CENTER ? ATTACKS_A_MISSION : 1);
    case SORTIE_PLOY_WEAK_SPOT:
      return prize / sortie_mission_get_hits_needed (mission);
    case SORTIE_PLOY_CONTROL:
      return 0.3 * ATTACKS_A_MISSION * get_threat (enemy);
    case SORTIE_PLOY_SHORTEN:
      return (mission->target->hits > 0 ? 0.05 : 0.25) * prize;
    default:
      return sortie_cost_of_stress (sortie_decision_get_pilot (decision, action->object), 1);
    }
}

/* What is left of an even share of the buyer's SO for each mission to come, his own or not. */
static int
get_budget (const SortieDecision *decision)
{
  const SortieCampaign *buyer =
      sortie_duel_get_campaign (decision->campaign->game, decision->question->seat);
  const SortieZeroCharts *charts = sortie_zero_get_charts (buyer);
  gboolean defends = buyer != decision->campaign;
  int n_missions =
      2 * sortie_days_left (buyer) + (decision->campaign->side == SORTIE_SIDE_JAPAN ? 2 : 1);
  int spare = sortie_spare_so (buyer);
  int spent = 0;

  for (const SortiePloyPrice *entry = charts->ploys; entry < charts->ploys + charts->n_ploys;
       entry++)
    if (sortie_ploy_is_defenders (entry->ploy) == defends)
      spent += entry->price * decision->mission->ploys[entry->ploy];

  int share = (spare + spent + n_missions - 1) / n_missions + 1;

  /* Most of it waits until the bandits are known. */
  if (decision->campaign->phase == SORTIE_PHASE_PRE_FLIGHT)
    share = defends ? share / 2 : share - 1;

  return MIN (share - spent, spare);
}

const SortieAction *
sortie_zero_answer_ploy (const SortieDecision *decision)
{
  SortieBest best = { NULL, sortie_days_left (decision->campaign) > 0 ? LEAST_RETURN : 0 };
  int budget = get_budget (decision);

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_USE && action->amount <= budget)
      sortie_best_consider (&best, action, rate_ploy (decision, action) / action->amount);

  return best.action;
}

/* No flight can avoid the center, so the most dangerous counters go there. */
static double
gain_of_moving (const SortieEnemy *enemy, SortieArea area)
{
  return get_threat (enemy) * ((area == SORTIE_AREA_CENTER) - (enemy->area == SORTIE_AREA_CENTER));
}

const SortieAction *
sortie_zero_answer_arrange (const SortieDecision *decision)
{
  SortieBest best = { NULL, 1e-6 };

  SORTIE_EACH_ACTION (action, decision->question)
    {
      const SortieEnemy *enemy = sortie_decision_get_enemy (decision, action->subject);
      const SortieEnemy *partner = sortie_decision_get_enemy (decision, action->object);

      if (action->verb == SORTIE_VERB_STATION)
        sortie_best_consider (&best, action,
                              gain_of_moving (enemy, sortie_ref_get_value (action->object)));
      else if (action->verb == SORTIE_VERB_SWAP)
        sortie_best_consider (&best, action,
                              gain_of_moving (enemy, partner->area)
                                  + gain_of_moving (partner, enemy->area));
    }

  return best.action;
}

/* Of the actions with @verb, which name an enemy and a pilot. */
static const SortieAction *
choose_most_harm (const SortieDecision *decision, SortieVerb verb)
{
  SortieBest best = SORTIE_BEST_OF_ANY;
  SortieRoll roll;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == (int)verb)
      {
        const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->object);

        sortie_zero_enemy_roll (&roll, sortie_decision_get_enemy (decision, action->subject), pilot,
                                0);
        sortie_best_consider (&best, action, sortie_harm_of_fire (pilot, &roll));
      }

  return best.action;
}

/* Those that cannot be aimed go first, so that the others can finish their work. */
const SortieAction *
sortie_zero_answer_aim (const SortieDecision *decision)
{
  const SortieAction *unaimed = sortie_question_find_verb (decision->question, SORTIE_VERB_RESOLVE);

  return unaimed != NULL ? unaimed : choose_most_harm (decision, SORTIE_VERB_AIM);
}

const SortieAction *
sortie_zero_answer_pounce (const SortieDecision *decision)
{
  return choose_most_harm (decision, SORTIE_VERB_POUNCE);
}

const SortieAction *
sortie_zero_answer_steer (const SortieDecision *decision)
{
  const SortiePilot *pilot = sortie_decision_get_pilot (decision, decision->question->object);
  const SortieEnemy *bandit = sortie_decision_get_enemy (decision, decision->question->subject);
  SortieDogfightOdds dogfight = sortie_duel_new (pilot);
  SortieBest best = SORTIE_BEST_OF_ANY;
  SortieRoll roll;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      sortie_zero_bandit_maneuver_roll (
          &roll, bandit, pilot, sortie_ref_get_card (action->object, &sortie_maneuver_cards));
      sortie_best_consider (&best, action, -sortie_duel_weigh (&dogfight, &roll));
    }

  return best.action;
}

/* How well @area lies for reaching an aircraft, and above all one with a load. */
static double
rate_area (const SortieCampaign *campaign, SortieArea area)
{
  double best = -SORTIE_N_AREAS;

  SORTIE_EACH_FLYING (pilot, campaign)
    best = MAX (best, 1.5 * sortie_has_ordnance (pilot) - 0.25 * (pilot->flight.foe != 0)
                          - sortie_area_distance (area, pilot->flight.area));

  return best;
}

const SortieAction *
sortie_zero_answer_direct (const SortieDecision *decision)
{
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    {
      if (action->verb != SORTIE_VERB_STATION)
        continue;

      const SortieEnemy *bandit = sortie_decision_get_enemy (decision, action->subject);
      const SortiePilot *opponent = sortie_mission_get_opponent (decision->mission, bandit);

      /* He leaves only a dogfight that he is losing. */
      if (opponent == NULL || opponent->flight.position > SORTIE_POSITION_NEUTRAL)
        sortie_best_consider (&best, action,
                              rate_area (decision->campaign, sortie_ref_get_value (action->object))
                                  - rate_area (decision->campaign, bandit->area)
                                  + (opponent != NULL ? 1.25 : 0));
    }

  return best.action;
}
