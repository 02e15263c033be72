#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PHASE_STRIP (sortie_phase_strip_get_type ())

/**
 * SortiePhaseStrip:
 *
 * The turn, and which of its steps is being played; before and after, the legs of the mission.
 */
G_DECLARE_FINAL_TYPE (SortiePhaseStrip, sortie_phase_strip, SORTIE, PHASE_STRIP, GtkBox)

GtkWidget *sortie_phase_strip_new (SortieSession *session);

G_END_DECLS
