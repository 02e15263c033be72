/* Attacks with weapon counters. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Offers `bomb` on @site (NULL for the target) if the pilot has weapons at all: as legal if one of
 * them can be used and @action has no refusal yet. @action brings its amount and refusal. */
void sortie_zero_offer_bombing (const SortiePilot *pilot,
                                const SortieEnemy *site,
                                SortieAction action,
                                SortieQuestion *question);

/* Lets the player choose the weapons, spends them, and returns their hits. They are applied unless
 * the salvo only @suppresses. */
int sortie_zero_release_salvo (SortiePilot *pilot,
                               SortieEnemy *site,
                               gboolean suppresses,
                               SortieTable *table);

G_END_DECLS
