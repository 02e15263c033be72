/* The words of Zero Leader for two players. */
#pragma once

#include "core/term.h"

G_BEGIN_DECLS

/* Also the seats. */
typedef enum
{
  SORTIE_SIDE_JAPAN,
  SORTIE_SIDE_ALLIES,
} SortieSide;

extern const SortieKind sortie_sides;

#define SORTIE_N_SIDES (SORTIE_SIDE_ALLIES + 1)

static inline SortieRef
sortie_side_ref (SortieSide side)
{
  return sortie_ref_word (&sortie_sides, (int)side);
}

/* A victory has the value of its side. */
typedef enum
{
  SORTIE_DUEL_RESULT_JAPAN,
  SORTIE_DUEL_RESULT_ALLIES,
  SORTIE_DUEL_RESULT_TIE,
} SortieDuelResult;

extern const SortieKind sortie_duel_results;

/* What SO can buy for one mission. */
typedef enum
{
  /* Before the flight is chosen: the attacker's, then the defender's */
  SORTIE_PLOY_EXTRA_AIRCRAFT,
  SORTIE_PLOY_EXTRA_SITE,
  SORTIE_PLOY_EXTRA_BANDIT,

  /* After the over-target event: the attacker's */
  SORTIE_PLOY_REMOVE_SITE,
  SORTIE_PLOY_REMOVE_BANDIT,
  SORTIE_PLOY_WEAK_SPOT,

  /* Then the defender's */
  SORTIE_PLOY_CONTROL,
  SORTIE_PLOY_SHORTEN,
  SORTIE_PLOY_HARASS,
} SortiePloy;

extern const SortieKind sortie_ploys;

#define SORTIE_N_PLOYS (SORTIE_PLOY_HARASS + 1)

/* Of one kind, on one mission. */
#define SORTIE_MAX_PLOY_LIMIT 4

G_END_DECLS
