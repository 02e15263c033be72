/* The commanding officer, the Zampolit and the flight leader. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Queues the step that fills @office, if it is vacant by then and anyone can hold it. */
void sortie_fulcrum_queue_appointment (SortieGame *game, SortieOffice office);

G_END_DECLS
