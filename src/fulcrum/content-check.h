/* Whether Fulcrum Leader's cards can be played to the end of each campaign. */
#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

void
sortie_fulcrum_check_content (SortieContent *content, SortieFaultFunc func, gpointer user_data);

G_END_DECLS
