#include "zero/invariants.h"

#include "leader/duel.h"
#include "leader/invariants.h"
#include "leader/steps.h"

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

/* Each sheet is reached by its side, so this comes before all else. */
static gboolean
are_sides_sound (const SortieCampaign *campaign)
{
  const SortieSheet *scenario = (const SortieSheet *)campaign->game->scenario;

  if (sortie_sheet_get_side (scenario) != SORTIE_SIDE_JAPAN)
    return FALSE;
  if (sortie_campaign_is_duel (campaign))
    return campaign->side != campaign->other->side && campaign->day == campaign->other->day
           && campaign->other->mission->target == NULL;

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (enemy->controlled)
      return FALSE;

  return campaign->side == SORTIE_SIDE_JAPAN && !campaign->choosing;
}

static gboolean
is_duel_step_sound (const SortieCampaign *campaign, const SortieStep *step)
{
  const SortieGame *game = campaign->game;
  gboolean duel = sortie_campaign_is_duel (campaign);
  gboolean can_turn =
      duel && (step < game->steps + game->n_steps - 1 || campaign->mission->target == NULL);

  switch (sortie_ref_get_value (step->kind))
    {
    case SORTIE_STEP_TURNOVER:
      return can_turn && sortie_ref_is (step->subject, &sortie_sides);
    case SORTIE_STEP_NEXT_MISSION:
      return can_turn && sortie_ref_is (step->subject, &sortie_sides)
             && sortie_ref_is (step->object, &sortie_orders);
    case SORTIE_STEP_REVEAL:
      return can_turn;
    case SORTIE_STEP_DEED:
      return duel || !sortie_ref_is (step->object, &sortie_effect_lists)
             || sortie_ref_get_value (step->object) < SORTIE_LIST_DUEL_REWARD;
    case SORTIE_STEP_ARRANGE:
    case SORTIE_STEP_PLOYS:
    case SORTIE_STEP_POUNCE:
    case SORTIE_STEP_DIRECT:
    case SORTIE_STEP_APPOINT:
    case SORTIE_STEP_RESCUE:
      return duel;
    default:
      return TRUE;
    }
}

const char *
sortie_zero_find_flaw (const SortieGame *game)
{
  if (!are_sides_sound (sortie_campaign_of (game)))
    return "side";

  for (int i = 0; i < game->n_steps; i++)
    if (!is_duel_step_sound (sortie_campaign_of (game), &game->steps[i]))
      return "step";

  const char *flaw = sortie_leader_find_flaw (game);

  if (flaw == NULL && sortie_campaign_of (game)->mission->flying_out
      && !sortie_game_has_option (game, SORTIE_OPTION_FLYING_OUT))
    return "step";

  SORTIE_EACH_PILOT (pilot, sortie_campaign_of (game))
    if (flaw == NULL)
      flaw = find_flaw_in_flight (pilot);

  return flaw;
}
