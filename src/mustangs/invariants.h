#pragma once

#include "core/game.h"

G_BEGIN_DECLS

/* The id of an invariant that @game breaks, or NULL. */
const char *mustangs_find_flaw (const SortieGame *game);

G_END_DECLS
