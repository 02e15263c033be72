/* Where the advisor spends its playouts as a player. */
#pragma once

#include "core/game.h"
#include "core/question.h"

G_BEGIN_DECLS

/* Fills @indexes with the actions worth trying against @habit, the autopilot's choice, and returns
 * their number. */
int sortie_list_contenders (const SortieGame *game,
                            const SortieQuestion *question,
                            const SortieAction *habit,
                            int indexes[SORTIE_MAX_ACTIONS]);

G_END_DECLS
