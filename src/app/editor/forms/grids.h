/* Small values side by side: those of one list or record, or a table of records. */
#pragma once

#include "app/editor/forms/spot.h"

G_BEGIN_DECLS

/* Whether the field at @path is one small value, or a few that each have a name. */
gboolean sortie_field_is_compact (SortieDraftCard *card, const char *path);

/* The values of such a field, each under its name. */
GtkWidget *sortie_cells_new (SortieDraftCard *card, const char *path);

/* The compact fields of the list of records at @path. NULL if they have none. */
GtkWidget *sortie_grid_new (SortieDraftCard *card, const char *path);

G_END_DECLS
