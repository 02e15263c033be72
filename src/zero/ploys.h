/* The options that two players buy for one mission. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Queues the attacker's purchases, and then the defender's. */
void sortie_zero_queue_ploys (SortieGame *game);

gboolean sortie_ploy_is_defenders (SortiePloy ploy);

G_END_DECLS
