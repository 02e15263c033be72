#pragma once

#include <adwaita.h>

#include "app/rack.h"
#include "leader/pilot.h"

G_BEGIN_DECLS

/* Shows @pilot in that row of @list, or in a new one after the last. Returns the rack at its end,
 * which the caller fills and finishes. */
SortieRack *sortie_summary_put_pilot (GtkListBox *list, int index, const SortiePilot *pilot);

G_END_DECLS
