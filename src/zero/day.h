/* The day: drawing and choosing targets, down time, and the end of the campaign. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Whoever did not fly today recovers. */
void sortie_zero_rest_grounded (SortieCampaign *campaign, SortieTable *table);

void sortie_zero_end_campaign (SortieCampaign *campaign, SortieGrade grade, SortieTable *table);

G_END_DECLS
