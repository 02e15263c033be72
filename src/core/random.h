#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * SortieRandom:
 *
 * SplitMix64. Its n-th number depends on the seed and n alone, on every platform, so a save needs
 * only the seed to give the same dice again.
 */
typedef struct
{
  guint64 seed;
  guint64 n_used;
} SortieRandom;

/* A number from 0 to @limit - 1. */
int sortie_random_below (SortieRandom *random, int limit);

/* A generator unrelated to the one with @seed, for a player that must not know the dice. */
SortieRandom sortie_random_apart_from (guint64 seed);

G_END_DECLS
