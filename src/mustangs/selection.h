#pragma once

#include "mustangs/fight.h"

G_BEGIN_DECLS

/* Whether @side can add to its units so that they make a legal selection. */
gboolean mustangs_can_finish_selection (const SortieGame *game, MustangsSide side);

/* The id of the type that @side flies in the basic game until a player chooses: an even match to
 * learn with. NULL in any other scenario. */
const char *mustangs_get_usual_type (const SortieCard *scenario, MustangsSide side);

G_END_DECLS
