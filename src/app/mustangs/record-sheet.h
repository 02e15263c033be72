#pragma once

#include "mustangs/fight.h"
#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A unit at full size: its type's values, the length of its maneuvers at each speed, and, if it
 * @is_known, what each part has taken and can bear. */
GtkWidget *
sortie_record_sheet_new (const MustangsFight *fight, const MustangsUnit *unit, gboolean is_known);

G_END_DECLS
