#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_HOME (sortie_home_get_type ())

/**
 * SortieHome:
 *
 * What the window shows when no game is open: a header bar that switches between the pages listed
 * in home.c. A page is made when it is first shown. It has no header bar of its own, and finds the
 * AdwToastOverlay among its ancestors.
 *
 * Actions:
 * - `home.show (s)`: goes to the page with that id.
 */
G_DECLARE_FINAL_TYPE (SortieHome, sortie_home, SORTIE, HOME, GtkBox)

/* It opens on @start_page, whose id is "play". */
GtkWidget *sortie_home_new (GtkWidget *start_page);

/* Goes to the Squadrons page, and adds the squadron in the file at @path. */
void sortie_home_open_squadron (SortieHome *home, const char *path);

G_END_DECLS
