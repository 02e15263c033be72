/* Sites, bandits and bombers: from the cups onto the display, and back. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_FACE_SITE,
  SORTIE_FACE_BANDIT,
} SortieFace;

void sortie_zero_place_sites (SortieCampaign *campaign, SortieTable *table);

/* Draws as many more counters as @effect of @card says, or has the player remove as many. */
void sortie_zero_adjust_defenses (SortieCampaign *campaign,
                                  SortieFace face,
                                  const SortieEffect *effect,
                                  const SortieCard *card,
                                  SortieRef cause,
                                  SortieTable *table);

/* @counter may be NULL. */
void sortie_zero_return_counter (SortieCampaign *campaign, const SortieCounterCard *counter);

G_END_DECLS
