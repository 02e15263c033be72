#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_INCIDENT (sortie_incident_get_type ())

/**
 * SortieIncident:
 *
 * A card over the tactical display for what is not played on it: an event and the answers to it,
 * the choice of jamming, a rescue. It hides while there is none.
 */
G_DECLARE_FINAL_TYPE (SortieIncident, sortie_incident, SORTIE, INCIDENT, AdwBin)

GtkWidget *sortie_incident_new (SortieSession *session);

G_END_DECLS
