/* Setters for views that refresh at every click. GTK's own do all their work even for a value that
 * is the same as before. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @text may be NULL. */
void sortie_widget_update_tooltip (gpointer widget, const char *text);

/* @icon_name may be NULL. */
void sortie_image_update_icon (GtkImage *image, const char *icon_name);

/* @css_classes ends with NULL. */
void sortie_widget_update_classes (gpointer widget, const char *const *css_classes);

G_END_DECLS
