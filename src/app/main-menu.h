#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The button at the end of each header bar. */
GtkWidget *sortie_main_menu_new (void);

G_END_DECLS
