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

/* The chance of each number of slips and of hits. */
typedef struct
{
  double of[SORTIE_MAX_SALVO + 1][SORTIE_MAX_HITS + 1];
} Spread;

/* Adds to @after what @roll makes of the chances @before, which are those after @n_slips. */
static void
spread_roll (Spread *after, const double *before, int n_slips, const SortieRoll *roll)
{
  const SortieSlips *slips = &roll->slips;
  gboolean can_slip = slips->to_stop > 0;
  gboolean is_thrown = !can_slip || n_slips < slips->to_stop;
  int modifier =
      sortie_roll_sum_modifiers (roll) + (n_slips >= slips->to_falter ? slips->penalty : 0);

  for (int die = 1; die <= SORTIE_DIE_SIDES; die++)
    {
      double chance = sortie_roll_count_ways (roll, die) / (double)SORTIE_N_THROWS;
      int gain = is_thrown ? roll->bands[sortie_roll_find_band (roll, die + modifier)].hits : 0;
      double *row = after->of[n_slips + (can_slip && die + modifier < slips->below)];

      for (int hits = 0; hits <= SORTIE_MAX_HITS; hits++)
        row[MIN (hits + gain, SORTIE_MAX_HITS)] += before[hits] * chance;
    }
}

/* Where rolls can slip, each depends on those before it. */
static void
allow_for_slips (SortieOdds *odds)
{
  Spread spread = { .of[0][0] = 1 };

  for (int i = 0; i < odds->n_rolls; i++)
    {
      Spread after = { 0 };

      for (int n_slips = 0; n_slips <= i; n_slips++)
        spread_roll (&after, spread.of[n_slips], n_slips, &odds->rolls[i]);

      spread = after;
    }

  memset (odds->hits, 0, sizeof odds->hits);

  for (int n_slips = 0; n_slips <= odds->n_rolls; n_slips++)
    for (int hits = 0; hits <= SORTIE_MAX_HITS; hits++)
      odds->hits[MIN (hits, odds->max_hits)] += spread.of[n_slips][hits];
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

      if (roll->slips.to_stop > 0)
        allow_for_slips (odds);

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
