/* What a position is worth, without playing on. */
#pragma once

#include "core/game.h"

G_BEGIN_DECLS

/* In a Leader game, the victory points that @seat can expect to end the campaign with. It takes no
 * account of a mission under way, so it is the scale of the advisor's values from a mission's
 * "debriefed" event on; before that, use sortie_foresee(). With two sides, it is the lead over the
 * other, and in Mustangs the lead in the fight as it stands. */
double sortie_appraise (const SortieGame *game, int seat);

G_END_DECLS
