#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_BRIEFING (sortie_briefing_get_type ())

/**
 * SortieBriefing:
 *
 * The mission's target and the enemies known to guard it, for choosing and arming a flight.
 */
G_DECLARE_FINAL_TYPE (SortieBriefing, sortie_briefing, SORTIE, BRIEFING, GtkBox)

GtkWidget *sortie_briefing_new (SortieSession *session);

G_END_DECLS
