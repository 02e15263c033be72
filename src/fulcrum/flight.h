#pragma once

#include "leader/flight.h"

G_BEGIN_DECLS

/* Whether a controller or jammer who is on call can join the flight. */
SortieReason sortie_fulcrum_check_support (const SortiePilot *pilot);

/* Whether @asset can be hired. @has_flight says whether any aircraft can fly the mission. */
SortieReason sortie_fulcrum_check_hire (const SortieCampaign *campaign,
                                        const SortieAsset *asset,
                                        gboolean has_flight);

G_END_DECLS
