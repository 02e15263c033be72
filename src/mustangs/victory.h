/* Who is winning. */
#pragma once

#include "mustangs/fight.h"

G_BEGIN_DECLS

/* The victory points that the enemy has scored on @unit. */
int mustangs_unit_get_worth (const SortieGame *game, const MustangsUnit *unit);

/* The victory points of @side in the fight as it stands. */
int mustangs_count_points (const SortieGame *game, MustangsSide side);

/* The result of the fight, if it ended now. */
MustangsResult mustangs_judge_fight (const SortieGame *game);

/* The result where the most points win, as in the basic game and a campaign. */
MustangsResult mustangs_judge_points (int allied_points, int axis_points);

/* The side that won, or -1 for a tie. */
static inline int
mustangs_result_get_winner (MustangsResult result)
{
  return result == MUSTANGS_RESULT_TIE
             ? -1
             : ((int)result - MUSTANGS_RESULT_ALLIED_VICTORY) % MUSTANGS_N_SIDES;
}

G_END_DECLS
