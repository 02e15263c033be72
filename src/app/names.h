/* Accessible names for controls that GTK would call by their type. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on, a control that is shown without a name takes one from its text, tooltip or
 * placeholder. Even GTK 4.22 leaves the rows of a list without one. */
void sortie_names_mend (void);

G_END_DECLS
