#pragma once

#include "core/roll.h"

G_BEGIN_DECLS

#define SORTIE_MAX_SALVO 10
#define SORTIE_MAX_HITS 63

typedef struct
{
  const SortieTerm *outcome;
  double chance;
} SortieChance;

/**
 * SortieOdds:
 *
 * The exact chances of one roll, or of the rolls of a salvo taken together.
 */
typedef struct
{
  SortieRoll rolls[SORTIE_MAX_SALVO];
  int n_rolls;

  /* Each outcome once, in the order of its bands. For a salvo: no hit at all, and any hit. */
  SortieChance outcomes[SORTIE_MAX_BANDS];
  int n_outcomes;

  /* If the rolls count hits: the chance of exactly 0 to @max_hits in all. */
  double hits[SORTIE_MAX_HITS + 1];
  int max_hits;

  /* A shot that must be braved first. The rest holds if that has its lowest outcome. */
  gboolean has_hazard;
  SortieRoll hazard;
} SortieOdds;

/* Adds a roll to @odds, which start out zeroed. */
void sortie_odds_add_roll (SortieOdds *odds, const SortieRoll *roll);

double sortie_odds_of_at_least (const SortieOdds *odds, int hits);

G_END_DECLS
