/* Playing the position that was laid out, by action ids and with scripted dice. The invariants
 * are checked at the start and after every answer. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* Every die that is thrown must be scripted, and all must be used before more are. Draws and lots
 * that are not scripted come from a fixed seed. Both may be given before play begins. */
void dice (const char *numbers, ...) G_GNUC_PRINTF (1, 2);
void draws (const char *ids);

/* Play begins with one of these three. */

/* From where the position stands. */
void begin (void);

/* From a later one of the pending steps. */
void begin_at (const char *step);

/* Only these steps over the target; then play halts, unless the mission has ended. The attack
 * steps are "fast", "enemy" and "slow". */
void play (const char *steps);

void drop_steps_before (const char *step);
void play_end (void);

/* NULL until play begins. */
SortieMatch *get_match (void);

void choose (const char *actions, ...) G_GNUC_PRINTF (1, 2);

/* Draws @target as the day's next card, and chooses it. */
void fly (const char *target);

/* Does as little as it can, until @question is asked. This may also be "halt", or "nothing" for
 * the end of the game. */
void pass_until (const char *question);

void assert_asked (const char *question);
void assert_offered (const char *actions);

/* These are all the legal actions, in any order. */
void assert_choices (const char *actions);

/* They are neither legal nor explained. */
void assert_absent (const char *actions);
void assert_refused (const char *action, const char *reason);

const SortieRoll *get_last_roll (const char *kind);

/* The last roll of @kind has these fields. */
void assert_roll (const char *kind, const char *fields, ...) G_GNUC_PRINTF (2, 3);

/* How many events or rolls of @kind have had these fields. */
int count_told (const char *kind, const char *fields);
void assert_told (const char *kind, const char *fields);
void assert_not_told (const char *kind, const char *fields);

/* Events or rolls of these kinds came in this order, perhaps with others between. */
void assert_order (const char *kinds);

/* Prints what has happened and what is asked, and fails the test. */
G_NORETURN void fail (const char *message, ...) G_GNUC_PRINTF (1, 2);

G_END_DECLS
