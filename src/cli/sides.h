#pragma once

#include "core/game.h"

G_BEGIN_DECLS

/* Gives @start, a game of Mustangs before its first step, the aircraft that the values of --side
 * name. The autopilot picks for a side that is left out. @values may be NULL. */
gboolean sortie_select_sides (SortieGame *start, GStrv values, GError **error);

G_END_DECLS
