/* What a pack can get wrong although each value is within its range. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

void sortie_zero_check_content (SortieContent *content, SortieFaultFunc func, gpointer user_data);

G_END_DECLS
