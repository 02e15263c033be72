/* The dice of a Leader playout. Each purpose, such as the attacks of one site, has a stream of its
 * own, so two lines of play keep the same luck after they part. */
#pragma once

#include "players/playout.h"

G_BEGIN_DECLS

#define SORTIE_N_STREAMS 512

typedef struct
{
  guint64 block; /* the same for SORTIE_PLAYOUTS_A_BLOCK playouts */
  int place;     /* in the block */
  guint16 n_used[SORTIE_N_STREAMS];
} SortiePlayoutFate;

void sortie_fate_init (SortiePlayoutFate *fate, guint64 seed, int playout);

/* The next number of the stream for @purpose, from 0 to @limit - 1. Over a block of playouts it
 * falls once in each tenth of that range. */
int sortie_fate_below (SortiePlayoutFate *fate, guint purpose, int limit);

G_END_DECLS
