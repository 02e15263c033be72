/* Besides skills and promotions, a squadron can start with more crews and with sake. */
#include "leader/setup.h"
#include "zero/steps.h"

static SortieRef
ref_stock (SortieStock stock)
{
  return sortie_ref_word (&sortie_stocks, (int)stock);
}

static int
count_bought_crews (const SortieCampaign *campaign)
{
  return campaign->squadron->n_crews - sortie_campaign_get_sheet (campaign)->crews;
}

static void
offer_stocks_and_refunds (const SortieCampaign *campaign, SortieQuestion *question)
{
  const SortieZeroCharts *charts = sortie_zero_get_charts (campaign);
  int crew_price = sortie_campaign_get_price (campaign, &charts->crew);
  int sake_price = sortie_campaign_get_price (campaign, &charts->sake);

  SORTIE_OFFER (question, SORTIE_VERB_BUY, ref_stock (SORTIE_STOCK_CREWS), .amount = crew_price,
                .refusal = campaign->squadron->n_crews == SORTIE_MAX_CREWS
                               ? SORTIE_REASON_STOCK_FULL
                               : sortie_ledger_check_price (campaign, crew_price));
  SORTIE_OFFER (question, SORTIE_VERB_BUY, ref_stock (SORTIE_STOCK_SAKE), .amount = sake_price,
                .refusal = sortie_ledger_check_price (campaign, sake_price));
  sortie_outfit_offer_refunds (campaign, question);

  if (count_bought_crews (campaign) > 0)
    SORTIE_OFFER (question, SORTIE_VERB_SELL, ref_stock (SORTIE_STOCK_CREWS), .amount = crew_price);
  if (campaign->sake > 0)
    SORTIE_OFFER (question, SORTIE_VERB_SELL, ref_stock (SORTIE_STOCK_SAKE), .amount = sake_price);
}

static void
trade (SortieCampaign *campaign, const SortieAction *action)
{
  int change = action->verb == SORTIE_VERB_BUY ? 1 : -1;

  campaign->so -= change * action->amount;

  if (sortie_ref_get_value (action->subject) == SORTIE_STOCK_CREWS)
    campaign->squadron->n_crews += change;
  else
    campaign->sake += change;
}

void
sortie_zero_step_outfit (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieRef cause = SORTIE_CAUSE (PURCHASE);

  offer_stocks_and_refunds (campaign, sortie_outfit_pose (campaign, table));

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    {
      sortie_ledger_note_stock (SORTIE_STOCK_CREWS, count_bought_crews (campaign),
                                campaign->squadron->n_crews, cause, table);
      sortie_ledger_note_stock (SORTIE_STOCK_SAKE, campaign->sake, campaign->sake, cause, table);
      sortie_outfit_finish (campaign, table);
      return;
    }

  if (sortie_ref_is (action.subject, &sortie_stocks))
    trade (campaign, &action);
  else
    sortie_outfit_change (campaign, &action);

  sortie_game_repeat (game, step);
}
