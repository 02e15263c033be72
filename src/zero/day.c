#include "zero/day.h"

#include "zero/experience.h"

#define DAY_OFF_RECOVERY 2

void
sortie_zero_step_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = SORTIE_PHASE_TARGETS;
  campaign->day++;
  campaign->n_drawn = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    pilot->flew_today = FALSE;

  SORTIE_TELL (table, SORTIE_EVENT_DAY_BEGAN, .amount = campaign->day,
               .total = sortie_campaign_get_duration (campaign)->days);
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

static SortieReason
check_draw (const SortieCampaign *campaign)
{
  if (campaign->target_deck.n_cards + campaign->target_discards.n_cards == 0)
    return SORTIE_REASON_DECK_EMPTY;

  return campaign->n_targets == SORTIE_MAX_TARGETS ? SORTIE_REASON_TABLE_FULL : SORTIE_REASON_NONE;
}

static void
offer_targets (const SortieCampaign *campaign, SortieQuestion *question)
{
  int n_free = sortie_campaign_get_quota (campaign) - campaign->n_drawn;
  int price = sortie_zero_get_price (campaign, &sortie_zero_get_charts (campaign)->recon_priority);
  SortieReason draw = check_draw (campaign);
  SortieReason priority = draw;

  if (draw == SORTIE_REASON_NONE)
    {
      draw = n_free > 0 ? SORTIE_REASON_NONE : SORTIE_REASON_QUOTA_DRAWN;
      priority =
          n_free > 0 ? SORTIE_REASON_QUOTA_NOT_DRAWN : sortie_ledger_check_price (campaign, price);
    }

  question->amount = MAX (n_free, 0);

  SORTIE_EACH_TARGET (target, campaign)
    SORTIE_OFFER (question, SORTIE_VERB_FLY, sortie_ref_card (target->card));

  SORTIE_OFFER (question, SORTIE_VERB_DRAW, .refusal = draw);
  SORTIE_OFFER (question, SORTIE_VERB_RECON_PRIORITY, .amount = price, .refusal = priority);
  SORTIE_OFFER (question, SORTIE_VERB_DOWN_TIME);
}

static SortieTarget *
draw_target (SortieCampaign *campaign, SortieTable *table)
{
  if (campaign->target_deck.n_cards == 0)
    sortie_bag_pour (&campaign->target_deck, &campaign->target_discards);

  const SortieTargetCard *card = sortie_table_draw (table, &campaign->target_deck);
  SortieTarget *target = campaign->targets[campaign->n_targets++];

  target->card = card;
  campaign->n_drawn++;
  SORTIE_TELL (table, SORTIE_EVENT_TARGET_DRAWN, sortie_ref_card (card));

  return target;
}

static void
choose (SortieTarget *target, SortieOrder order, SortieTable *table)
{
  target->order = order;
  SORTIE_TELL (table, SORTIE_EVENT_TARGET_CHOSEN, sortie_ref_card (target->card),
               sortie_ref_word (&sortie_orders, order));
}

/* An Improvement stays on the table until it is destroyed. */
static void
discard_unchosen (SortieCampaign *campaign)
{
  for (int i = campaign->n_targets - 1; i >= 0; i--)
    {
      const SortieTarget *target = campaign->targets[i];

      if (target->order != SORTIE_ORDER_NONE
          || sortie_target_card_has_trait (target->card, SORTIE_TARGET_TRAIT_IMPROVEMENT))
        continue;

      sortie_bag_add (&campaign->target_discards, target->card);
      sortie_campaign_remove_target (campaign, target);
    }
}

void
sortie_zero_rest_grounded (SortieCampaign *campaign, SortieTable *table)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot) && !pilot->flew_today)
      sortie_ledger_add_stress (pilot, -(sortie_pilot_get_cool (pilot) + DAY_OFF_RECOVERY),
                                SORTIE_CAUSE (DAY_OFF), table);
}

static void
take_down_time (SortieCampaign *campaign, SortieTable *table)
{
  discard_unchosen (campaign);
  SORTIE_TELL (table, SORTIE_EVENT_DOWN_TIME);
  sortie_ledger_move_track (campaign, SORTIE_TRACK_RECON, -1, SORTIE_CAUSE (DOWN_TIME), table);
  sortie_ledger_move_track (campaign, SORTIE_TRACK_INTEL, -1, SORTIE_CAUSE (DOWN_TIME), table);
  sortie_zero_rest_grounded (campaign, table);
}

void
sortie_zero_step_choose_target (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  offer_targets (campaign,
                 sortie_table_pose (table, SORTIE_QUESTION_TARGET, SORTIE_NOTHING, SORTIE_NOTHING));

  SortieAction action = sortie_table_ask (table);
  SortieTarget *target = sortie_campaign_find_target (campaign, action.subject);

  if (action.verb == SORTIE_VERB_DOWN_TIME)
    {
      take_down_time (campaign, table);
      return;
    }

  if (action.verb != SORTIE_VERB_FLY)
    {
      sortie_ledger_add_stock (campaign, SORTIE_STOCK_SO, -action.amount,
                               SORTIE_CAUSE (RECON_PRIORITY), table);
      target = draw_target (campaign, table);

      /* A Scramble leaves no choice. */
      if (!sortie_target_card_has_trait (target->card, SORTIE_TARGET_TRAIT_SCRAMBLE))
        {
          sortie_game_repeat (game, step);
          return;
        }
    }

  choose (target, SORTIE_ORDER_PRIMARY, table);
  sortie_game_queue_about (game, SORTIE_STEP_CHOOSE_SECONDARY, sortie_ref_card (target->card),
                           SORTIE_NOTHING, 0);
}

void
sortie_zero_step_choose_secondary (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_SECONDARY, step->subject, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DECLINE);

  SORTIE_EACH_TARGET (target, campaign)
    if (target->order == SORTIE_ORDER_NONE
        && sortie_target_card_has_trait (target->card, SORTIE_TARGET_TRAIT_SECONDARY))
      SORTIE_OFFER (question, SORTIE_VERB_FLY, sortie_ref_card (target->card));

  SortieAction action = sortie_table_ask (table);

  sortie_game_queue_about (game, SORTIE_STEP_MISSION, step->subject, SORTIE_NOTHING, 0);

  if (action.verb == SORTIE_VERB_FLY)
    {
      choose (sortie_campaign_find_target (campaign, action.subject), SORTIE_ORDER_SECONDARY,
              table);
      sortie_game_queue_about (game, SORTIE_STEP_MISSION, action.subject, SORTIE_NOTHING, 0);
    }

  discard_unchosen (campaign);
}

void
sortie_zero_end_campaign (SortieCampaign *campaign, SortieGrade grade, SortieTable *table)
{
  campaign->phase = SORTIE_PHASE_OVER;
  sortie_game_end (campaign->game, grade);
  SORTIE_TELL (table, SORTIE_EVENT_CAMPAIGN_ENDED, campaign->game->result, .total = campaign->vp);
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
  sortie_zero_end_campaign (
      campaign, sortie_duration_grade (sortie_campaign_get_duration (campaign), campaign->vp),
      table);
}
