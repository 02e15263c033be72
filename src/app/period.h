/* The look of each game's period. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"

G_BEGIN_DECLS

/* Gives @window the game's id as a style class, and the whole application the game's palette. */
void sortie_window_set_period (GtkWindow *window, const SortieRules *rules);

G_END_DECLS
