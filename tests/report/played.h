/* Games that the autopilot has played, for the tests of the records. */
#pragma once

#include "../players/games.h"
#include "report/dossier.h"

G_BEGIN_DECLS

/* Takes over @start, and gives up to @n_answers. */
SortieMatch *play_some (SortieGame *start, guint64 seed, int n_answers);
SortieMatch *play_out (SortieGame *start, guint64 seed);

/* The built-in campaign of Mustangs, with the bits of @options. */
SortieGame *new_mustangs_campaign (guint options);

G_END_DECLS
