#pragma once

#include <gtk/gtk.h>

#include "leader/lineup.h"

G_BEGIN_DECLS

/* A list of the saved squadrons for @rules, after the choice of none. It shows only while there are
 * any. Its `selected` property tells of a change. */
GtkWidget *sortie_squadron_choice_new (const SortieRules *rules);

/* Lists the squadrons as they are now, and selects none. */
void sortie_squadron_choice_reload (GtkWidget *choice);

/* NULL for none. It lasts until the next reload. */
const SortieLineup *sortie_squadron_choice_get_lineup (GtkWidget *choice);

G_END_DECLS
