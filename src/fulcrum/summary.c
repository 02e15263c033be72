/* The daily summary: recovery, the tracks, repairs and promotions. */
#include "fulcrum/day.h"
#include "fulcrum/steps.h"
#include "leader/day.h"

#define FIZKULTURA_RELIEF 2

void
sortie_fulcrum_step_recover (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = SORTIE_PHASE_NIGHT;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot) && pilot->flew_today)
      sortie_ledger_add_stress (pilot, -sortie_pilot_get_cool (pilot), SORTIE_CAUSE (COOL), table);

  sortie_rest_grounded (campaign, table);
}

void
sortie_fulcrum_step_rest (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  if (sortie_fulcrum_has_run_its_course (campaign) || !sortie_squadron_is_stressed (campaign))
    return;

  sortie_day_pose_rest (campaign, TRUE, table);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  sortie_ledger_add_stock (campaign, SORTIE_STOCK_SO, -action.amount, SORTIE_CAUSE (FIZKULTURA),
                           table);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      sortie_ledger_add_stress (pilot, -FIZKULTURA_RELIEF, SORTIE_CAUSE (FIZKULTURA), table);
}

void
sortie_fulcrum_step_settle (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  int so_gain = campaign->so_gain;

  campaign->so_gain = 0;
  sortie_ledger_settle_tracks (campaign, table);

  if (!sortie_game_is_over (game))
    sortie_ledger_force_so (campaign, so_gain, SORTIE_CAUSE (MISSION), table);
}

void
sortie_fulcrum_step_promote (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SORTIE_EACH_PILOT (pilot, sortie_campaign_of (game))
    if (sortie_pilot_is_alive (pilot))
      {
        sortie_ledger_change_wear (pilot, SORTIE_WEAR_DAMAGED, -1, SORTIE_CAUSE (REPAIR), table);
        sortie_ledger_promote_by_xp (pilot, table);
      }
}
