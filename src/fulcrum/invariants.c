#include "fulcrum/invariants.h"

#include "leader/deal.h"
#include "leader/invariants.h"

/* One who was shot down keeps his office until the search for him fails. */
static gboolean
are_offices_sound (const SortieCampaign *campaign)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    {
      gboolean serves = sortie_pilot_is_alive (pilot) || pilot->flight.duty == SORTIE_DUTY_DOWN;

      if (pilot->office != SORTIE_OFFICE_NONE
          && (!serves || sortie_pilot_is_ground_crew (pilot)
              || sortie_squadron_find_officer (campaign->squadron, pilot->office) != pilot))
        return FALSE;
      if (pilot->flight.leads
          && sortie_squadron_find_officer (campaign->squadron, SORTIE_OFFICE_FLIGHT_LEADER)
                 != pilot)
        return FALSE;
    }

  return TRUE;
}

static gboolean
are_controllers_sound (const SortieCampaign *campaign)
{
  int n_assigned = 0;
  int n_ground_crews = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      n_assigned += sortie_pilot_is_controller (pilot) && pilot->flight.duty != SORTIE_DUTY_NONE;
      n_ground_crews += sortie_pilot_is_ground_crew (pilot);
    }

  /* The squadron is chosen before its ground crew, and leaves room for it. */
  for (int i = 0; i < campaign->game->n_steps; i++)
    if (sortie_ref_get_value (campaign->game->steps[i].kind) == SORTIE_STEP_CONTROLLER
        && (++n_ground_crews > 1 || campaign->squadron->n_pilots == SORTIE_MAX_PILOTS))
      return FALSE;

  return n_assigned <= 1 && n_ground_crews <= 1;
}

/* Each asset is hired once a day. It counts as used from the end of the flight step on. */
static gboolean
are_assets_sound (const SortieCampaign *campaign)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieMission *mission = campaign->mission;
  gboolean hiring = FALSE;

  for (int i = 0; i < campaign->game->n_steps; i++)
    hiring |= sortie_ref_get_value (campaign->game->steps[i].kind) == SORTIE_STEP_FLIGHT;

  for (int i = 0; i < campaign->n_used_assets; i++)
    if (sortie_cards_contain (campaign->used_assets, i, campaign->used_assets[i]))
      return FALSE;

  for (int i = 0; i < mission->n_assets; i++)
    {
      if (hiring
          && sortie_cards_contain (campaign->used_assets, campaign->n_used_assets,
                                   mission->assets[i].card))
        return FALSE;

      for (int j = 0; j < i; j++)
        if (mission->assets[j].card == mission->assets[i].card)
          return FALSE;
    }

  return mission->n_assets <= sheet->n_assets;
}

static gboolean
are_shots_sound (const SortieMission *mission)
{
  for (const SortieShot *shot = mission->salvo; shot < mission->salvo + mission->n_salvo; shot++)
    {
      const SortiePilot *pilot =
          sortie_campaign_find_pilot (mission->campaign, sortie_ref_card (shot->pilot));

      if (pilot == NULL || sortie_mission_get_aim (mission, shot) == NULL
          || sortie_mission_count_shots (mission, (SortieShot){ shot->weapon, shot->pilot, -1 })
                 > sortie_pilot_count_weapon (pilot, shot->weapon))
        return FALSE;
    }

  return TRUE;
}

/* Interceptors drop none: a blast would not reckon with what the bogeys hide. */
static gboolean
are_nukes_sound (const SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  gboolean intercepts = sortie_campaign_get_sheet (campaign)->interceptor;

  for (const SortieShot *nuke = mission->nukes; nuke < mission->nukes + mission->n_nukes; nuke++)
    if (intercepts || sortie_campaign_find_pilot (campaign, sortie_ref_card (nuke->pilot)) == NULL)
      return FALSE;

  return TRUE;
}

/* Behind each bogey is an objective, or a counter in the cup. */
static gboolean
are_bogeys_sound (const SortieMission *mission)
{
  int n_unseen = sortie_count_unseen_bandits (mission);

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->escort != NULL
        && sortie_campaign_find_pilot (mission->campaign, sortie_ref_card (enemy->escort)) == NULL)
      return FALSE;

  return n_unseen >= 0 && n_unseen <= mission->campaign->cup.n_cards
         && (mission->hidden_objectives == 0 || mission->quarry != NULL);
}

const char *
sortie_fulcrum_find_flaw (const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);
  const char *flaw = sortie_leader_find_flaw (game);

  if (flaw != NULL)
    return flaw;
  if (campaign->zampolit_deck.n_cards + campaign->zampolit_discards.n_cards
      != sortie_content_list (game->content, &sortie_zampolit_cards).n_cards)
    return "zampolit";
  if (!are_offices_sound (campaign))
    return "offices";
  if (!are_controllers_sound (campaign))
    return "controller";
  if (!are_assets_sound (campaign))
    return "assets";
  if (!are_shots_sound (campaign->mission) || !are_nukes_sound (campaign))
    return "load";

  return are_bogeys_sound (campaign->mission) ? NULL : "bogeys";
}
