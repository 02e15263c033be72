#pragma once

#include "app/editor/forms/spot.h"

G_BEGIN_DECLS

/* An entry for a number, or for one of a list of them. Unlike a spin button it keeps a wrong or
 * missing value, and does not change as the form is scrolled past it. Up and Down step through the
 * range, and to the dash below it. */
GtkWidget *sortie_number_entry_new (SortieDraftCard *card, const char *path);

/* The same, between buttons for those steps. */
GtkWidget *sortie_number_stepper_new (SortieDraftCard *card, const char *path);

G_END_DECLS
