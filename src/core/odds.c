#include "core/odds.h"

static void
add_outcome (SortieOdds *odds, const SortieTerm *outcome, double chance)
{
  int place = 0;

  while (place < odds->n_outcomes && odds->outcomes[place].outcome != outcome)
    place++;

  if (place == odds->n_outcomes)
    odds->outcomes[odds->n_outcomes++] = (SortieChance){ outcome, 0 };

  odds->outcomes[place].chance += chance;
}

static void
add_hits (SortieOdds *odds, const SortieRoll *roll, const double *chances)
{
  double hits[SORTIE_MAX_HITS + 1] = { 0 };

  if (odds->n_rolls == 1)
    odds->hits[0] = 1;

  for (int before = 0; before <= odds->max_hits; before++)
    for (int band = 0; band < roll->n_bands; band++)
      hits[MIN (before + roll->bands[band].hits, SORTIE_MAX_HITS)] +=
          odds->hits[before] * chances[band];

  memcpy (odds->hits, hits, sizeof hits);
  odds->max_hits = MIN (odds->max_hits + roll->bands[roll->n_bands - 1].hits, SORTIE_MAX_HITS);
}

/* An opposed roll is never part of a salvo. */
static void
set_opposed_hits (SortieOdds *odds, const SortieRoll *roll)
{
  int ratios[SORTIE_N_THROWS];

  sortie_roll_list_ratios (roll, ratios);

  for (int i = 0; i < SORTIE_N_THROWS; i++)
    {
      int hits = CLAMP (ratios[i], 0, SORTIE_MAX_HITS);

      odds->hits[hits] += 1.0 / SORTIE_N_THROWS;
      odds->max_hits = MAX (odds->max_hits, hits);
    }
}

void
sortie_odds_add_roll (SortieOdds *odds, const SortieRoll *roll)
{
  double chances[SORTIE_MAX_BANDS];

  g_return_if_fail (odds->n_rolls < SORTIE_MAX_SALVO);

  odds->rolls[odds->n_rolls++] = *roll;
  odds->n_outcomes = 0;
  sortie_roll_get_chances (roll, chances);

  if (roll->counts_hits)
    {
      if (roll->opposed)
        set_opposed_hits (odds, roll);
      else
        add_hits (odds, roll, chances);

      add_outcome (odds, roll->bands[0].outcome.term, odds->hits[0]);
      add_outcome (odds, roll->bands[roll->n_bands - 1].outcome.term,
                   sortie_odds_of_at_least (odds, 1));
      return;
    }

  for (int band = 0; band < roll->n_bands; band++)
    add_outcome (odds, roll->bands[band].outcome.term, chances[band]);
}

double
sortie_odds_of_at_least (const SortieOdds *odds, int hits)
{
  double chance = 0;

  for (int i = MAX (hits, 0); i <= odds->max_hits; i++)
    chance += odds->hits[i];

  return chance;
}
