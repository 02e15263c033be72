#include "zero/invariants.h"

#include "leader/invariants.h"

static const char *
find_flaw_in_flight (const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;
  const SortieFlightState *flight = &pilot->flight;
  const SortiePilot *rider = sortie_pilot_get_rider (pilot);
  const SortieEnemy *foe = sortie_mission_get_foe (mission, pilot);

  if (flight->rider != NULL && (rider == NULL || rider->flight.duty != SORTIE_DUTY_RIDING))
    return "rider";
  if (flight->duty == SORTIE_DUTY_RIDING && sortie_pilot_get_carrier (pilot) == NULL)
    return "rider";

  if (flight->foe != 0
      && (foe == NULL || foe->gone || foe->area != flight->area || !sortie_pilot_is_flying (pilot)
          || sortie_enemy_as_site (foe) != NULL
          || sortie_mission_get_opponent (mission, foe) != pilot))
    return "engagement";

  return NULL;
}

const char *
sortie_zero_find_flaw (const SortieGame *game)
{
  const char *flaw = sortie_leader_find_flaw (game);

  if (flaw == NULL && sortie_campaign_of (game)->mission->flying_out
      && !sortie_game_has_option (game, SORTIE_OPTION_FLYING_OUT))
    return "step";

  SORTIE_EACH_PILOT (pilot, sortie_campaign_of (game))
    if (flaw == NULL)
      flaw = find_flaw_in_flight (pilot);

  return flaw;
}
