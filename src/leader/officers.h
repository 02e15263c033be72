/* Appointments, and the awareness that a flight leader or controller shares. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Whether somebody has awareness to share with anyone. */
gboolean sortie_flight_has_lender (const SortieCampaign *campaign);

/* Whether his own awareness or another's can pay for an extra attack. */
gboolean sortie_pilot_has_lender (const SortiePilot *pilot);

/* Asks whose does, if there is a choice. */
void sortie_pay_awareness (SortiePilot *pilot, SortieTable *table);

G_END_DECLS
