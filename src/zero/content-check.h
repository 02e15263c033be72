/* What a pack can get wrong although each value is within its range. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

void sortie_zero_check_content (SortieContent *content, SortieFaultFunc func, gpointer user_data);

/* Whether @outcome can stand in the field @chart, of a maneuver or of the charts. */
gboolean sortie_zero_chart_has_outcome (const char *chart, SortieOutcome outcome);

G_END_DECLS
