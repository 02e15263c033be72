#include "zero/day.h"

#include "leader/day.h"
#include "zero/duel.h"
#include "zero/experience.h"
#include "zero/options.h"

static void
queue_night (SortieGame *game)
{
  sortie_game_queue (game, SORTIE_STEP_REINFORCE);
  sortie_game_queue (game, SORTIE_STEP_REPAIR);
  sortie_game_queue (game, SORTIE_STEP_PUSH);
}

void
sortie_zero_step_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  gboolean duel = sortie_campaign_is_duel (campaign);

  sortie_day_begin (campaign, table);

  if (duel)
    sortie_zero_queue_duel_missions (game);
  else
    sortie_game_queue (game, SORTIE_STEP_CHOOSE_TARGET);

  /* No aircraft needs to be ready for the day after the last. */
  if (!sortie_campaign_is_ending (campaign) && !duel)
    queue_night (game);
  else if (!sortie_campaign_is_ending (campaign))
    for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
      {
        sortie_zero_queue_turnover (game, side);
        queue_night (game);
      }

  sortie_game_queue (game, SORTIE_STEP_END_DAY);
}

static void
close_books (SortieCampaign *campaign, SortieTable *table)
{
  SortieSquadron *squadron = campaign->squadron;

  for (int i = 0; i < squadron->n_crews; i++)
    squadron->crews[i] = (SortieCrew){ .fatigue = MAX (squadron->crews[i].fatigue - 1, 0) };

  if (!sortie_campaign_is_ending (campaign))
    return;

  sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, sortie_zero_count_living_aces (campaign),
                           SORTIE_CAUSE (ACE), table);
  sortie_zero_charge_for_kamikaze (campaign, table);
}

void
sortie_zero_step_end_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  gboolean duel = sortie_campaign_is_duel (campaign);

  if (duel)
    {
      sortie_duel_turn_to (game, SORTIE_SIDE_ALLIES, table);
      close_books (campaign, table);
      sortie_duel_turn_to (game, SORTIE_SIDE_JAPAN, table);
    }

  close_books (campaign, table);

  if (!sortie_campaign_is_ending (campaign))
    sortie_game_queue (game, SORTIE_STEP_DAY);
  else if (duel)
    sortie_duel_end (game, FALSE, table);
  else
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
