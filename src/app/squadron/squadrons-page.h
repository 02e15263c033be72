#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_SQUADRONS_PAGE (sortie_squadrons_page_get_type ())

/**
 * SortieSquadronsPage:
 *
 * The list of saved squadrons, beside the editor of the selected one. Each change is saved at once.
 */
G_DECLARE_FINAL_TYPE (SortieSquadronsPage, sortie_squadrons_page, SORTIE, SQUADRONS_PAGE, AdwBin)

GtkWidget *sortie_squadrons_page_new (void);

G_END_DECLS
