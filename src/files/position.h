#pragma once

#include "core/game.h"

G_BEGIN_DECLS

/* The id of whatever shows that play cannot have led to @game, or NULL. On top of the invariants,
 * which a position that is laid out by hand keeps too, it must follow its game's agenda. */
const char *sortie_position_find_flaw (const SortieGame *game);

G_END_DECLS
