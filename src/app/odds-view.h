#pragma once

#include <gtk/gtk.h>

#include "core/odds.h"

#include "app/column.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_ODDS_VIEW (sortie_odds_view_get_type ())

/**
 * SortieOddsView:
 *
 * A roll that is still to come: what it is, its modifiers, what it needs, and a bar for the chance
 * of each outcome or number of hits.
 */
G_DECLARE_FINAL_TYPE (SortieOddsView, sortie_odds_view, SORTIE, ODDS_VIEW, SortieColumn)

GtkWidget *sortie_odds_view_new (void);

/* If @hits_needed is above 0, that many hits or more share one last bar, for destruction. */
void sortie_odds_view_set_odds (SortieOddsView *view, const SortieOdds *odds, int hits_needed);

G_END_DECLS
