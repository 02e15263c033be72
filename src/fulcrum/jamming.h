/* Radio-electronic combat. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Lets the player switch on techniques against the attacks of the card @event, or for the turns
 * over the target if that is nothing. */
void sortie_fulcrum_offer_jamming (SortieCampaign *campaign, SortieRef event, SortieTable *table);

void sortie_fulcrum_end_jamming (SortieCampaign *campaign);

/* Each technique can be switched off by itself, and for good. */
void sortie_fulcrum_offer_switches (const SortiePilot *pilot, SortieQuestion *question);
void sortie_fulcrum_switch_off (SortieCampaign *campaign,
                                const SortieAction *action,
                                SortieTable *table);

G_END_DECLS
