#include "players/harm.h"

#include "players/doctrine.h"
#include "players/worth.h"

double
sortie_worth_of_role (const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;

  if (mission->target == NULL || mission->destroyed
      || pilot->campaign->phase >= SORTIE_PHASE_HOME_BOUND)
    return 0;

  return sortie_doctrine_of (pilot->campaign)->worth_of_role (pilot);
}

/* How much of his skill a pilot has lost at @stress, counting the risk that comes with being on
 * the brink. */
static double
get_impairment (const SortieLevel *level, int stress)
{
  if (stress > level->shaken.max_stress)
    return 1;
  if (stress > level->okay.max_stress)
    return stress == level->shaken.max_stress ? 0.55 : 0.4;

  return stress == level->okay.max_stress ? 0.08 : 0;
}

static SortieStakes
get_stakes (const SortiePilot *pilot)
{
  const SortieTargetCard *target = pilot->campaign->mission->target;
  int days = pilot->flight.kamikaze ? 0 : MIN (sortie_days_left (pilot->campaign), 2);
  SortieStakes stakes = { pilot, sortie_worth_of_role (pilot), 0.05 + 0.04 * days, 0.3 * days };

  if (days > 0 && target != NULL)
    stakes.overnight = sortie_sheet_get_stress (sortie_campaign_get_sheet (pilot->campaign), target)
                       - sortie_pilot_get_level (pilot)->cool;

  return stakes;
}

double
sortie_stakes_weigh_stress (const SortieStakes *stakes, int stress)
{
  const SortiePilot *pilot = stakes->pilot;
  const SortieLevel *level = sortie_pilot_get_level (pilot);
  int tomorrow = pilot->stress + stakes->overnight;
  double now =
      get_impairment (level, pilot->stress + stress) - get_impairment (level, pilot->stress);
  double later = get_impairment (level, tomorrow + stress) - get_impairment (level, tomorrow);

  return stress * stakes->per_stress + (pilot->flight.steadied ? 0 : now * stakes->role)
         + later * stakes->future;
}

double
sortie_cost_of_stress (const SortiePilot *pilot, int stress)
{
  SortieStakes stakes = get_stakes (pilot);

  return sortie_stakes_weigh_stress (&stakes, stress);
}

static double
weigh_outcome (const SortieStakes *stakes, SortieOutcome outcome)
{
  const SortiePilot *pilot = stakes->pilot;

  if (outcome == SORTIE_OUTCOME_MINOR_DAMAGE && pilot->minor_damage)
    outcome = SORTIE_OUTCOME_DAMAGED;
  if (outcome == SORTIE_OUTCOME_DAMAGED && pilot->damaged)
    outcome = SORTIE_OUTCOME_DESTROYED;

  switch (outcome)
    {
    case SORTIE_OUTCOME_STRESSED:
      return sortie_stakes_weigh_stress (stakes, 1);
    case SORTIE_OUTCOME_RATTLED:
      return sortie_stakes_weigh_stress (stakes, 2);
    case SORTIE_OUTCOME_MINOR_DAMAGE:
    case SORTIE_OUTCOME_DAMAGED:
    case SORTIE_OUTCOME_DESTROYED:
      return sortie_doctrine_of (pilot->campaign)->harm_of_hit (stakes, outcome);
    default:
      return 0;
    }
}

double
sortie_harm_of_outcome (const SortiePilot *pilot, SortieOutcome outcome)
{
  SortieStakes stakes = get_stakes (pilot);

  return weigh_outcome (&stakes, outcome);
}

static double
weigh_fire (const SortieStakes *stakes, const SortieRoll *roll)
{
  double chances[SORTIE_MAX_BANDS];
  double harm = 0;

  sortie_roll_get_chances (roll, chances);

  for (int i = 1; i < roll->n_bands; i++)
    if (chances[i] > 0)
      harm += chances[i] * weigh_outcome (stakes, sortie_band_get_outcome (&roll->bands[i]));

  return harm;
}

double
sortie_harm_of_fire (const SortiePilot *pilot, const SortieRoll *roll)
{
  SortieStakes stakes = get_stakes (pilot);

  return weigh_fire (&stakes, roll);
}

SortieHarms
sortie_harms_of_attack (const SortiePilot *victim, const SortieRoll *attack, int stress)
{
  SortieStakes stakes = get_stakes (victim);
  SortieHarms harms = { weigh_fire (&stakes, attack),
                        sortie_stakes_weigh_stress (&stakes, stress) };
  SortiePilot strained = *victim;
  SortieRoll roll = *attack;

  /* Stress does not change what he has to lose. */
  strained.stress += stress;
  stakes.pilot = &strained;
  sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_LOWEST);
  harms.evading += weigh_fire (&stakes, &roll);

  return harms;
}

double
sortie_least_harm_of_fire (const SortiePilot *victim, const SortieRoll *attack)
{
  SortieHarms harms = sortie_harms_of_attack (victim, attack, 1);

  return MIN (harms.evading, harms.standing);
}
