/* Speaks through a screen reader, which GTK can do from 4.14 on. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

gboolean sortie_can_announce (void);

/* Does nothing if GTK cannot, or if @widget is in no window. */
void sortie_announce (GtkWidget *widget, const char *text);

G_END_DECLS
