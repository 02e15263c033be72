#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CURTAIN (sortie_curtain_get_type ())

/**
 * SortieCurtain:
 *
 * Asks the next person to take the screen. It is visible only while the session waits for that.
 */
G_DECLARE_FINAL_TYPE (SortieCurtain, sortie_curtain, SORTIE, CURTAIN, AdwBin)

GtkWidget *sortie_curtain_new (SortieSession *session);

G_END_DECLS
