#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PILOT_DESK (sortie_pilot_desk_get_type ())

/**
 * SortiePilotDesk:
 *
 * The selected pilot: his story, and the weapons, skills and orders that he can be given now.
 */
G_DECLARE_FINAL_TYPE (SortiePilotDesk, sortie_pilot_desk, SORTIE, PILOT_DESK, SortieColumn)

GtkWidget *sortie_pilot_desk_new (SortieSession *session);

/* Shows the armory with all its weapons, until its next refresh. */
void sortie_pilot_desk_rehearse (GtkWidget *desk);

G_END_DECLS
