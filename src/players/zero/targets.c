/* What a target is worth flying against. */
#include "players/zero/answers.h"
#include "players/zero/forecast.h"
#include "players/zero/worth.h"
#include "zero/options.h"

/* What a mission that falls short can still earn by the optional rule. */
static double
weigh_damage (const SortieForecast *forecast, SortieStrength force)
{
  const SortieTargetCard *target = forecast->target;
  SortieForecast half = *forecast;
  int vp = target->vp / 2;

  if (!sortie_game_has_option (forecast->campaign->game, SORTIE_OPTION_DAMAGED_TARGETS)
      || target->hits == 0 || sortie_campaign_find_scar (forecast->campaign, target) != NULL)
    return 0;

  half.work = sortie_zero_get_damaging_hits (target->hits);

  return vp * (sortie_forecast_chance (&half, force) - sortie_forecast_chance (forecast, force));
}

double
sortie_zero_weigh_mission (const SortieCampaign *campaign,
                           const SortieTargetCard *target,
                           SortiePilotSet *pool)
{
  SortieForecast forecast = sortie_forecast_new (campaign, target);
  SortieStrength force = { 0 };

  sortie_forecast_fill (&forecast, &force, pool);

  if (force.n_aircraft == 0)
    return -1;

  double loose = MAX (forecast.bandits - force.cover, 0);
  double losses = 0.04 * forecast.sites + 0.03 * forecast.bandits + 0.1 * loose;
  double wear = 0.03 * force.n_aircraft * (forecast.stress + 1) * MIN (forecast.days_left, 2);

  return sortie_forecast_chance (&forecast, force) * forecast.worth
         + weigh_damage (&forecast, force) - losses * (1 + 0.3 * MIN (forecast.days_left, 6))
         - wear;
}
