#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_IMPULSE_CHART (sortie_impulse_chart_get_type ())

/**
 * SortieImpulseChart:
 *
 * Which speeds move in which impulse, with the units at each speed. It also has the turn and
 * phase, who moves next, and who holds the sequence marker.
 */
G_DECLARE_FINAL_TYPE (SortieImpulseChart, sortie_impulse_chart, SORTIE, IMPULSE_CHART, SortieColumn)

GtkWidget *sortie_impulse_chart_new (SortieSession *session);

G_END_DECLS
