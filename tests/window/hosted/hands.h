/* Input that goes through the X server, as a player's does. Points are on the screen. */
#pragma once

#include <gtk/gtk.h>

/* Does a window manager's job: puts @window on top, at the screen's corner, and gives it the keys.
 */
void hands_focus (GtkWindow *window);

/* Where the point @x, @y of a mapped widget is. */
graphene_point_t hands_locate (GtkWidget *widget, double x, double y);

void hands_move (graphene_point_t point);
void hands_set_button (guint button, gboolean is_down);
void hands_click (guint button);

/* As gtk_accelerator_parse() reads it. */
void hands_press (const char *accelerator);
void hands_type (const char *ascii);

/* Returns once the server has sent the program its events. */
void hands_finish (void);
