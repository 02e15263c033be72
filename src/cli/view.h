/* What one seat may be shown. A game with one seat keeps no secrets here. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* The seat with @id, which is known to exist. For NULL, the seat that is asked. */
int sortie_view_find_seat (const SortieMatch *match, const char *id);

/* A copy of the position, without what @seat does not know. */
SortieGame *sortie_view_copy_position (const SortieGame *game, int seat);

gboolean sortie_view_has_event (const SortieGame *game, int seat, const SortieEvent *event);

/* NULL if the game is over, or if another seat's question could give something away. */
const SortieQuestion *sortie_view_get_question (const SortieMatch *match, int seat);

/* sortie_match_get_odds(), by what the asked seat knows. @uncertain tells whether there could be
 * modifiers that it does not know. */
gboolean sortie_view_get_odds (SortieMatch *match,
                               const SortieAction *action,
                               SortieOdds *odds,
                               gboolean *uncertain);

G_END_DECLS
