#pragma once

#include "core/game.h"

G_BEGIN_DECLS

/* The id of what does not fit the pending steps, in a position that keeps its invariants. */
const char *sortie_fulcrum_find_agenda_flaw (const SortieGame *game);

G_END_DECLS
