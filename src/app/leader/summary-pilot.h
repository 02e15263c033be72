#pragma once

#include <adwaita.h>

#include "leader/pilot.h"

G_BEGIN_DECLS

/* Adds a row for @pilot to @list, and returns the box at its end. */
GtkBox *sortie_summary_add_pilot (GtkListBox *list, const SortiePilot *pilot);

G_END_DECLS
