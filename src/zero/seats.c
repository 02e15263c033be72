/* What each of two players knows: all but the other's draws and choice of targets. */
#include "zero/duel.h"

gboolean
sortie_zero_is_secret (const SortieGame *game, int question)
{
  return sortie_campaign_is_duel (sortie_campaign_of (game))
         && (question == SORTIE_QUESTION_TARGET || question == SORTIE_QUESTION_SECONDARY);
}

static gboolean
takes_part (const SortieGame *game, int seat)
{
  return seat == SORTIE_SIDE_JAPAN || sortie_campaign_is_duel (sortie_campaign_of (game));
}

static int
get_acting_seat (const SortieGame *game)
{
  return (int)sortie_campaign_of (game)->side;
}

/* In the sheet's order, so that the deck does not tell which cards have been out of it. */
static void
restack_targets (SortieCampaign *campaign)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieBag *destroyed = &campaign->destroyed_targets;

  campaign->target_deck = campaign->target_discards = (SortieBag){ .n_cards = 0 };

  for (int i = 0; i < sheet->n_zones; i++)
    for (int j = 0; j < sheet->zones[i].n_places; j++)
      {
        const SortieTargetCard *card = sheet->zones[i].places[j].target;

        if (sortie_campaign_find_target (campaign, sortie_ref_card (card)) == NULL
            && !sortie_cards_contain (destroyed->cards, destroyed->n_cards, card))
          sortie_bag_add (&campaign->target_deck, card);
      }
}

static void
hide_choice (SortieCampaign *campaign)
{
  SortieGame *game = campaign->game;

  for (; campaign->n_drawn > 0 && campaign->n_targets > 0; campaign->n_drawn--)
    sortie_campaign_remove_target (campaign, campaign->targets[campaign->n_targets - 1]);

  SORTIE_EACH_TARGET (target, campaign)
    target->order = SORTIE_ORDER_NONE;

  for (SortieStep *step = game->steps; step < game->steps + game->n_steps; step++)
    if (campaign == sortie_campaign_of (game)
        && sortie_ref_get_value (step->kind) == SORTIE_STEP_CHOOSE_SECONDARY)
      *step = (SortieStep){ sortie_ref_word (&sortie_steps, SORTIE_STEP_CHOOSE_TARGET) };
}

static void
hide (SortieGame *game, int seat)
{
  if (sortie_game_is_over (game) || seat >= SORTIE_N_SIDES)
    return;

  SortieCampaign *theirs = sortie_duel_get_campaign (game, seat)->other;

  if (theirs->choosing)
    hide_choice (theirs);

  restack_targets (theirs);
}

static gboolean
sees_event (const SortieGame *game, int seat, const SortieEvent *event)
{
  return sortie_game_is_over (game)
         || !sortie_ref_equal (event->kind,
                               sortie_ref_word (&sortie_events, SORTIE_EVENT_TARGET_DRAWN))
         || (seat < SORTIE_N_SIDES && sortie_ref_equal (event->object, sortie_side_ref (seat)));
}

static gboolean
hide_modifiers (const SortieGame *game, int seat, SortieRoll *roll)
{
  return FALSE;
}

const SortieSeatRules sortie_zero_seat_rules = {
  .takes_part = takes_part,
  .needs_privacy = sortie_zero_is_secret,
  .hide = hide,
  .sees_event = sees_event,
  .hide_modifiers = hide_modifiers,
  .get_acting_seat = get_acting_seat,
};
