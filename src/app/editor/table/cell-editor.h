#pragma once

#include <gtk/gtk.h>

#include "files/columns.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CELL_EDITOR (sortie_cell_editor_get_type ())

/**
 * SortieCellEditor:
 *
 * Sets one column for one card or many, as one step for undo.
 */
G_DECLARE_FINAL_TYPE (SortieCellEditor, sortie_cell_editor, SORTIE, CELL_EDITOR, GtkPopover)

/* @cards holds at least one SortieDraftCard. The entry begins with @typed, if that is not NULL. */
GtkWidget *
sortie_cell_editor_new (GPtrArray *cards, const SortieCardColumn *column, const char *typed);

G_END_DECLS
