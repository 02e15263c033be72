#pragma once

#include <gtk/gtk.h>

#include "files/draft.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_MAP_PAGE (sortie_map_page_get_type ())

/**
 * SortieMapPage:
 *
 * A campaign's map, with the buttons that add to it and a panel for the selected spot.
 */
G_DECLARE_FINAL_TYPE (SortieMapPage, sortie_map_page, SORTIE, MAP_PAGE, GtkBox)

GtkWidget *sortie_map_page_new (SortieDraftCard *campaign);

G_END_DECLS
