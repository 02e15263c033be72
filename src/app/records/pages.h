/* The pages of the record window. The chronicle must outlast them. */
#pragma once

#include <gtk/gtk.h>

#include "report/chronicle.h"

G_BEGIN_DECLS

/* It opens on the dossier of the career at @index. */
GtkWidget *sortie_pilots_page_new (const SortieChronicle *chronicle, int index);

/* Its buttons use the actions of SortieRecordWindow. */
GtkWidget *sortie_missions_page_new (const SortieChronicle *chronicle);

/* Not for a single fight, which has no days. */
GtkWidget *sortie_charts_page_new (const SortieChronicle *chronicle);

GtkWidget *sortie_dice_page_new (const SortieChronicle *chronicle);

/* An empty chart with a column for each day. */
GtkWidget *sortie_day_chart_new (const SortieChronicle *chronicle, const char *title);

G_END_DECLS
