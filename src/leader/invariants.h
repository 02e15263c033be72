/* What holds between any two steps of a Leader game. The property test and the reader of saves
 * both ask. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

const char *sortie_leader_find_flaw (const SortieGame *game);

G_END_DECLS
