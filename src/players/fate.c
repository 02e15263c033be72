#include "players/fate.h"

#define FRACTION 1024
#define N_SHUFFLES 3628800 /* of a block */

G_STATIC_ASSERT (SORTIE_PLAYOUTS_A_BLOCK == 10);

void
sortie_fate_init (SortiePlayoutFate *fate, guint64 seed, int playout)
{
  *fate =
      (SortiePlayoutFate){ sortie_random_apart_from (seed + playout / SORTIE_PLAYOUTS_A_BLOCK).seed,
                           playout % SORTIE_PLAYOUTS_A_BLOCK };
}

/* Where Fisher and Yates's shuffle with the digits of @shuffle puts @place. */
static guint
follow_shuffle (guint shuffle, guint place)
{
  for (guint n = SORTIE_PLAYOUTS_A_BLOCK; n > 1; shuffle /= n--)
    {
      guint other = shuffle % n;

      if (place == other)
        return n - 1;
      if (place == n - 1)
        place = other;
    }

  return 0;
}

int
sortie_fate_below (SortiePlayoutFate *fate, guint purpose, int limit)
{
  /* Purposes that fall on one stream merely share it. */
  guint stream = (purpose * 0x9e3779b1U >> 16) % SORTIE_N_STREAMS;
  guint64 turn = (guint64)fate->n_used[stream]++ * SORTIE_N_STREAMS + stream;
  SortieRandom random = { fate->block, turn * (SORTIE_PLAYOUTS_A_BLOCK + 1) };
  int tenth = (int)follow_shuffle (sortie_random_below (&random, N_SHUFFLES), fate->place);

  if (limit == SORTIE_PLAYOUTS_A_BLOCK)
    return tenth;

  random.n_used += fate->place;

  return (tenth * FRACTION + sortie_random_below (&random, FRACTION)) * limit
         / (SORTIE_PLAYOUTS_A_BLOCK * FRACTION);
}
