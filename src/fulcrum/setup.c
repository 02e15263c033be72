/* The ground control crew, and what is bought for the squadron. */
#include "leader/setup.h"

#include "fulcrum/steps.h"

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
