/* What holds between any two steps of Zero Leader. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

const char *sortie_zero_find_flaw (const SortieGame *game);

G_END_DECLS
