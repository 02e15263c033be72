#pragma once

#include "zero/rolls.h"

G_BEGIN_DECLS

/* How a pilot stands against the enemy that he is engaged with, by his own position. */
typedef struct
{
  const SortiePilot *pilot;
  double prize;                              /* the worth of a kill */
  int needed[SORTIE_POSITION_TAILING + 1];   /* on the die, for a kill */
  double peril[SORTIE_POSITION_TAILING + 1]; /* the harm to expect from the enemy */

  /* Of the pilot's maneuver roll, once one has been weighed. */
  double chances[SORTIE_MAX_BANDS];
  int n_bands;
} SortieDogfightOdds;

SortieDogfightOdds sortie_duel_new (const SortiePilot *pilot);

/* What a maneuver roll, the pilot's or the bandit's, gains for the pilot. */
double sortie_duel_weigh (const SortieDogfightOdds *duel, const SortieRoll *roll);

/* The same for the pilot's plain roll for @maneuver. */
double sortie_duel_weigh_maneuver (SortieDogfightOdds *duel, const SortieManeuverCard *maneuver);

/* The harm to expect from the gunners of @enemy, if it is a bomber, on a pass from @position. */
double
sortie_harm_of_pass (const SortiePilot *pilot, const SortieEnemy *enemy, SortiePosition position);

G_END_DECLS
