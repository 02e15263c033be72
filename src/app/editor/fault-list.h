#pragma once

#include <gtk/gtk.h>

#include "files/draft.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_FAULT_LIST (sortie_fault_list_get_type ())

/**
 * SortieFaultList:
 *
 * A draft's faults, as they come and go. It is hidden while there are none.
 *
 * Signals:
 * - `chosen (SortieDraftCard *, const char *path)`: the path may be NULL.
 */
G_DECLARE_FINAL_TYPE (SortieFaultList, sortie_fault_list, SORTIE, FAULT_LIST, GtkBox)

GtkWidget *sortie_fault_list_new (SortieDraft *draft);

/* Acts as a click on the first fault that is about a card, if there is one. */
void sortie_fault_list_choose_first (SortieFaultList *self);

G_END_DECLS
