#include "core/roll.h"

SORTIE_DEFINE_VOCABULARY (sortie_keeps,
                          "keep",
                          [SORTIE_KEEP_HIGHEST] = { &sortie_keeps, "highest" },
                          [SORTIE_KEEP_LOWEST] = { &sortie_keeps, "lowest" }, );

static const SortieField modifier_fields[] = {
  { SORTIE_ONE (SortieModifier, source, "source", REF), .required = TRUE },
  { SORTIE_ONE (SortieModifier, value, "value", INT), .min = -9999, .max = 9999 },
  { SORTIE_ONE (SortieModifier, opposing, "opposing", BOOL), .only = SORTIE_OPPOSED_MARK },
};
static SORTIE_DEFINE_LAYOUT (modifier_layout, SortieModifier, modifier_fields);

static const SortieField band_fields[] = {
  { SORTIE_ONE (SortieBand, from, "from", INT), .min = -9999, .max = 9999, .dash = TRUE },
  { SORTIE_ONE (SortieBand, outcome, "outcome", REF), .required = TRUE },
};
static SORTIE_DEFINE_LAYOUT (band_layout, SortieBand, band_fields);

static const SortieField roll_fields[] = {
  { SORTIE_ONE (SortieRoll, kind, "kind", REF), .required = TRUE },
  { SORTIE_ONE (SortieRoll, by, "by", REF) },
  { SORTIE_ONE (SortieRoll, against, "against", REF) },
  { SORTIE_ONE (SortieRoll, with, "with", REF) },
  { SORTIE_LIST (SortieRoll, dice, "dice", INT), .min = 1, .max = SORTIE_DIE_SIDES,
    .min_count = 1 },
  { SORTIE_ONE (SortieRoll, keep, "keep", WORD), .kind = &sortie_keeps },
  { SORTIE_ONE (SortieRoll, fixed, "fixed", BOOL) },
  { SORTIE_ONE (SortieRoll, opposed, "opposed", BOOL), .only = SORTIE_OPPOSED_MARK },
  { SORTIE_ONE (SortieRoll, entered, "entered", BOOL) },
  { SORTIE_LIST (SortieRoll, modifiers, "modifier", RECORD), .layout = &modifier_layout },
  { SORTIE_LIST (SortieRoll, numbers, "numbers", INT), .min = -99, .max = 99, .dash = TRUE },
  { SORTIE_LIST (SortieRoll, bands, "band", RECORD), .layout = &band_layout },
  { SORTIE_ONE (SortieRoll, counts_hits, "counts-hits", BOOL) },
  { SORTIE_ONE (SortieRoll, total, "total", INT), .min = -9999, .max = 9999 },
  { SORTIE_ONE (SortieRoll, opposing_total, "opposing-total", INT), .max = 9999,
    .only = SORTIE_OPPOSED_MARK },
  { SORTIE_ONE (SortieRoll, outcome, "outcome", REF), .required = TRUE },
  { SORTIE_ONE (SortieRoll, hits, "hits", INT), .max = 99 },
};
SORTIE_DEFINE_LAYOUT (sortie_roll_layout, SortieRoll, roll_fields);

void
sortie_roll_init (
    SortieRoll *roll, SortieRef kind, SortieRef by, SortieRef against, SortieRef lowest_outcome)
{
  memset (roll, 0, offsetof (SortieRoll, modifiers));
  roll->kind = kind;
  roll->by = by;
  roll->against = against;
  roll->n_dice = 1;
  sortie_roll_add_band (roll, SORTIE_DASH, lowest_outcome, 0);
}

void
sortie_roll_add_modifier (SortieRoll *roll, SortieRef source, int value)
{
  int place = 0;

  if (value == 0)
    return;

  /* Once the list is full, its last entry takes the rest, so that the total stays right. */
  while (place < MIN (roll->n_modifiers, SORTIE_MAX_MODIFIERS - 1)
         && !sortie_ref_equal (roll->modifiers[place].source, source))
    place++;

  if (place == roll->n_modifiers)
    roll->modifiers[roll->n_modifiers++] = (SortieModifier){ .source = source };

  roll->modifiers[place].value += value;
}

void
sortie_roll_add_band (SortieRoll *roll, int from, SortieRef outcome, int hits)
{
  g_return_if_fail (roll->n_bands < SORTIE_MAX_BANDS);

  roll->bands[roll->n_bands++] = (SortieBand){ from, hits, outcome };
}

void
sortie_roll_set_numbers (SortieRoll *roll, const int *numbers, int n_numbers)
{
  g_return_if_fail (n_numbers <= SORTIE_MAX_NUMBERS);

  for (int i = 0; i < n_numbers; i++)
    roll->numbers[i] = numbers[i];

  roll->n_numbers = n_numbers;
}

void
sortie_roll_set_threshold (SortieRoll *roll, int number, SortieRef outcome, int hits)
{
  sortie_roll_set_numbers (roll, &number, 1);
  sortie_roll_add_band (roll, number, outcome, hits);
}

void
sortie_roll_keep_one_of_two (SortieRoll *roll, SortieKeep keep)
{
  roll->n_dice = 2;
  roll->keep = keep;
}

void
sortie_roll_fix (SortieRoll *roll, int die)
{
  roll->fixed = TRUE;
  roll->n_dice = 1;
  roll->dice[0] = die;
}

void
sortie_roll_oppose (SortieRoll *roll)
{
  roll->opposed = TRUE;
  roll->n_dice = 2;
}

void
sortie_roll_add_opposing_modifier (SortieRoll *roll, SortieRef source, int value)
{
  g_return_if_fail (roll->n_modifiers < SORTIE_MAX_MODIFIERS);

  if (value != 0)
    roll->modifiers[roll->n_modifiers++] = (SortieModifier){ source, value, .opposing = TRUE };
}

static int
sum_modifiers (const SortieRoll *roll, gboolean opposing)
{
  int sum = 0;

  for (int i = 0; i < roll->n_modifiers; i++)
    if (roll->modifiers[i].opposing == opposing)
      sum += roll->modifiers[i].value;

  return sum;
}

int
sortie_roll_sum_modifiers (const SortieRoll *roll)
{
  return sum_modifiers (roll, FALSE);
}

int
sortie_roll_sum_opposing_modifiers (const SortieRoll *roll)
{
  return sum_modifiers (roll, TRUE);
}

static int
get_ratio (int total, int opposing_total)
{
  if (total == opposing_total)
    return 0;

  return total > opposing_total ? total / opposing_total : -(opposing_total / total);
}

void
sortie_roll_list_ratios (const SortieRoll *roll, int ratios[SORTIE_N_THROWS])
{
  int own = sortie_roll_sum_modifiers (roll);
  int opposing = sortie_roll_sum_opposing_modifiers (roll);

  for (int die = 1; die <= SORTIE_DIE_SIDES; die++)
    for (int other = 1; other <= SORTIE_DIE_SIDES; other++)
      *ratios++ = get_ratio (MAX (die + own, 1), MAX (other + opposing, 1));
}

int
sortie_roll_get_kept_die (const SortieRoll *roll)
{
  int first = roll->dice[0];
  int last = roll->dice[roll->n_dice - 1];

  if (roll->opposed)
    return first;

  return roll->keep == SORTIE_KEEP_LOWEST ? MIN (first, last) : MAX (first, last);
}

int
sortie_roll_find_band (const SortieRoll *roll, int total)
{
  int band = roll->n_bands - 1;

  while (band > 0 && total < roll->bands[band].from)
    band--;

  return band;
}

/* Of the 100 ways in which two dice can fall, how many leave @die or more as the one that counts.
 */
static int
count_ways_from (const SortieRoll *roll, int die)
{
  int below = die - 1;
  int others = SORTIE_DIE_SIDES - below;

  if (roll->fixed)
    return roll->dice[0] >= die ? SORTIE_N_THROWS : 0;
  if (roll->n_dice == 1)
    return SORTIE_DIE_SIDES * others;

  return roll->keep == SORTIE_KEEP_HIGHEST ? SORTIE_N_THROWS - below * below : others * others;
}

int
sortie_roll_count_ways (const SortieRoll *roll, int die)
{
  return count_ways_from (roll, die) - count_ways_from (roll, die + 1);
}

static void
get_opposed_chances (const SortieRoll *roll, double chances[SORTIE_MAX_BANDS])
{
  int ways[SORTIE_MAX_BANDS] = { 0 };
  int ratios[SORTIE_N_THROWS];

  sortie_roll_list_ratios (roll, ratios);

  for (int i = 0; i < SORTIE_N_THROWS; i++)
    ways[sortie_roll_find_band (roll, ratios[i])]++;

  for (int i = 0; i < SORTIE_MAX_BANDS; i++)
    chances[i] = ways[i] / (double)SORTIE_N_THROWS;
}

void
sortie_roll_get_chances (const SortieRoll *roll, double chances[SORTIE_MAX_BANDS])
{
  if (roll->opposed)
    {
      get_opposed_chances (roll, chances);
      return;
    }

  int modifier = sortie_roll_sum_modifiers (roll);
  int least = SORTIE_DIE_SIDES + 1; /* the lowest die that the bands above have taken */
  int taken = 0;

  memset (chances, 0, SORTIE_MAX_BANDS * sizeof *chances);

  for (int band = roll->n_bands - 1; band > 0; band--)
    {
      least = CLAMP (roll->bands[band].from - modifier, 1, least);

      int ways = count_ways_from (roll, least);

      chances[band] = (ways - taken) / (double)SORTIE_N_THROWS;
      taken = ways;
    }

  chances[0] = (SORTIE_N_THROWS - taken) / (double)SORTIE_N_THROWS;
}

void
sortie_roll_settle (SortieRoll *roll)
{
  roll->total = sortie_roll_get_kept_die (roll) + sortie_roll_sum_modifiers (roll);

  int score = roll->total;

  if (roll->opposed)
    {
      int opposing_total = roll->dice[1] + sortie_roll_sum_opposing_modifiers (roll);

      roll->total = MAX (roll->total, 1);
      roll->opposing_total = MAX (opposing_total, 1);
      score = get_ratio (roll->total, roll->opposing_total);
    }

  const SortieBand *band = &roll->bands[sortie_roll_find_band (roll, score)];

  roll->outcome = band->outcome;
  roll->hits = roll->opposed && roll->counts_hits ? MAX (score, 0) : band->hits;
}
