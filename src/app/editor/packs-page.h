#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_PACKS_PAGE (sortie_packs_page_get_type ())

/**
 * SortiePacksPage:
 *
 * Lists the user's packs, and makes, adds and deletes them.
 */
G_DECLARE_FINAL_TYPE (SortiePacksPage, sortie_packs_page, SORTIE, PACKS_PAGE, AdwBin)

GtkWidget *sortie_packs_page_new (void);

G_END_DECLS
