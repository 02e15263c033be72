/* Who can fly today. */
#pragma once

#include "leader/campaign.h"

G_BEGIN_DECLS

/* A set of pilots, by their places in the squadron. */
typedef guint32 SortiePilotSet;

/* The pilots who could be assigned to a mission now. */
SortiePilotSet sortie_find_fit_pilots (const SortieCampaign *campaign);

/* What it costs, in victory points, if one more mission leaves him a worse pilot tomorrow. */
double sortie_cost_of_wear (const SortiePilot *pilot, int mission_stress);

G_END_DECLS
