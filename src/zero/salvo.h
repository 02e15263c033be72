/* Attacks with weapon counters. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Lets the player choose the weapons, spends them, and returns their hits. They are applied unless
 * the salvo only @suppresses. */
int sortie_zero_release_salvo (SortiePilot *pilot,
                               SortieEnemy *site,
                               gboolean suppresses,
                               SortieTable *table);

G_END_DECLS
