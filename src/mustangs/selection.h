#pragma once

#include "mustangs/fight.h"

G_BEGIN_DECLS

/* Whether @side can add to its units so that they make a legal selection. */
gboolean mustangs_can_finish_selection (const SortieGame *game, MustangsSide side);

G_END_DECLS
