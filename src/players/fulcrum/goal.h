/* What the mission still calls for, and what each aircraft can do about it. */
#pragma once

#include "players/decision.h"
#include "players/fulcrum/route.h"

G_BEGIN_DECLS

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

SortieGoal sortie_goal_new (const SortieDecision *decision);

/* The chance that one shot hits @enemy, or its mean hits on the target if that is NULL. It is a
 * quick guess from the cards, and 0 if the weapon (NULL for the cannon) is of no use there. */
double sortie_guess_shot (const SortiePilot *pilot,
                          const SortieEnemy *enemy,
                          const SortieWeaponCard *weapon);

/* What @pilot could do for the goal from each spot. */
void sortie_goal_map_payoff (const SortieGoal *goal, const SortiePilot *pilot, SortieMap *payoff);

/* The hits on the target that @pilot can still bring to bear in time. */
double sortie_goal_expect_hits (const SortieGoal *goal, const SortiePilot *pilot);

/* The chance that the flight gets there if it stays. */
double sortie_goal_get_chance (const SortieGoal *goal);

G_END_DECLS
