#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The window for the pace and the standing orders. */
GtkWindow *sortie_preferences_new (GtkWindow *parent);

G_END_DECLS
