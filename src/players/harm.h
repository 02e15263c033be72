/* What stress and enemy fire cost, in victory points. */
#pragma once

#include "leader/campaign.h"
#include "leader/events.h"

G_BEGIN_DECLS

/* What one pilot has to lose. */
typedef struct
{
  const SortiePilot *pilot;
  double role;
  double per_stress;
  double future; /* the worth of his being at his best on the next days */
  int overnight; /* how his stress will change by tomorrow */
} SortieStakes;

double sortie_stakes_weigh_stress (const SortieStakes *stakes, int stress);

/* Of the part that he has still to play in this mission. */
double sortie_worth_of_role (const SortiePilot *pilot);

double sortie_cost_of_stress (const SortiePilot *pilot, int stress);

/* What an outcome of enemy fire does to @pilot, and the mean of that over @roll. */
double sortie_harm_of_outcome (const SortiePilot *pilot, SortieOutcome outcome);
double sortie_harm_of_fire (const SortiePilot *pilot, const SortieRoll *roll);

typedef struct
{
  double standing;
  double evading; /* with the cost of its stress */
} SortieHarms;

/* The same if he stands @attack, and if he takes @stress to evade it. */
SortieHarms
sortie_harms_of_attack (const SortiePilot *victim, const SortieRoll *attack, int stress);

/* The lesser of those, at the usual stress. */
double sortie_least_harm_of_fire (const SortiePilot *victim, const SortieRoll *attack);

G_END_DECLS
