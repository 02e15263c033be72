#include "players/roster.h"

G_STATIC_ASSERT (SORTIE_MAX_PILOTS <= 8 * sizeof (SortiePilotSet));

SortiePilotSet
sortie_find_fit_pilots (const SortieCampaign *campaign)
{
  SortiePilotSet fit = 0;

  for (int i = 0; i < campaign->squadron->n_pilots; i++)
    {
      const SortiePilot *pilot = campaign->squadron->pilots[i];

      if (pilot->standing == SORTIE_STANDING_READY && pilot->flight.duty == SORTIE_DUTY_NONE
          && !pilot->flew_today && !pilot->grounded && !sortie_pilot_is_unfit (pilot))
        fit |= 1U << i;
    }

  return fit;
}

double
sortie_cost_of_wear (const SortiePilot *pilot, int mission_stress)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);
  int tomorrow = pilot->stress + mission_stress + 1 - level->cool;

  if (tomorrow <= level->okay.max_stress)
    return 0;

  return tomorrow > level->shaken.max_stress ? 0.35 : 0.15;
}
