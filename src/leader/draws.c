#include "leader/draws.h"

#include "leader/duel.h"

const SortieKind *
sortie_draw_get_face_kind (const SortieCall *call)
{
  return call->purpose.face != NULL ? call->purpose.face : call->bag.cards[0]->term.kind;
}

SortieBag *
sortie_draw_find_bag (SortieCampaign *campaign, const SortieCard *card)
{
  const SortieKind *kind = card->term.kind;

  if (kind == &sortie_counter_cards)
    return ((const SortieCounterCard *)card)->naval ? &campaign->naval_cup : &campaign->cup;
  if (kind == &sortie_target_cards)
    return &campaign->target_deck;
  if (kind == &sortie_event_cards)
    return &campaign->event_deck;

  return kind == &sortie_zampolit_cards ? &campaign->zampolit_deck : NULL;
}

SortieBag *
sortie_draw_find_discards (SortieCampaign *campaign, const SortieCard *card)
{
  const SortieKind *kind = card->term.kind;

  if (kind == &sortie_target_cards)
    return &campaign->target_discards;
  if (kind == &sortie_event_cards)
    return &campaign->event_discards;

  return kind == &sortie_zampolit_cards ? &campaign->zampolit_discards : NULL;
}

static gboolean
holds (const SortieBag *bag, const SortieCard *card)
{
  return bag != NULL && sortie_cards_contain (bag->cards, bag->n_cards, card);
}

static SortieWhereabouts
locate (SortieCampaign *campaign, const SortieCall *call, const SortieCard *card)
{
  if (holds (&call->bag, card))
    return SORTIE_WHEREABOUTS_IN_BAG;
  if (holds (sortie_draw_find_discards (campaign, card), card))
    return SORTIE_WHEREABOUTS_DISCARDED;
  if (holds (&campaign->destroyed_targets, card))
    return SORTIE_WHEREABOUTS_DESTROYED;
  if (card->term.kind == &sortie_target_cards)
    return SORTIE_WHEREABOUTS_ON_TABLE;
  if (card->term.kind == &sortie_pilot_cards)
    return SORTIE_WHEREABOUTS_IN_SQUADRON;

  return sortie_draw_find_bag (campaign, card)
                 != sortie_draw_find_bag (campaign, call->bag.cards[0])
             ? SORTIE_WHEREABOUTS_OTHER_CUP
             : SORTIE_WHEREABOUTS_DRAWN;
}

/* Sites and pilots are drawn from a cup that only some of them ever go into. */
static gboolean
belongs (const SortieCampaign *campaign, const SortieCall *call, const SortieCard *card)
{
  if (holds (&call->bag, card))
    return TRUE;
  if (card->term.kind == &sortie_site_cards)
    return ((const SortieSiteCard *)card)->special != SORTIE_SPECIAL_NONE;

  return card->term.kind != &sortie_pilot_cards
         || sortie_campaign_find_pilot (campaign, sortie_ref_card (card)) != NULL;
}

static SortieDrawChoice
make_choice (SortieCampaign *campaign, const SortieCall *call, const SortieCard *card)
{
  const SortieCounterCard *counter = (const SortieCounterCard *)card;
  SortieDrawChoice choice = {
    .card = card,
    .face = card,
    .copies = sortie_cards_count (call->bag.cards, call->bag.n_cards, card),
    .whereabouts = locate (campaign, call, card),
  };

  if (call->purpose.face == &sortie_bandit_cards)
    choice.face = (const SortieCard *)counter->bandit;

  if (call->purpose.face == &sortie_site_cards)
    {
      choice.face = (const SortieCard *)counter->site;
      choice.indicator = counter->site == NULL && counter->indicator;
    }

  return choice;
}

/* Of counters that look alike, the most plentiful is taken, so that the other side's faces stay in
 * the cup for as long as they can. */
static void
add_choice (GArray *choices, const SortieCall *call, SortieDrawChoice choice)
{
  for (guint i = 0; i < choices->len; i++)
    {
      SortieDrawChoice *alike = &g_array_index (choices, SortieDrawChoice, i);

      if (alike->face != choice.face || alike->indicator != choice.indicator)
        continue;

      if (choice.copies > sortie_cards_count (call->bag.cards, call->bag.n_cards, alike->card)
          || alike->whereabouts == SORTIE_WHEREABOUTS_OTHER_CUP)
        {
          alike->card = choice.card;
          alike->whereabouts = choice.whereabouts;
        }

      alike->copies += choice.copies;
      return;
    }

  g_array_append_val (choices, choice);
}

GArray *
sortie_draw_list_choices (const SortieGame *game, const SortieCall *call)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieCardList cards = sortie_content_list (game->content, call->bag.cards[0]->term.kind);
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (SortieDrawChoice));

  for (int i = 0; i < cards.n_cards; i++)
    if (belongs (campaign, call, cards.cards[i])
        && sortie_campaign_has_card (campaign, cards.cards[i]))
      add_choice (choices, call, make_choice (campaign, call, cards.cards[i]));

  return choices;
}

const SortieDrawChoice *
sortie_draw_find_choice (const GArray *choices, const char *id)
{
  for (guint i = 0; i < choices->len; i++)
    {
      const SortieDrawChoice *choice = &g_array_index (choices, SortieDrawChoice, i);

      if (choice->face != NULL && g_str_equal (choice->face->term.id, id))
        return choice;
    }

  return NULL;
}
