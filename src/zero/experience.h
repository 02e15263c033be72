/* Experience, promotion and aces. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

#define SORTIE_ACE_VICTORIES 5

int sortie_zero_count_living_aces (const SortieCampaign *campaign);

G_END_DECLS
