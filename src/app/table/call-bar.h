#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CALL_BAR (sortie_call_bar_get_type ())

/**
 * SortieCallBar:
 *
 * Stands in for the question bar while the game waits for a real die or draw, and is hidden
 * otherwise.
 */
G_DECLARE_FINAL_TYPE (SortieCallBar, sortie_call_bar, SORTIE, CALL_BAR, SortieColumn)

/* A digit that is typed anywhere in @frame enters a die. */
GtkWidget *sortie_call_bar_new (SortieSession *session, GtkWidget *frame);

G_END_DECLS
