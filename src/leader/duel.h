/* Two squadrons in one game. sortie_campaign_of() is always the side that is acting, so every rule
 * runs unchanged for either; a turnover exchanges the states of the two sets of pieces. */
#pragma once

#include "leader/ledger.h"

G_BEGIN_DECLS

static inline gboolean
sortie_campaign_is_duel (const SortieCampaign *campaign)
{
  const SortieSheet *scenario = (const SortieSheet *)campaign->game->scenario;

  return campaign->other != NULL && scenario != NULL && scenario->opponent != NULL;
}

/* The campaign of @side, acting or waiting. The piece changes sides at the next turnover. */
static inline SortieCampaign *
sortie_duel_get_campaign (const SortieGame *game, SortieSide side)
{
  SortieCampaign *acting = sortie_campaign_of (game);

  return acting->side == side ? acting : acting->other;
}

/* Whether a card of the game's content is one that this side can recruit, buy or draw. */
gboolean sortie_campaign_has_card (const SortieCampaign *campaign, gconstpointer card);

/* Pilots who are dead or missing. */
int sortie_campaign_count_losses (const SortieCampaign *campaign);

/* Starts a question for the side that is waiting. */
SortieQuestion *sortie_duel_pose_defender (SortieTable *table,
                                           SortieQuestionKind kind,
                                           SortieRef subject,
                                           SortieRef object);

/* Lets @side act, if it does not yet. Only between missions. */
void sortie_duel_turn_to (SortieGame *game, SortieSide side, SortieTable *table);

/* Changes the SO or VP of the side that is waiting. SO stop at 0. */
void sortie_duel_add_waiting_stock (
    SortieGame *game, SortieStock stock, int change, SortieRef cause, SortieTable *table);

/* Grades both sides, and ends the game. If @forfeited, the acting side has lost its campaign. */
void sortie_duel_end (SortieGame *game, gboolean forfeited, SortieTable *table);

G_END_DECLS
