/* What a seat knows. Assignments and radio messages are always secret, and the rest only
 * under an umpire. Once the game is over, nothing is. */
#pragma once

#include "core/event.h"
#include "core/random.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

/* Whether @seat knows @unit's damage, ammunition and pilot. */
gboolean
mustangs_seat_knows_unit (const SortieGame *game, MustangsSeat seat, const MustangsUnit *unit);
gboolean
mustangs_seat_knows_tallies (const SortieGame *game, MustangsSeat seat, const MustangsUnit *unit);

/* Whether only the seat that is asked may see a question of this kind. */
gboolean mustangs_question_is_secret (const SortieGame *game, int question);

/* Whether @seat may be told of @event, from any time in @game. */
gboolean
mustangs_seat_sees_event (const SortieGame *game, MustangsSeat seat, const SortieEvent *event);

/* Takes from a roll that is not yet thrown the modifiers that @seat cannot know. Returns whether
 * there could be any, which does not depend on whether there were. */
gboolean mustangs_view_roll (const SortieGame *game, MustangsSeat seat, SortieRoll *roll);

/* Blanks in @game, which is a copy, all that @seat does not know. Unknown pilots become average. */
void mustangs_view (SortieGame *game, MustangsSeat seat);

/* mustangs_view(), and then a guess at what was blanked. The outcome depends only on the view and
 * on @random, and can be played on. */
void mustangs_imagine (SortieGame *game, MustangsSeat seat, SortieRandom *random);

G_END_DECLS
