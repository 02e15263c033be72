#pragma once

#include "app/leader/pilot-view.h"
#include "app/rack.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PILOT_PLACE (sortie_pilot_place_get_type ())

/**
 * SortiePilotPlace:
 *
 * A pilot's card on the roster, where it can be picked, dragged, armed and sent away.
 */
G_DECLARE_FINAL_TYPE (SortiePilotPlace, sortie_pilot_place, SORTIE, PILOT_PLACE, GtkWidget)

/* Keeps or adds the place of @pilot. */
void sortie_rack_put_pilot (SortieRack *rack,
                            SortieSession *session,
                            SortiePilot *pilot,
                            SortiePilotViewMode mode);

G_END_DECLS
