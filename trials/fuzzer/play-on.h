/* Plays to the end with random and autopilot answers, puts the game into words, and writes and
 * rereads it. A fault ends the process. */
#pragma once

#include "core/match.h"
#include "files/library.h"

G_BEGIN_DECLS

void play_on (SortieMatch *match, guint64 seed);

/* From the start, at its first length and with optional rules that @seed picks. */
void play_scenario (const SortieScenario *scenario, guint64 seed);

/* The game that play_scenario() starts. */
SortieGame *start_scenario (const SortieScenario *scenario, guint64 seed);

G_END_DECLS
