#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_TACTICAL_DISPLAY (sortie_tactical_display_get_type ())

/**
 * SortieTacticalDisplay:
 *
 * The board in play. It turns clicks, drags and keys into the session's actions.
 */
G_DECLARE_FINAL_TYPE (
    SortieTacticalDisplay, sortie_tactical_display, SORTIE, TACTICAL_DISPLAY, AdwBin)

GtkWidget *sortie_tactical_display_new (SortieSession *session);

G_END_DECLS
