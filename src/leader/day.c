#include "leader/day.h"

#include "leader/duel.h"

#define DAY_OFF_RECOVERY 2

static void
dawn (SortieCampaign *campaign)
{
  campaign->phase = SORTIE_PHASE_TARGETS;
  campaign->day++;
  campaign->n_drawn = 0;
  campaign->choosing = sortie_campaign_is_duel (campaign);

  SORTIE_EACH_PILOT (pilot, campaign)
    pilot->flew_today = pilot->grounded = FALSE;
}

void
sortie_day_begin (SortieCampaign *campaign, SortieTable *table)
{
  dawn (campaign);

  if (sortie_campaign_is_duel (campaign))
    dawn (campaign->other);

  SORTIE_TELL (table, SORTIE_EVENT_DAY_BEGAN, .amount = campaign->day,
               .total = sortie_campaign_get_duration (campaign)->days);
}

SortieQuestion *
sortie_day_pose_rest (const SortieCampaign *campaign, gboolean may_buy, SortieTable *table)
{
  int price = sortie_campaign_get_price (campaign, &sortie_campaign_get_charts (campaign)->rest);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_REST, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);
  if (may_buy)
    SORTIE_OFFER (question, SORTIE_VERB_REST, .amount = price,
                  .refusal = sortie_ledger_check_price (campaign, price));

  return question;
}

void
sortie_day_grade_campaign (SortieCampaign *campaign, SortieTable *table)
{
  sortie_ledger_end_campaign (
      campaign, sortie_duration_grade (sortie_campaign_get_duration (campaign), campaign->vp),
      table);
}

gconstpointer
sortie_draw_from_deck (SortieBag *deck, SortieBag *discards, SortieTable *table)
{
  if (deck->n_cards == 0)
    sortie_bag_pour (deck, discards);

  return sortie_table_draw (table, deck);
}

gboolean
sortie_squadron_is_stressed (const SortieCampaign *campaign)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot) && pilot->stress > 0)
      return TRUE;

  return FALSE;
}

static SortieReason
check_draw (const SortieCampaign *campaign)
{
  if (campaign->target_deck.n_cards + campaign->target_discards.n_cards == 0)
    return SORTIE_REASON_DECK_EMPTY;

  return campaign->n_targets == SORTIE_MAX_TARGETS ? SORTIE_REASON_TABLE_FULL : SORTIE_REASON_NONE;
}

static SortieTarget *
draw_target (SortieCampaign *campaign, SortieTable *table)
{
  const SortieTargetCard *card =
      sortie_draw_from_deck (&campaign->target_deck, &campaign->target_discards, table);
  SortieTarget *target = campaign->targets[campaign->n_targets++];

  target->card = card;
  campaign->n_drawn++;
  SORTIE_TELL (table, SORTIE_EVENT_TARGET_DRAWN, sortie_ref_card (card),
               campaign->choosing ? sortie_side_ref (campaign->side) : SORTIE_NOTHING);

  return target;
}

static void
choose (SortieTarget *target, SortieOrder order, SortieTable *table)
{
  target->order = order;

  if (!sortie_campaign_of (table->game)->choosing)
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

      sortie_bag_add (sortie_campaign_get_rules (campaign)->discards_targets
                          ? &campaign->target_discards
                          : &campaign->target_deck,
                      target->card);
      sortie_campaign_remove_target (campaign, target);
    }
}

void
sortie_rest_grounded (SortieCampaign *campaign, SortieTable *table)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot) && !pilot->flew_today)
      sortie_ledger_add_stress (pilot, -(sortie_pilot_get_cool (pilot) + DAY_OFF_RECOVERY),
                                SORTIE_CAUSE (DAY_OFF), table);
}

void
sortie_step_choose_secondary (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieTarget *secondary = sortie_campaign_find_order (campaign, SORTIE_ORDER_SECONDARY);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_SECONDARY, step->subject, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DECLINE);

  SORTIE_EACH_TARGET (target, campaign)
    if (secondary == NULL && target->order == SORTIE_ORDER_NONE
        && sortie_target_card_has_trait (target->card, SORTIE_TARGET_TRAIT_SECONDARY))
      SORTIE_OFFER (question, SORTIE_VERB_FLY, sortie_ref_card (target->card));

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_FLY)
    {
      secondary = sortie_campaign_find_target (campaign, action.subject);
      choose (secondary, SORTIE_ORDER_SECONDARY, table);
    }

  if (campaign->choosing)
    return;

  sortie_game_queue_about (game, SORTIE_STEP_MISSION, step->subject, SORTIE_NOTHING, 0);

  if (secondary != NULL)
    sortie_game_queue_about (game, SORTIE_STEP_MISSION, sortie_ref_card (secondary->card),
                             SORTIE_NOTHING, 0);

  discard_unchosen (campaign);
}

static void
take_down_time (SortieCampaign *campaign, SortieTable *table)
{
  const SortieLeaderRules *rules = sortie_campaign_get_rules (campaign);

  discard_unchosen (campaign);
  SORTIE_TELL (table, SORTIE_EVENT_DOWN_TIME);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    sortie_ledger_move_track (campaign, track, rules->down_time[track], SORTIE_CAUSE (DOWN_TIME),
                              table);

  if (rules->take_down_time != NULL)
    rules->take_down_time (campaign, table);
}

void
sortie_day_reveal_orders (SortieCampaign *campaign, SortieTable *table)
{
  campaign->choosing = FALSE;

  if (sortie_campaign_find_order (campaign, SORTIE_ORDER_PRIMARY) == NULL)
    {
      take_down_time (campaign, table);
      return;
    }

  discard_unchosen (campaign);

  for (SortieOrder order = SORTIE_ORDER_PRIMARY; order <= SORTIE_ORDER_SECONDARY; order++)
    if (sortie_campaign_find_order (campaign, order) != NULL)
      choose (sortie_campaign_find_order (campaign, order), order, table);
}

/* Interceptors that have been scrambled may go on drawing, for a secondary mission. */
static void
offer_targets (const SortieCampaign *campaign, SortieQuestion *question)
{
  const SortieLeaderRules *rules = sortie_campaign_get_rules (campaign);
  const SortieTarget *scramble = sortie_campaign_find_order (campaign, SORTIE_ORDER_PRIMARY);
  SortieReason otherwise = scramble != NULL ? SORTIE_REASON_SCRAMBLED : SORTIE_REASON_NONE;
  SortieReason draw = check_draw (campaign);
  int n_free = sortie_campaign_get_quota (campaign) - campaign->n_drawn;

  question->amount = MAX (n_free, 0);

  SORTIE_EACH_TARGET (target, campaign)
    SORTIE_OFFER (question, SORTIE_VERB_FLY, sortie_ref_card (target->card),
                  .refusal = target == scramble ? SORTIE_REASON_NONE : otherwise);

  SORTIE_OFFER (question, SORTIE_VERB_DRAW,
                .refusal =
                    draw == SORTIE_REASON_NONE && n_free <= 0 ? SORTIE_REASON_QUOTA_DRAWN : draw);

  if (rules->offer_extra_draw != NULL)
    rules->offer_extra_draw (campaign, draw, question);

  SORTIE_OFFER (question, SORTIE_VERB_DOWN_TIME, .refusal = otherwise);
}

/* Returns whether the player has more to choose. A Scramble leaves him no choice. */
static gboolean
draw_and_go_on (SortieCampaign *campaign, SortieTable *table)
{
  gboolean scrambled = sortie_campaign_find_order (campaign, SORTIE_ORDER_PRIMARY) != NULL;
  SortieTarget *target = draw_target (campaign, table);

  if (!sortie_target_card_has_trait (target->card, SORTIE_TARGET_TRAIT_SCRAMBLE))
    return TRUE;

  choose (target, scrambled ? SORTIE_ORDER_SECONDARY : SORTIE_ORDER_PRIMARY, table);

  return sortie_campaign_get_sheet (campaign)->interceptor && !scrambled;
}

void
sortie_step_choose_target (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  offer_targets (campaign,
                 sortie_table_pose (table, SORTIE_QUESTION_TARGET, SORTIE_NOTHING, SORTIE_NOTHING));

  SortieAction action = sortie_table_ask (table);
  SortieTarget *target = sortie_campaign_find_target (campaign, action.subject);

  if (action.verb == SORTIE_VERB_DOWN_TIME)
    {
      if (!campaign->choosing)
        take_down_time (campaign, table);

      return;
    }

  sortie_ledger_add_stock (campaign, SORTIE_STOCK_SO, -action.amount, SORTIE_CAUSE (RECON_PRIORITY),
                           table);

  if (target == NULL && draw_and_go_on (campaign, table))
    {
      sortie_game_repeat (game, step);
      return;
    }

  if (target != NULL && target->order == SORTIE_ORDER_NONE)
    choose (target, SORTIE_ORDER_PRIMARY, table);

  sortie_game_queue_about (
      game, SORTIE_STEP_CHOOSE_SECONDARY,
      sortie_ref_card (sortie_campaign_find_order (campaign, SORTIE_ORDER_PRIMARY)->card),
      SORTIE_NOTHING, 0);
}
