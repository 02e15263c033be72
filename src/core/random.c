#include "core/random.h"

#define GOLDEN_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

static guint64
mix (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return bits ^ (bits >> 31);
}

int
sortie_random_below (SortieRandom *random, int limit)
{
  random->n_used++;

  /* With 64 bits and limits in the thousands, the remainder's bias is below 1 in 10^15. */
  return (int)(mix (random->seed + random->n_used * GOLDEN_GAMMA) % (guint64)limit);
}

SortieRandom
sortie_random_apart_from (guint64 seed)
{
  return (SortieRandom){ .seed = mix (~seed) };
}
