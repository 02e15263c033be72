/* Finds what to click, from the widgets themselves. */
#pragma once

#include <gtk/gtk.h>

/* The newest window that shows, or NULL. */
GtkWindow *aim_find_window (void);

/* A point of a control in sight, in the open popover if there is one. Kinds of control that have
 * been chosen less often are preferred. Returns the control, or NULL. */
GtkWidget *aim_at_control (GtkWindow *window, GRand *rand, graphene_point_t *point);

/* Whether a drag from @point would move the window. That is a window manager's job, and GDK's
 * stand-in for one can miss the release, and then move a window that has been destroyed. */
gboolean aim_is_on_handle (GtkWindow *window, graphene_point_t point);

/* A label in sight with this text, or NULL. */
GtkWidget *aim_find_label (GtkWidget *root, const char *text);

/* The widget's type, after that of the nearest of Sortie's own around it. */
char *aim_describe (GtkWidget *widget);

/* Prints each of Sortie's types of widget, and of any window, when it is first in sight. */
void aim_report_sights (void);
