/* The cards that tell how the day stands. Each adds nothing where it does not apply. */
#pragma once

#include "app/leader/choice.h"

G_BEGIN_DECLS

/* The threat condition and the order of an interceptor campaign. */
void sortie_rack_put_alert (SortieRack *rack, const SortieCampaign *campaign);

/* The Zampolit's card: the one that is asked about, or the one in force today. */
void sortie_rack_put_zampolit (SortieRack *rack, SortieSession *session);

/* What has changed since the last mission, up to the next morning. */
void sortie_rack_put_day_summary (SortieRack *rack, SortieSession *session);

G_END_DECLS
