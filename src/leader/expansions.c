#include "leader/expansions.h"

#include "leader/duel.h"
#include "leader/ledger.h"
#include "leader/setup.h"

guint
sortie_pilot_card_get_options (const SortiePilotCard *card)
{
  if (sortie_pilot_card_is_ace (card))
    return 1U << SORTIE_OPTION_ACES;

  return sortie_pilot_card_is_trainee (card) ? 1U << SORTIE_OPTION_TRAINEES : 0;
}

gboolean
sortie_pilot_card_fits_place (const SortieCampaign *campaign,
                              const SortiePilotCard *card,
                              SortieRank rank)
{
  if (sortie_pilot_card_is_ace (card))
    return rank == SORTIE_RANK_AVERAGE
           && sortie_game_has_option (campaign->game, SORTIE_OPTION_ACES);

  return !sortie_pilot_card_is_trainee (card)
         || sortie_game_has_option (campaign->game, SORTIE_OPTION_TRAINEES);
}

gboolean
sortie_squadron_can_share (const SortieSquadron *squadron, SortieRank rank)
{
  int n_alone = 0;

  for (int i = 0; i < squadron->n_pilots; i++)
    {
      const SortiePilot *pilot = squadron->pilots[i];

      if (pilot->first_rank == rank && sortie_pilot_card_is_trainee (pilot->card))
        n_alone += pilot->shares_place ? -1 : 1;
    }

  return n_alone > 0 && squadron->n_pilots < SORTIE_MAX_PILOTS;
}

int
sortie_place_get_price (const SortieCampaign *campaign,
                        const SortiePilotCard *card,
                        gboolean shared)
{
  int price = sortie_pilot_card_get_price (campaign, card);

  if (!sortie_pilot_card_is_trainee (card))
    return price;

  int bonus =
      sortie_campaign_get_price (campaign, &sortie_campaign_get_charts (campaign)->trainee_bonus);

  /* The second trainee costs what the first one paid. */
  return shared ? price + bonus : price - bonus;
}

/* The second trainee whose sharing ends if @leaving goes, or NULL. */
static SortiePilot *
find_sharer (const SortiePilot *leaving)
{
  SortiePilot *sharer = NULL;

  if (sortie_pilot_card_is_trainee (leaving->card))
    SORTIE_EACH_PILOT (pilot, leaving->campaign)
      if (pilot->shares_place && pilot->first_rank == leaving->first_rank && sharer != leaving)
        sharer = pilot;

  return sharer;
}

gboolean
sortie_place_is_shared (const SortiePilot *pilot)
{
  return find_sharer (pilot) != NULL;
}

void
sortie_place_vacate (SortiePilot *pilot)
{
  SortiePilot *sharer = find_sharer (pilot);

  if (sharer != NULL)
    sharer->shares_place = FALSE;

  sortie_squadron_remove (pilot->campaign->squadron, pilot);
}

static void
offer_exchanges (const SortiePilot *pilot, const SortieBag *aces, SortieQuestion *question)
{
  const SortieCampaign *campaign = pilot->campaign;

  for (int i = 0; i < aces->n_cards; i++)
    {
      const SortiePilotCard *ace = (const SortiePilotCard *)aces->cards[i];
      int price = sortie_pilot_card_get_price (campaign, ace)
                  - sortie_pilot_card_get_price (campaign, pilot->card);

      if (ace->aircraft == pilot->card->aircraft)
        SORTIE_OFFER (question, SORTIE_VERB_EXCHANGE, sortie_ref_card (ace),
                      sortie_pilot_ref (pilot), .amount = price,
                      .refusal = sortie_ledger_check_price (campaign, price));
    }
}

void
sortie_exchange_aces (SortieCampaign *campaign, SortieTable *table)
{
  while (sortie_game_has_option (campaign->game, SORTIE_OPTION_ACES))
    {
      SortieQuestion *question =
          sortie_table_pose (table, SORTIE_QUESTION_EXCHANGE, SORTIE_NOTHING, SORTIE_NOTHING);
      SortieBag aces;

      sortie_gather_free_aces (campaign, &aces);
      SORTIE_OFFER (question, SORTIE_VERB_DONE);

      SORTIE_EACH_PILOT (pilot, campaign)
        if (pilot->rank == SORTIE_RANK_AVERAGE)
          offer_exchanges (pilot, &aces, question);

      SortieAction action = sortie_table_ask (table);

      if (action.verb == SORTIE_VERB_DONE)
        return;

      campaign->so -= action.amount;
      sortie_place_vacate (sortie_campaign_find_pilot (campaign, action.object));
      sortie_squadron_add (campaign->squadron,
                           sortie_ref_get_card (action.subject, &sortie_pilot_cards),
                           SORTIE_RANK_AVERAGE);
    }
}

gboolean
sortie_campaign_has_ace_card (const SortieCampaign *campaign)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_card_is_ace (pilot->card))
      return TRUE;

  return FALSE;
}

int
sortie_count_ace_events (const SortieContent *content)
{
  SortieCardList events = sortie_content_list (content, &sortie_event_cards);
  int count = 0;

  for (int i = 0; i < events.n_cards; i++)
    count += ((const SortieEventCard *)events.cards[i])->needs_ace;

  return count;
}

void
sortie_add_ace_events (SortieCampaign *campaign)
{
  SortieCardList events = sortie_content_list (campaign->game->content, &sortie_event_cards);

  for (int i = 0; i < events.n_cards; i++)
    if (((const SortieEventCard *)events.cards[i])->needs_ace
        && sortie_campaign_has_card (campaign, events.cards[i])
        && sortie_campaign_has_ace_card (campaign)
        && !sortie_cards_contain (campaign->event_deck.cards, campaign->event_deck.n_cards,
                                  events.cards[i])
        && !sortie_cards_contain (campaign->event_discards.cards, campaign->event_discards.n_cards,
                                  events.cards[i]))
      sortie_bag_add (&campaign->event_deck, events.cards[i]);
}
