/* Accessible names for controls that GTK would call by their type. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on, a control that is shown without a name takes one from its text, tooltip or
 * placeholder. GTK does this itself from 4.12 on. */
void sortie_names_mend (void);

G_END_DECLS
