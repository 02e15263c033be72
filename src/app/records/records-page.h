#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_RECORDS_PAGE (sortie_records_page_get_type ())

/**
 * SortieRecordsPage:
 *
 * The records across all saved campaigns, and the memorial. Each row opens its game's record.
 */
G_DECLARE_FINAL_TYPE (SortieRecordsPage, sortie_records_page, SORTIE, RECORDS_PAGE, AdwBin)

GtkWidget *sortie_records_page_new (void);

G_END_DECLS
