#pragma once

#include "app/advice/advice-row.h"
#include "app/column.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_ADVICE_LIST (sortie_advice_list_get_type ())

/**
 * SortieAdviceList:
 *
 * The rows of a ranking, under its verdict. The close button and Escape activate `advice.show`.
 *
 * Signals:
 * - `taken (int index)`: the row of that choice has been activated.
 */
G_DECLARE_FINAL_TYPE (SortieAdviceList, sortie_advice_list, SORTIE, ADVICE_LIST, SortieColumn)

/* Until the first playouts are in, the ranking is the usual choice alone. Between two questions it
 * is NULL. */
void sortie_advice_list_show (SortieAdviceList *list, const SortieFindings *findings);

/* They go beside the close button. */
void sortie_advice_list_set_tools (SortieAdviceList *list, GtkWidget *tools);

gboolean sortie_advice_list_has_focus (SortieAdviceList *list);

/* Takes the focus to the first row. */
void sortie_advice_list_visit (SortieAdviceList *list);

G_END_DECLS
