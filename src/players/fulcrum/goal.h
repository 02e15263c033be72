/* What the mission still calls for, and what each aircraft can do about it. */
#pragma once

#include "players/decision.h"
#include "players/fulcrum/kit.h"

G_BEGIN_DECLS

/* The mission's figures, as the effects in force make them. */
typedef struct
{
  SortieTask task;
  int turns;
  int hits_needed;
  int turn_bandits;
} SortieMissionTerms;

typedef struct
{
  const SortieMission *mission;
  SortieTask task;
  double stake;   /* of success, or after that of overkill */
  int hits;       /* still to score */
  int objectives; /* still to deal with */
  double per_hit; /* a hit's share of the stake */
  double per_objective;
  int n_turns;           /* that the flight can still move for */
  gboolean fire_pending; /* the enemy will fire before the flight next moves */
} SortieGoal;

static inline gboolean
sortie_decision_is_move (const SortieDecision *decision)
{
  return decision->question->kind == SORTIE_QUESTION_MOVE
         || decision->question->kind == SORTIE_QUESTION_PLACE;
}

SortieMissionTerms sortie_terms_read (const SortieMission *mission);
double sortie_goal_get_stake (const SortieMission *mission);
SortieGoal
sortie_goal_new (const SortieDecision *decision, const SortieMissionTerms *terms, double stake);

/* What the aircraft could do for the goal from each spot. */
void sortie_goal_map_payoff (const SortieGoal *goal, const SortieKit *kit, SortieMap *payoff);

/* The hits that it can still bring to bear in time on @enemy, or on the target if that is NULL. */
double
sortie_goal_expect_hits (const SortieGoal *goal, const SortieKit *kit, const SortieEnemy *enemy);

G_END_DECLS
