/* The squadron drawn by lot, its ground control crew, and what is bought for them. */
#include "leader/setup.h"

#include "fulcrum/steps.h"

/* After so many squadrons that cannot be paid for, the player picks one himself. */
#define MAX_DRAFTS 50

static void
draw_squadron (SortieCampaign *campaign, SortieTable *table)
{
  const int *mix = sortie_campaign_get_mix (campaign);
  SortieBag cup;

  sortie_gather_free_pilots (campaign, NULL, &cup);

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    for (int i = 0; i < mix[rank]; i++)
      {
        const SortiePilotCard *card = sortie_table_draw (table, &cup);

        sortie_squadron_add (campaign->squadron, card, rank);
        campaign->so -= sortie_pilot_card_get_price (campaign, card);
      }
}

static void
disband (SortieCampaign *campaign)
{
  SortieSquadron *squadron = campaign->squadron;

  while (squadron->n_pilots > 0)
    sortie_squadron_remove (squadron, squadron->pilots[squadron->n_pilots - 1]);

  campaign->so = sortie_campaign_get_budget (campaign);
}

void
sortie_fulcrum_step_draft (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  disband (campaign);

  for (int i = 0; i < MAX_DRAFTS; i++)
    {
      draw_squadron (campaign, table);

      if (campaign->so >= 0)
        {
          sortie_setup_tell_squadron (campaign, table);
          return;
        }

      disband (campaign);
    }

  sortie_game_queue (game, SORTIE_STEP_SQUADRON);
}

void
sortie_fulcrum_step_controller (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCardList crews = sortie_content_list (game->content, &sortie_pilot_cards);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_CONTROLLER, SORTIE_NOTHING, SORTIE_NOTHING);

  for (int i = 0; i < crews.n_cards; i++)
    if (((const SortiePilotCard *)crews.cards[i])->aircraft->role == SORTIE_ROLE_GCI)
      SORTIE_OFFER (question, SORTIE_VERB_RECRUIT, sortie_ref_card (crews.cards[i]),
                    sortie_ref_word (&sortie_ranks, SORTIE_RANK_AVERAGE));

  SortieAction action = sortie_table_ask (table);

  sortie_recruit (sortie_campaign_of (game), &action, SORTIE_STANDING_READY, SORTIE_CAUSE (SET_UP),
                  table);
}

void
sortie_fulcrum_step_outfit (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  sortie_outfit_offer_refunds (campaign, sortie_outfit_pose (campaign, table));

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    {
      sortie_outfit_finish (campaign, table);
      return;
    }

  sortie_outfit_change (campaign, &action);
  sortie_game_repeat (game, step);
}
