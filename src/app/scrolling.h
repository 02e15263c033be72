#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Keeps GTK from two faults with content that scrolls. On X11 it finds no monitor for a popover
 * that points off the screen, and a list goes on gliding to rows that have been removed. */
void sortie_scrolling_mend (void);

G_END_DECLS
