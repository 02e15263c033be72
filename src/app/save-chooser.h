/* File choosers for saves. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Not called if the player cancels, or if @widget has gone meanwhile. */
typedef void (*SortieChosenFunc) (GtkWidget *widget, const char *path);

void sortie_choose_save_to_open (GtkWidget *widget, SortieChosenFunc chosen);
void sortie_choose_save_to_write (GtkWidget *widget, const char *name, SortieChosenFunc chosen);

G_END_DECLS
