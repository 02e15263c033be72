#include "players/fulcrum/search.h"

#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/worth.h"

#include <math.h>

/* The Ops steps for firing at a bogey. */
#define PROVOCATION 2

double
sortie_search_get_odds (const SortieMission *mission)
{
  int n_bogeys = 0;

  SORTIE_EACH_ENEMY (enemy, mission)
    n_bogeys += sortie_enemy_is_bogey (enemy);

  return (double)mission->hidden_objectives / MAX (n_bogeys, 1);
}

/* How many successful passes each area is likely to need. */
static void
list_needs (const SortieGoal *goal, double needs[SORTIE_N_AREAS])
{
  double odds = sortie_search_get_odds (goal->mission);
  gboolean escorts = goal->task == SORTIE_TASK_ESCORT;
  gboolean searched[SORTIE_N_AREAS] = { FALSE };

  SORTIE_EACH_ENEMY (enemy, goal->mission)
    {
      if (sortie_enemy_is_bogey (enemy))
        {
          needs[enemy->area] += odds * (escorts + (searched[enemy->area] ? 0.5 : 1));
          searched[enemy->area] = TRUE;
        }
      else if (enemy->objective && escorts && enemy->escort == NULL)
        needs[enemy->area] += 1;
    }
}

static gboolean
is_free (const SortiePilot *pilot)
{
  return sortie_pilot_is_flying (pilot) && sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL
         && sortie_fulcrum_check_able (pilot) == SORTIE_REASON_NONE
         && !sortie_fulcrum_is_escorting (pilot);
}

/* The turns that he would have there. Moving toward it does not change that, so beats stay put. */
static int
count_tries (const SortieGoal *goal, const SortiePilot *pilot, SortieArea area)
{
  int distance = sortie_area_distance (pilot->flight.area, area);

  return goal->n_turns + (goal->mission->turn == 0) - MAX (distance - !pilot->flight.turn.moved, 0);
}

/* The best match of a pilot and an area is made first, and lessens the need there. */
gboolean
sortie_search_find_beat (const SortieGoal *goal, const SortiePilot *pilot, SortieArea *beat)
{
  const SortieSquadron *squadron = pilot->campaign->squadron;
  double needs[SORTIE_N_AREAS] = { 0 };
  SortiePilotSet unplaced = 0;

  *beat = pilot->flight.area;

  if (!sortie_campaign_get_sheet (pilot->campaign)->interceptor)
    return FALSE;
  if (!is_free (pilot))
    return sortie_fulcrum_is_escorting (pilot);

  list_needs (goal, needs);

  for (int i = 0; i < squadron->n_pilots; i++)
    unplaced |= (guint)is_free (squadron->pilots[i]) << i;

  for (;;)
    {
      double best_score = 0;
      int best = -1;

      for (SortieArea area = 0; area < SORTIE_N_AREAS; area++)
        for (int i = 0; i < squadron->n_pilots && needs[area] > 0; i++)
          {
            int tries =
                sortie_flags_have (unplaced, i) ? count_tries (goal, squadron->pilots[i], area) : 0;
            double score = tries > 0 ? needs[area] * tries / (tries + 1) : 0;

            if (score > best_score)
              {
                best_score = score;
                best = i;
                *beat = area;
              }
          }

      if (best < 0 || squadron->pilots[best] == pilot)
        return best >= 0;

      unplaced &= ~(1U << best);
      needs[*beat] = MAX (needs[*beat] - 0.8, 0.4 * needs[*beat]);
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
