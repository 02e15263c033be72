#pragma once

#include <adwaita.h>

#include "files/columns.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CARD_GRID (sortie_card_grid_get_type ())

/**
 * SortieCardGrid:
 *
 * The rows and columns of the card table. GTK selects whole rows, so the grid adds a current
 * column.
 */
G_DECLARE_FINAL_TYPE (SortieCardGrid, sortie_card_grid, SORTIE, CARD_GRID, AdwBin)

/* @cards is a list of SortieDraftCards of @kind. */
GtkWidget *sortie_card_grid_new (SortieDraft *draft, const SortieKind *kind, GListModel *cards);

/* Shows these SortieCardColumns, which must outlive the grid. Their titles leave out the label of
 * the path @within, which may be NULL. */
void sortie_card_grid_set_columns (SortieCardGrid *self, GPtrArray *columns, const char *within);

/* The cards in the order that is shown. */
GListModel *sortie_card_grid_get_rows (SortieCardGrid *self);

/* Opens the editor of the current column for the selected rows. */
void sortie_card_grid_edit (SortieCardGrid *self);

/* Sorts by the current column, or reverses that order. */
void sortie_card_grid_sort (SortieCardGrid *self);

G_END_DECLS
