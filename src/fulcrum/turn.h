/* Arriving over the target, and leaving it. */
#pragma once

#include "fulcrum/steps.h"

G_BEGIN_DECLS

/* Queues the steps over the target. They lead on to HOME_BOUND, which must be pending already. */
void sortie_fulcrum_open_combat (SortieCampaign *campaign, SortieTable *table);

/* Skips to the way home. Nuclear bombs on their way down still go off, behind the flight. */
void sortie_fulcrum_leave (SortieCampaign *campaign, SortieTable *table);

/* Follows whatever may have harmed an aircraft. If none is left, it leaves and returns TRUE. */
gboolean sortie_fulcrum_take_stock (SortieCampaign *campaign, SortieTable *table);

G_END_DECLS
