#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

/**
 * sortie_mustangs:
 *
 * The rules of Mustangs. A step asks at most one question, before it changes anything, and is back
 * on the stack while it asks. So a copy of the position at a question can be played on with
 * sortie_game_run_step(), which asks that question again.
 *
 * Its score has the turn for a day, unless it is a campaign; Allied less Axis points for the VP;
 * and the units eliminated in the present fight for the targets destroyed.
 */
extern const SortieRules sortie_mustangs;

G_END_DECLS
