/* The way to the help viewer. A place is "PAGE" or "PAGE#SECTION" of help/. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Opens the viewer at @place, or tells the window of @widget why it cannot. */
void sortie_help_open (GtkWidget *widget, const char *place);

/* Makes @place the one for F1 while @widget is shown. Returns @widget. */
GtkWidget *sortie_help_set_place (gpointer widget, const char *place);

/* Opens the place for what @window shows: that around the focus, or else the last one in it. */
void sortie_help_open_current (GtkWindow *window);

G_END_DECLS
