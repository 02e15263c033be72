/* A save that does not open. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Tells why the save at @path failed, and offers its newest good backup, which then opens through
 * `win.open` as a new game of the library. The damaged file stays as it is. */
void sortie_offer_recovery (GtkWidget *window, const char *path, const GError *failure);

G_END_DECLS
