#pragma once

#include <gtk/gtk.h>

#include "app/library/saved-game.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SAVE_ROW (sortie_save_row_get_type ())

/**
 * SortieSaveRow:
 *
 * How a saved game stands, or why it cannot be read. It activates `win.open`, `win.history` and
 * the actions of save-actions.h with the path.
 */
G_DECLARE_FINAL_TYPE (SortieSaveRow, sortie_save_row, SORTIE, SAVE_ROW, GtkBox)

GtkWidget *sortie_save_row_new (void);
void sortie_save_row_set_game (SortieSaveRow *row, SortieSavedGame *saved);

G_END_DECLS
