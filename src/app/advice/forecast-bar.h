#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_FORECAST_BAR (sortie_forecast_bar_get_type ())

/**
 * SortieForecastBar:
 *
 * The chances of a flight before it takes off, or of a side before a fight. At any other question
 * it is hidden.
 */
G_DECLARE_FINAL_TYPE (SortieForecastBar, sortie_forecast_bar, SORTIE, FORECAST_BAR, GtkBox)

/* One that follows the viewer's questions. */
GtkWidget *sortie_forecast_bar_new (SortieSession *session);

/* For one without a session: the chances of @seat at the question of @match. */
void sortie_forecast_bar_foresee (SortieForecastBar *bar, const SortieMatch *match, int seat);

G_END_DECLS
