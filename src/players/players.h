/* Computer players. Each sees the position and the question, and never the dice. */
#pragma once

#include "core/table.h"

G_BEGIN_DECLS

/* Any legal action: first a verb, then one of its actions, each with equal chance. */
const SortieAction *
sortie_random_player (const SortieGame *game, const SortieQuestion *question, SortieRandom *random);

/* Plays by rules of thumb. It uses no chance, so @random may be NULL, and from any half-made
 * choice, such as a squadron or a load-out, it comes to "done" in a finite number of answers. */
const SortieAction *
sortie_autopilot (const SortieGame *game, const SortieQuestion *question, SortieRandom *random);

/* The autopilot, once the player has given up on the target: it gets the flight out alive. */
const SortieAction *sortie_autopilot_withdraw (const SortieGame *game,
                                               const SortieQuestion *question,
                                               SortieRandom *random);

/* "random" or "autopilot"; NULL for an unknown id. */
SortiePlayerFunc sortie_find_player (const char *id);

/* The autopilot's SortieForeseeFunc, for a Leader game. */
gboolean sortie_autopilot_foresee (const SortieGame *game,
                                   const SortieQuestion *question,
                                   SortieAction *action);

/* sortie_quick_table_play() with the autopilot, spared the lists that it can do without. */
void sortie_autopilot_play (SortieQuickTable *quick, SortieGame *game, guint64 seed);

G_END_DECLS
