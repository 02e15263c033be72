#pragma once

#include "mustangs/fight.h"
#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The style class that gives a widget the color of @side. */
const char *sortie_side_get_class (MustangsSide side);

/* The numbers of the flying units among @units, which has a bit for each as tallies do. Those of
 * the Allies are in a round tag, and those of the Axis in a square one. */
GtkWidget *sortie_unit_tags_new (const MustangsFight *fight, int units);
void sortie_unit_tags_show (GtkWidget *tags, const MustangsFight *fight, int units);

G_END_DECLS
