#pragma once

#include "core/match.h"

/* Adds to @seen the term of each kind of card effect that @event shows to have taken hold. */
void note_leader_effects (const SortieEvent *event, const SortieGame *game, GHashTable *seen);

/* Asserts that the lookups which the digest cuts short miss no effect that is in force. */
void assert_digest_holds (const SortieGame *game);
