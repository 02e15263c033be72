#pragma once

#include "app/rack.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

/* Puts into @rack what holds over the target without being on a card: the order and tactic of an
 * interception, jamming, assets, and nuclear effects. */
void sortie_rack_put_situation (SortieRack *rack, const SortieCampaign *campaign);

G_END_DECLS
