#include "zero/day.h"

#include "leader/day.h"
#include "zero/experience.h"
#include "zero/options.h"

void
sortie_zero_step_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  sortie_day_begin (campaign, table);
  sortie_game_queue (game, SORTIE_STEP_CHOOSE_TARGET);

  /* No aircraft needs to be ready for the day after the last. */
  if (!sortie_campaign_is_ending (campaign))
    {
      sortie_game_queue (game, SORTIE_STEP_REINFORCE);
      sortie_game_queue (game, SORTIE_STEP_REPAIR);
      sortie_game_queue (game, SORTIE_STEP_PUSH);
    }

  sortie_game_queue (game, SORTIE_STEP_END_DAY);
}

void
sortie_zero_step_end_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieSquadron *squadron = campaign->squadron;

  for (int i = 0; i < squadron->n_crews; i++)
    squadron->crews[i] = (SortieCrew){ .fatigue = MAX (squadron->crews[i].fatigue - 1, 0) };

  if (!sortie_campaign_is_ending (campaign))
    {
      sortie_game_queue (game, SORTIE_STEP_DAY);
      return;
    }

  sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, sortie_zero_count_living_aces (campaign),
                           SORTIE_CAUSE (ACE), table);
  sortie_zero_charge_for_kamikaze (campaign, table);
  sortie_day_grade_campaign (campaign, table);
}

void
sortie_zero_offer_recon_priority (const SortieCampaign *campaign,
                                  SortieReason refusal,
                                  SortieQuestion *question)
{
  int price =
      sortie_campaign_get_price (campaign, &sortie_zero_get_charts (campaign)->recon_priority);

  if (refusal == SORTIE_REASON_NONE)
    refusal = question->amount > 0 ? SORTIE_REASON_QUOTA_NOT_DRAWN
                                   : sortie_ledger_check_price (campaign, price);

  SORTIE_OFFER (question, SORTIE_VERB_RECON_PRIORITY, .amount = price, .refusal = refusal);
}
