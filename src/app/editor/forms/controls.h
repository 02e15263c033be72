/* The controls for plain values. */
#pragma once

#include "app/editor/forms/spot.h"

G_BEGIN_DECLS

/* For one value, as small as it can be: for a table. */
GtkWidget *sortie_cell_new (SortieDraftCard *card, const char *path);

/* The same, for a row of its own. */
GtkWidget *sortie_control_new (SortieDraftCard *card, const char *path);

GtkWidget *sortie_prose_new (SortieDraftCard *card, const char *path);

/* A chip for each flag, or for each number that the list can hold. */
GtkWidget *sortie_chips_new (SortieDraftCard *card, const char *path);

G_END_DECLS
