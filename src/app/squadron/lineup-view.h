#pragma once

#include <adwaita.h>

#include "files/library.h"
#include "leader/lineup.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_LINEUP_VIEW (sortie_lineup_view_get_type ())

/**
 * SortieLineupView:
 *
 * Edits one squadron, and shows what the rules make of it after each change.
 *
 * Signals:
 * - `changed ()`
 */
G_DECLARE_FINAL_TYPE (SortieLineupView, sortie_lineup_view, SORTIE, LINEUP_VIEW, GtkBox)

/* It edits a copy of @lineup. @library has the campaigns of its game, and outlives the view. */
GtkWidget *sortie_lineup_view_new (const SortieLibrary *library, const SortieLineup *lineup);

const SortieLineup *sortie_lineup_view_get_lineup (SortieLineupView *view);

G_END_DECLS
