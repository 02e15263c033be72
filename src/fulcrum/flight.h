#pragma once

#include "leader/flight.h"

G_BEGIN_DECLS

/* Whether a controller or jammer who is on call can join the flight. */
SortieReason sortie_fulcrum_check_support (const SortiePilot *pilot);

G_END_DECLS
