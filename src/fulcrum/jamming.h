/* Radio-electronic combat. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Lets the player switch on techniques against the attacks of the card @event, or for the turns
 * over the target if that is nothing. */
void sortie_fulcrum_offer_jamming (SortieCampaign *campaign, SortieRef event, SortieTable *table);

void sortie_fulcrum_end_jamming (SortieCampaign *campaign);

G_END_DECLS
