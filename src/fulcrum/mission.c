/* The order of a mission. */
#include "fulcrum/deeds.h"
#include "fulcrum/officers.h"
#include "fulcrum/steps.h"
#include "leader/deal.h"
#include "leader/deeds.h"
#include "leader/outing.h"

void
sortie_fulcrum_step_mission (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  sortie_outing_begin (sortie_campaign_of (game), step->subject, table);

  sortie_game_queue (game, SORTIE_STEP_FLIGHT);
  sortie_fulcrum_queue_appointment (game, SORTIE_OFFICE_FLIGHT_LEADER);
  sortie_game_queue (game, SORTIE_STEP_TAKE_OFF);
  sortie_queue_event (game, SORTIE_LIST_TARGET_BOUND);
  sortie_game_queue (game, SORTIE_STEP_ABORT);
  sortie_game_queue (game, SORTIE_STEP_PLACE);
  sortie_game_queue (game, SORTIE_STEP_SCRAMBLE_BANDITS);
  sortie_queue_event (game, SORTIE_LIST_OVER_TARGET);
  sortie_game_queue (game, SORTIE_STEP_HOME_BOUND);
  sortie_game_queue (game, SORTIE_STEP_RESCUE);
  sortie_game_queue (game, SORTIE_STEP_OUTCOME);
  sortie_game_queue (game, SORTIE_STEP_EXPERIENCE);
  sortie_game_queue (game, SORTIE_STEP_CLOSE_MISSION);
}

void
sortie_fulcrum_step_take_off (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  sortie_outing_take_off (sortie_campaign_of (game));
}

/* The bandits show only once the flight is committed. Then the tracks have their say. */
void
sortie_fulcrum_step_scramble_bandits (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  sortie_deal_defenders (campaign, SORTIE_FACE_BANDIT, table);
  sortie_queue_deeds (campaign, game->scenario, SORTIE_LIST_INTEL);
  sortie_queue_deeds (campaign, game->scenario, SORTIE_LIST_OPS);
  sortie_fulcrum_queue_zampolit_deeds (campaign, SORTIE_LIST_PRIMARY);
}

void
sortie_fulcrum_step_home_bound (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  sortie_outing_head_home (campaign);

  if (!sortie_outing_was_given_up (campaign))
    sortie_queue_event (game, SORTIE_LIST_HOME_BOUND);
}

void
sortie_fulcrum_step_close_mission (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  sortie_outing_close (sortie_campaign_of (game), table);
}
