#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A list row for one of sortie_saves_list(): how the campaign stands, or why it cannot be read. It
 * activates `win.open` and `start.trash` with the path. */
GtkWidget *sortie_save_row_new (GFileInfo *info);

G_END_DECLS
