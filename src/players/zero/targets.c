/* What a target is worth flying against. */
#include "players/zero/answers.h"
#include "players/zero/forecast.h"
#include "players/zero/worth.h"

double
sortie_zero_weigh_mission (const SortieCampaign *campaign,
                           const SortieTargetCard *target,
                           SortiePilotSet *pool)
{
  SortieForecast forecast = sortie_forecast_new (campaign, target);
  SortieForce force = { 0 };

  if (sortie_forecast_recruit (&forecast, &force, pool, SORTIE_MAX_PILOTS) == NULL)
    return -1;

  double loose = MAX (forecast.bandits - force.cover, 0);
  double losses = 0.04 * forecast.sites + 0.03 * forecast.bandits + 0.1 * loose;
  double wear = 0.03 * force.n_aircraft * (forecast.stress + 1) * MIN (forecast.days_left, 2);

  return sortie_forecast_chance (&forecast, force) * forecast.worth
         - losses * (1 + 0.3 * MIN (forecast.days_left, 6)) - wear;
}
