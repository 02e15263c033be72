#pragma once

#include <gtk/gtk.h>

#include "core/event.h"
#include "core/game.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_LOG_ROW (sortie_log_row_get_type ())

/**
 * SortieLogRow:
 *
 * One event: a heading, a sentence, or a die with its sentence and arithmetic.
 */
G_DECLARE_FINAL_TYPE (SortieLogRow, sortie_log_row, SORTIE, LOG_ROW, GtkBox)

GtkWidget *sortie_log_row_new (void);
void sortie_log_row_set_event (SortieLogRow *row,
                               const SortieRules *rules,
                               const SortieEvent *event,
                               int viewer);

G_END_DECLS
