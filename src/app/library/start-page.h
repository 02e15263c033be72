#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_START_PAGE (sortie_start_page_get_type ())

/**
 * SortieStartPage:
 *
 * The latest saved games, and a shelf for each game with those that can be started. The window
 * takes the look of the game whose shelf is open.
 *
 * Signals:
 * - `start (const SortieTerms *, gboolean free_undo)`
 * - `plan (const SortiePlan *, gboolean at_once)`: as a SortieFightCard's `chosen`.
 */
G_DECLARE_FINAL_TYPE (SortieStartPage, sortie_start_page, SORTIE, START_PAGE, GtkBox)

GtkWidget *sortie_start_page_new (void);

G_END_DECLS
