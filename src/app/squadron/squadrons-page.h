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

/* Adds the squadron in the file at @path, and selects it; or else says why not. */
void sortie_squadrons_page_open (GtkWidget *page, const char *path);

G_END_DECLS
