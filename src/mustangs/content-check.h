#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

void mustangs_check_content (SortieContent *content, SortieFaultFunc func, gpointer user_data);

G_END_DECLS
