/* How a day begins and ends. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

void sortie_zero_offer_recon_priority (const SortieCampaign *campaign,
                                       SortieReason refusal,
                                       SortieQuestion *question);

G_END_DECLS
