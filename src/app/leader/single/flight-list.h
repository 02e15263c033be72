#pragma once

#include <gtk/gtk.h>

#include "app/leader/single/single-mission.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_FLIGHT_LIST (sortie_flight_list_get_type ())

/**
 * SortieFlightList:
 *
 * The flight of a single mission: an aircraft, a pilot and a rank in each row.
 *
 * Signals:
 * - `changed ()`: the player has changed the flight.
 */
G_DECLARE_FINAL_TYPE (SortieFlightList, sortie_flight_list, SORTIE, FLIGHT_LIST, GtkBox)

/* It edits @mission in place. */
GtkWidget *sortie_flight_list_new (SortieSingleMission *mission);

/* For when somebody else has changed the flight. */
void sortie_flight_list_refresh (SortieFlightList *self);

G_END_DECLS
