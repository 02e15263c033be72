#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_MANAGER_PAGE (sortie_manager_page_get_type ())

/**
 * SortieManagerPage:
 *
 * Every saved game, to be searched, filtered and sorted.
 */
G_DECLARE_FINAL_TYPE (SortieManagerPage, sortie_manager_page, SORTIE, MANAGER_PAGE, GtkBox)

GtkWidget *sortie_manager_page_new (void);

G_END_DECLS
