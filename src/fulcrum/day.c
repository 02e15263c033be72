#include "fulcrum/day.h"

#include "fulcrum/steps.h"
#include "leader/day.h"
#include "leader/deeds.h"

#define DEFIANCE_STRESS 1

gboolean
sortie_fulcrum_is_out_of_favor (const SortieCampaign *campaign)
{
  return sortie_campaign_get_space (campaign, SORTIE_TRACK_LOYALTY)->last_turn;
}

gboolean
sortie_fulcrum_has_run_its_course (const SortieCampaign *campaign)
{
  return sortie_campaign_is_ending (campaign)
         || campaign->target_deck.n_cards + campaign->n_targets == 0;
}

gboolean
sortie_fulcrum_is_last_day (const SortieCampaign *campaign)
{
  return sortie_fulcrum_has_run_its_course (campaign)
         || (campaign->on_notice && sortie_fulcrum_is_out_of_favor (campaign));
}

void
sortie_fulcrum_step_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->on_notice = sortie_fulcrum_is_out_of_favor (campaign);
  sortie_day_begin (campaign, table);

  sortie_game_queue (game, SORTIE_STEP_ZAMPOLIT);
  sortie_game_queue (game, SORTIE_STEP_CHOOSE_TARGET);
  sortie_game_queue (game, SORTIE_STEP_RECOVER);
  sortie_game_queue (game, SORTIE_STEP_REST);
  sortie_game_queue (game, SORTIE_STEP_SETTLE);
  sortie_game_queue (game, SORTIE_STEP_SACK);
  sortie_game_queue (game, SORTIE_STEP_PROMOTE);
  sortie_game_queue (game, SORTIE_STEP_WRITE_OFF);
  sortie_game_queue (game, SORTIE_STEP_END_DAY);
}

static gboolean
commander_defies (SortieCampaign *campaign, const SortieZampolitCard *card, SortieTable *table)
{
  SortiePilot *commander =
      sortie_squadron_find_officer (campaign->squadron, SORTIE_OFFICE_COMMANDER);

  if (!card->optional || commander == NULL)
    return FALSE;

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_ZAMPOLIT, sortie_ref_card (card), SORTIE_NOTHING);

  question->amount = DEFIANCE_STRESS;
  SORTIE_OFFER (question, SORTIE_VERB_OBEY);
  SORTIE_OFFER (question, SORTIE_VERB_DEFY, .amount = DEFIANCE_STRESS);

  if (sortie_table_ask (table).verb == SORTIE_VERB_OBEY)
    return FALSE;

  SORTIE_TELL (table, SORTIE_EVENT_ZAMPOLIT_DEFIED, sortie_pilot_ref (commander),
               sortie_ref_card (card));
  sortie_ledger_add_stress (commander, DEFIANCE_STRESS, sortie_ref_card (card), table);

  return TRUE;
}

void
sortie_fulcrum_step_zampolit (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieZampolitCard *card =
      sortie_draw_from_deck (&campaign->zampolit_deck, &campaign->zampolit_discards, table);

  if (card == NULL)
    return;

  sortie_bag_add (&campaign->zampolit_discards, card);
  SORTIE_TELL (table, SORTIE_EVENT_ZAMPOLIT_DRAWN, sortie_ref_card (card));

  if (commander_defies (campaign, card, table))
    return;

  campaign->zampolit = card;
  sortie_queue_deeds (campaign, &card->card, SORTIE_LIST_DAY);
}

void
sortie_fulcrum_step_end_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->zampolit = NULL;
  campaign->n_used_assets = 0;

  if (sortie_fulcrum_is_last_day (campaign))
    sortie_day_grade_campaign (campaign, table);
  else
    sortie_game_queue (game, SORTIE_STEP_DAY);
}
