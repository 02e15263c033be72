#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_INCIDENT (sortie_incident_get_type ())

/**
 * SortieIncident:
 *
 * A card over the tactical display for the choices that are not made on it: weapons or jamming
 * against an event's attacks, and cover for a rescue. It hides while there is none.
 */
G_DECLARE_FINAL_TYPE (SortieIncident, sortie_incident, SORTIE, INCIDENT, AdwBin)

GtkWidget *sortie_incident_new (SortieSession *session);

G_END_DECLS
