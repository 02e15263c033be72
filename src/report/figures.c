/* Numbers, sums and odds. */
#include "leader/events.h"
#include "report/mustangs.h"

/* What adding up a salvo's chances can be off by. */
#define ROUNDING_ERROR 1e-12

char *
sortie_report_signed (int number)
{
  return g_strdup (sortie_phrase_signed (number).text);
}

char *
sortie_report_numbers (const int *numbers, int n_numbers)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_numbers; i++)
    sortie_phrase_append (text, SORTIE_PHRASE_DOT,
                          g_strdup (sortie_phrase_figure (numbers[i]).text));

  return g_string_free (text, FALSE);
}

char *
sortie_report_chance (double chance)
{
  int percent = (int)(chance * 100 + 0.5);

  if (percent == 0 && chance > ROUNDING_ERROR)
    /* Translators: a very small chance. */
    return g_strdup_printf (_ ("<%d%%"), 1);
  if (percent == 100 && chance < 1 - ROUNDING_ERROR)
    /* Translators: a near certainty. */
    return g_strdup_printf (_ (">%d%%"), 99);

  /* Translators: a chance in percent. */
  return g_strdup_printf (_ ("%d%%"), percent);
}

static void
append_chance (GString *line, const char *result, double chance)
{
  g_autofree char *percent = sortie_report_chance (chance);

  if (chance > ROUNDING_ERROR)
    sortie_phrase_append (line, SORTIE_PHRASE_DOT,
                          g_strdup_printf (
                              /* Translators: a result and its chance: “Miss 64%”. */
                              C_ ("odds", "%1$s %2$s"), result, percent));
}

static char *
list_chances (const SortieOdds *odds, int hits_needed)
{
  GString *line = g_string_new (NULL);
  gboolean by_hits = odds->max_hits > 1;

  for (int i = 0; i < (by_hits ? 1 : odds->n_outcomes); i++)
    append_chance (line, sortie_report_name ((SortieRef){ odds->outcomes[i].outcome }),
                   odds->outcomes[i].chance);

  for (int hits = 1; by_hits && hits <= odds->max_hits; hits++)
    {
      if (hits == hits_needed)
        {
          append_chance (line, sortie_report_name (SORTIE_OUTCOME (DESTROYED)),
                         sortie_odds_of_at_least (odds, hits));
          break;
        }

      g_autofree char *result = g_strdup_printf (ngettext ("%d hit", "%d hits", hits), hits);

      append_chance (line, result, odds->hits[hits]);
    }

  return g_string_free (line, FALSE);
}

char *
sortie_report_hazard (const SortieOdds *odds)
{
  SortieOdds hazard = { .n_rolls = 0 };

  if (!odds->has_hazard)
    return NULL;

  sortie_odds_add_roll (&hazard, &odds->hazard);

  g_autofree char *chances = list_chances (&hazard, 0);

  /* Translators: %s is a list of outcomes with their chances. */
  return g_strdup_printf (_ ("These odds hold if the enemy, who fires first, misses: %s"), chances);
}

char *
sortie_report_odds (const SortieOdds *odds)
{
  return sortie_report_odds_to_destroy (odds, 0);
}

char *
sortie_report_odds_to_destroy (const SortieOdds *odds, int hits_needed)
{
  g_autofree char *chances = list_chances (odds, hits_needed);
  g_autofree char *hazard = sortie_report_hazard (odds);

  return g_strjoin (" — ", chances, hazard, NULL);
}

static char *
describe_dice (const SortieRoll *roll)
{
  int kept = sortie_roll_get_kept_die (roll);

  if (roll->fixed)
    /* Translators: the number that a pilot takes in place of a die. */
    return g_strdup_printf (_ ("a sure %d"), kept);
  if (roll->n_dice > 1)
    /* Translators: two dice, and the one that counts. */
    return g_strdup_printf (_ ("%1$d or %2$d, keeps %3$d"), roll->dice[0], roll->dice[1], kept);

  return g_strdup_printf ("%d", kept);
}

/* @dice with the modifiers of one party to the roll. */
static char *
describe_sum (const SortieRoll *roll, const char *dice, gboolean opposing)
{
  GString *sum = g_string_new (dice);

  for (const SortieModifier *modifier = roll->modifiers;
       modifier < roll->modifiers + roll->n_modifiers; modifier++)
    if (modifier->opposing == opposing)
      g_string_append_printf (sum, " %s %d %s", modifier->value < 0 ? "−" : "+",
                              ABS (modifier->value), sortie_report_name (modifier->source));

  if (sum->len > strlen (dice))
    g_string_append_printf (
        sum, " = %s", sortie_phrase_figure (opposing ? roll->opposing_total : roll->total).text);

  return g_string_free (sum, FALSE);
}

static char *
describe_opposed_sums (const SortieRoll *roll)
{
  g_autofree char *own = describe_sum (roll, sortie_phrase_figure (roll->dice[0]).text, FALSE);
  g_autofree char *other = describe_sum (roll, sortie_phrase_figure (roll->dice[1]).text, TRUE);

  /* Translators: the sums of two dice that are rolled against each other. */
  return g_strdup_printf (C_ ("opposed roll", "%1$s, against %2$s"), own, other);
}

static char *
describe_throw (const SortieRoll *roll)
{
  if (roll->opposed)
    return describe_opposed_sums (roll);

  g_autofree char *dice = describe_dice (roll);
  g_autofree char *numbers = sortie_report_numbers (roll->numbers, roll->n_numbers);
  g_autofree char *sum = describe_sum (roll, dice, FALSE);

  if (roll->n_numbers == 0)
    return g_strdup (sum);
  if (roll->n_numbers == 1)
    /* Translators: a roll’s sum, and the number that it had to reach. */
    return g_strdup_printf (_ ("%1$s, needs %2$s"), sum, numbers);

  /* Translators: a roll’s sum, and the numbers at which its results begin. */
  return g_strdup_printf (_ ("%1$s, against %2$s"), sum, numbers);
}

char *
sortie_report_arithmetic (const SortieRoll *roll)
{
  char *sum = describe_throw (roll);

  /* Translators: a remark on a roll that the player threw and entered. */
  return roll->entered ? sortie_phrase_remark (sum, _ ("real die")) : sum;
}

static char *
describe_band (const SortieRoll *roll, int index)
{
  const SortieBand *band = &roll->bands[index];
  const char *outcome = sortie_report_name (band->outcome);

  if (index == 0)
    /* Translators: a result, and the highest total that gives it. */
    return g_strdup_printf (_ ("%1$s up to %2$s"), outcome,
                            sortie_phrase_figure (band[1].from - 1).text);

  if (band->hits > 0 && roll->bands[roll->n_bands - 1].hits > 1)
    /* Translators: a number of hits, and the lowest total that scores them. */
    return g_strdup_printf (ngettext ("%1$d hit on %2$s", "%1$d hits on %2$s", band->hits),
                            band->hits, sortie_phrase_figure (band->from).text);

  /* Translators: a result, and the lowest total that gives it. */
  return g_strdup_printf (_ ("%1$s on %2$s"), outcome, sortie_phrase_figure (band->from).text);
}

/* A chart may print the same result in neighboring bands. */
static SortieRoll
merge_equal_bands (const SortieRoll *roll)
{
  SortieRoll merged = *roll;

  merged.n_bands = MIN (roll->n_bands, 1);

  for (const SortieBand *band = roll->bands + 1; band < roll->bands + roll->n_bands; band++)
    if (!sortie_ref_equal (band->outcome, band[-1].outcome) || band->hits != band[-1].hits)
      merged.bands[merged.n_bands++] = *band;

  return merged;
}

char *
sortie_report_roll_needs (const SortieRoll *printed)
{
  SortieRoll merged = merge_equal_bands (printed);
  const SortieRoll *roll = &merged;

  if (roll->opposed)
    return sortie_phrase_mustangs_opposed_needs (roll);
  if (roll->n_bands < 2)
    return g_strdup (_ ("Any roll has the same result"));

  /* Their bands shift with the modifiers, so as to catch the die itself. */
  if (sortie_ref_equal (roll->kind, SORTIE_ROLL (IDENTIFY))
      || sortie_ref_equal (roll->kind, SORTIE_ROLL (ESCORT)))
    return g_strdup_printf (_ ("Success on %d, Damaged by a die of 1"), roll->numbers[0]);

  GString *needs = g_string_new (NULL);
  int first = sortie_ref_equal (roll->bands[0].outcome, SORTIE_OUTCOME (MISS)) ? 1 : 0;

  /* A band is empty if the next begins at the same total. */
  for (int i = first; i < roll->n_bands; i++)
    if (i == roll->n_bands - 1 || roll->bands[i].from < roll->bands[i + 1].from)
      sortie_phrase_append (needs, sortie_phrase_get_comma (), describe_band (roll, i));

  return g_string_free (needs, FALSE);
}
