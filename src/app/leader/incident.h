#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_INCIDENT (sortie_incident_get_type ())

/**
 * SortieIncident:
 *
 * A card over the tactical display with every weapon that the flight could spend against an event's
 * attack, or to cover a rescue. It hides while neither is asked.
 */
G_DECLARE_FINAL_TYPE (SortieIncident, sortie_incident, SORTIE, INCIDENT, AdwBin)

GtkWidget *sortie_incident_new (SortieSession *session);

G_END_DECLS
