#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"

G_BEGIN_DECLS

/* Shows all topics and key terms of a game, with a search, over the window of @widget. */
void sortie_rules_window_show (GtkWidget *widget, const SortieRules *rules);

G_END_DECLS
