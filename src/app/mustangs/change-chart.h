#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CHANGE_CHART (sortie_change_chart_get_type ())

/**
 * SortieChangeChart:
 *
 * Answers a question about altitude and speed with one click. It has a row for each altitude
 * within reach, with the other units there, and a column for each speed. At any other question
 * it is hidden.
 */
G_DECLARE_FINAL_TYPE (SortieChangeChart, sortie_change_chart, SORTIE, CHANGE_CHART, SortieColumn)

GtkWidget *sortie_change_chart_new (SortieSession *session);

G_END_DECLS
