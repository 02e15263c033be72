/* Drawing events, and carrying out what a card says. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Queues a step for each deed at @list on @card. */
void
sortie_zero_queue_deeds (SortieCampaign *campaign, const SortieCard *card, SortieEffectList list);

G_END_DECLS
