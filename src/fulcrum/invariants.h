/* What holds between any two steps of Fulcrum Leader. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

const char *sortie_fulcrum_find_flaw (const SortieGame *game);

G_END_DECLS
