#include "players/fulcrum/search.h"

#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/worth.h"
#include "players/roster.h"

#include <math.h>

/* The Ops steps for firing at a bogey. */
#define PROVOCATION 2

/* How many successful passes each area is likely to need. Returns those that need any. */
static guint
list_needs (const SortieSituation *situation, double needs[SORTIE_N_AREAS])
{
  gboolean escorts = situation->goal.task == SORTIE_TASK_ESCORT;
  guint searched = 0;
  guint areas = 0;

  SORTIE_EACH_FOE (foe, &situation->field)
    {
      if (foe->bogey)
        {
          needs[foe->area] += situation->field.odds
                              * (escorts + (sortie_flags_have (searched, foe->area) ? 0.5 : 1));
          searched |= 1U << foe->area;
        }
      else if (foe->enemy->objective && escorts && foe->enemy->escort == NULL)
        needs[foe->area] += 1;

      areas |= (guint)(needs[foe->area] > 0) << foe->area;
    }

  return areas;
}

/* The turns that he would have there. Moving toward it does not change that, so beats stay put. */
static int
count_tries (const SortieGoal *goal, const SortiePilot *pilot, SortieArea area)
{
  int distance = sortie_area_distance (pilot->flight.area, area);

  return goal->n_turns + (goal->mission->turn == 0) - MAX (distance - !pilot->flight.turn.moved, 0);
}

/* The best match of a pilot and an area is made first, and lessens the need there. */
void
sortie_search_share_beats (SortieSituation *situation)
{
  double needs[SORTIE_N_AREAS] = { 0 };
  double uses[SORTIE_MAX_PILOTS][SORTIE_N_AREAS];
  guint areas = list_needs (situation, needs);
  SortiePilotSet unplaced = 0;

  for (int i = 0; i < situation->n_kits; i++)
    {
      SortieKit *kit = situation->kits[i];

      if (sortie_fulcrum_is_escorting (kit->pilot))
        kit->beat = kit->pilot->flight.area;
      else if (kit->able && sortie_pilot_get_role (kit->pilot) == SORTIE_ROLE_TACTICAL)
        unplaced |= 1U << i;

      SORTIE_EACH_FLAG (area, areas)
        {
          int tries = count_tries (&situation->goal, kit->pilot, area);

          uses[i][area] = tries > 0 ? tries / (tries + 1.0) : 0;
        }
    }

  while (unplaced != 0)
    {
      double best_score = 0;
      int best = 0;
      int beat = 0;

      SORTIE_EACH_FLAG (area, areas)
        SORTIE_EACH_FLAG (i, unplaced)
          if (needs[area] * uses[i][area] > best_score)
            {
              best_score = needs[area] * uses[i][area];
              best = i;
              beat = area;
            }

      if (best_score == 0)
        return;

      situation->kits[best]->beat = beat;
      unplaced &= ~(1U << best);
      needs[beat] = MAX (needs[beat] - 0.8, 0.4 * needs[beat]);
    }
}

static double
cost_of_escalation (const SortieMission *mission, SortieEscalation escalation, int steps)
{
  if (sortie_flags_have (mission->escalations, (int)escalation))
    return 0;

  /* It comes on top of what success does. */
  int own = mission->target->moves[SORTIE_TRACK_OPS];
  double cost = sortie_fulcrum_worth_of_move (mission->campaign, SORTIE_TRACK_OPS, own)
                - sortie_fulcrum_worth_of_move (mission->campaign, SORTIE_TRACK_OPS, own + steps);

  return MAX (cost, 0);
}

double
sortie_cost_of_provoking (const SortieMission *mission)
{
  return cost_of_escalation (mission, SORTIE_ESCALATION_PROVOKED, PROVOCATION);
}

double
sortie_search_weigh_pass (const SortieGoal *goal,
                          const SortiePilot *pilot,
                          const SortieEnemy *objective)
{
  const SortieMission *mission = goal->mission;
  double chances[SORTIE_MAX_BANDS];
  SortieRoll roll;

  if (goal->objectives == 0
      || (objective != NULL ? goal->task != SORTIE_TASK_ESCORT : mission->hidden_objectives == 0))
    return 0;

  if (objective != NULL)
    sortie_fulcrum_escort_roll (&roll, pilot, objective);
  else
    sortie_fulcrum_identify_roll (&roll, pilot, pilot->flight.area);

  sortie_roll_get_chances (&roll, chances);

  /* Where he is to shoot, a look only saves him from shooting blind. */
  double worth = goal->task == SORTIE_TASK_ATTACK ? 0.7 * goal->per_objective * (goal->n_turns > 0)
                                                  : goal->stake;

  return chances[roll.n_bands - 1] * worth
         - chances[0] * (0.5 + cost_of_escalation (mission, SORTIE_ESCALATION_COLLIDED, 1));
}

/* The passes that an ordinary pilot of the flight can expect to make good in the center. */
static double
rate_tactic (const SortieCampaign *campaign, SortieTactic tactic)
{
  const SortieMission *mission = campaign->mission;
  const SortieSpace *orders = sortie_campaign_get_space (campaign, SORTIE_TRACK_OPS);
  SortieTask task = sortie_fulcrum_get_task (campaign);
  int tries = sortie_mission_get_turns (mission) - SORTIE_RING_STAND_OFF
              + (tactic == SORTIE_TACTIC_HIGH_ASPECT) - (tactic == SORTIE_TACTIC_STERN);
  int crowd = sortie_fulcrum_count_bogeys (mission, SORTIE_AREA_CENTER);
  double success = 0;

  if (task == SORTIE_TASK_ATTACK)
    return tries;

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      int modifier = sortie_pilot_get_air (pilot) + 1 + sortie_tactic_get_pass_modifier (tactic);
      double identify = MIN (sortie_chance_of_number (orders->identify, modifier - crowd), 0.9);
      double escort = MIN (sortie_chance_of_number (orders->escort, modifier - crowd / 3), 0.9);

      success += task == SORTIE_TASK_ESCORT ? sqrt (identify * escort) : identify;
    }

  return tries * success;
}

/* A pincer costs SO, and gains nothing that the way across the display does not. */
const SortieAction *
sortie_fulcrum_answer_tactic (const SortieDecision *decision)
{
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      SortieTactic tactic = sortie_ref_get_value (action->subject);

      if (tactic != SORTIE_TACTIC_PINCER)
        sortie_best_consider (&best, action, rate_tactic (decision->campaign, tactic));
    }

  return best.action;
}
