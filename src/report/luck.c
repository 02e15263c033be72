#include "report/luck.h"

#include <math.h>

#include "report/mustangs.h"

#define FAIR_MEAN ((SORTIE_DIE_SIDES + 1) / 2.0)
#define FAIR_VARIANCE ((SORTIE_DIE_SIDES * SORTIE_DIE_SIDES - 1) / 12.0)
#define TAIL 0.025
#define TAIL_DEVIATIONS 1.96

/* A tally, with the chance that the outcome had in each roll. */
typedef struct
{
  SortieOutcomeTally tally;
  GArray *chances;
} Column;

/* As in SortieLuck's sides, or -1 for a die that is nobody's. */
static int
find_side (SortieRef thrower)
{
  const MustangsFighter *fighter = sortie_ref_get_card (thrower, &mustangs_fighter_cards);

  if (fighter != NULL)
    return fighter->side;
  if (sortie_ref_is (thrower, &mustangs_sides))
    return sortie_ref_get_value (thrower);
  if (sortie_ref_is (thrower, &mustangs_seats))
    return mustangs_seat_get_side (sortie_ref_get_value (thrower));
  if (sortie_ref_is (thrower, &sortie_pilot_cards) || sortie_ref_is (thrower, &sortie_asset_cards))
    return 0;

  return sortie_phrase_is_enemy_aircraft (thrower) || sortie_ref_is (thrower, &sortie_site_cards)
             ? 1
             : -1;
}

static void
count_die (SortieFaces *faces, int die)
{
  faces->counts[die - 1]++;
  faces->n_dice++;
}

static void
count_faces (SortieLuck *luck, const SortieRoll *roll)
{
  for (int i = 0; i < roll->n_dice; i++)
    {
      int side = find_side (roll->opposed && i == 1 ? roll->against : roll->by);

      count_die (&luck->all, roll->dice[i]);
      if (side >= 0)
        count_die (&luck->sides[side], roll->dice[i]);
    }
}

static Column *
find_column (GArray *columns, SortieRef kind, SortieRef outcome)
{
  guint place = columns->len;

  for (guint i = 0; i < columns->len; i++)
    {
      Column *column = &g_array_index (columns, Column, i);

      if (!sortie_ref_equal (column->tally.kind, kind))
        continue;
      if (sortie_ref_equal (column->tally.outcome, outcome))
        return column;

      place = i + 1;
    }

  Column added = { { kind, outcome }, g_array_new (FALSE, FALSE, sizeof (double)) };

  g_array_insert_val (columns, place, added);

  return &g_array_index (columns, Column, place);
}

static void
count_outcomes (GArray *columns, const SortieRoll *roll)
{
  double chances[SORTIE_MAX_BANDS];

  sortie_roll_get_chances (roll, chances);

  for (int i = 0; i < roll->n_bands; i++)
    {
      SortieRef outcome = roll->bands[i].outcome;

      /* The first band of an outcome takes the chances of the others. */
      for (int j = i + 1; j < roll->n_bands; j++)
        if (sortie_ref_equal (roll->bands[j].outcome, outcome))
          {
            chances[i] += chances[j];
            chances[j] = 0;
          }

      /* What is certain, or cannot be, says nothing of the dice. */
      if (chances[i] == 0 || chances[i] > 1 - 0.5 / SORTIE_N_THROWS)
        continue;

      Column *column = find_column (columns, roll->kind, outcome);

      g_array_append_val (column->chances, chances[i]);
      column->tally.n_rolls++;
      column->tally.count += sortie_ref_equal (roll->outcome, outcome);
      column->tally.expected += chances[i];
    }
}

/* Works out the chance of every count, and cuts off both tails. */
static void
set_usual_range (SortieOutcomeTally *tally, const double *chances)
{
  g_autofree double *spread = g_new0 (double, tally->n_rolls + 1);
  double tail = 0;

  spread[0] = 1;

  for (int roll = 0; roll < tally->n_rolls; roll++)
    for (int count = roll; count >= 0; count--)
      {
        spread[count + 1] += spread[count] * chances[roll];
        spread[count] *= 1 - chances[roll];
      }

  for (tally->low = 0; tally->low < tally->n_rolls && tail + spread[tally->low] <= TAIL;)
    tail += spread[tally->low++];

  tail = 0;
  for (tally->high = tally->n_rolls; tally->high > 0 && tail + spread[tally->high] <= TAIL;)
    tail += spread[tally->high--];
}

SortieLuck *
sortie_luck_new (const GArray *log)
{
  SortieLuck *luck = g_new0 (SortieLuck, 1);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (Column));

  luck->outcomes = g_array_new (FALSE, FALSE, sizeof (SortieOutcomeTally));

  for (guint i = 0; i < log->len; i++)
    {
      const SortieRoll *roll = g_array_index (log, SortieEvent, i).roll;

      if (roll == NULL || roll->fixed)
        continue;

      count_faces (luck, roll);
      luck->n_without_odds += roll->n_bands == 0;

      /* Where an enemy stands is neither good luck nor bad. */
      if (roll->n_bands > 1 && !sortie_ref_equal (roll->kind, SORTIE_ROLL (PLACEMENT)))
        count_outcomes (columns, roll);
    }

  for (guint i = 0; i < columns->len; i++)
    {
      Column *column = &g_array_index (columns, Column, i);

      set_usual_range (&column->tally, (const double *)column->chances->data);
      g_array_append_val (luck->outcomes, column->tally);
      g_array_unref (column->chances);
    }

  return luck;
}

void
sortie_luck_free (SortieLuck *luck)
{
  g_array_unref (luck->outcomes);
  g_free (luck);
}

double
sortie_faces_get_mean (const SortieFaces *faces)
{
  double sum = 0;

  for (int i = 0; i < SORTIE_DIE_SIDES; i++)
    sum += (i + 1) * faces->counts[i];

  return sum / faces->n_dice;
}

double
sortie_faces_get_margin (const SortieFaces *faces)
{
  return TAIL_DEVIATIONS * sqrt (FAIR_VARIANCE / faces->n_dice);
}

double
sortie_faces_test_evenness (const SortieFaces *faces)
{
  double expected = faces->n_dice / (double)SORTIE_DIE_SIDES;
  double square = 0;

  for (int i = 0; i < SORTIE_DIE_SIDES; i++)
    square += pow (faces->counts[i] - expected, 2) / expected;

  /* For an odd number of degrees of freedom, the tail is a finite series. */
  double tail = erfc (sqrt (square / 2));
  double term = sqrt (2 * square / G_PI) * exp (-square / 2);

  for (int odd = 3; odd < SORTIE_DIE_SIDES; odd += 2)
    {
      tail += term;
      term *= square / odd;
    }

  return tail;
}

char *
sortie_faces_tell_verdict (const SortieFaces *faces)
{
  if (faces->n_dice < SORTIE_LEAST_DICE_TO_JUDGE)
    return g_strdup_printf (ngettext ("It is too early to judge: that takes at least %d die.",
                                      "It is too early to judge: that takes at least %d dice.",
                                      SORTIE_LEAST_DICE_TO_JUDGE),
                            SORTIE_LEAST_DICE_TO_JUDGE);

  double chance = sortie_faces_test_evenness (faces);
  g_autofree char *share = sortie_report_chance (chance);

  if (chance < 0.001)
    return g_strdup (_ ("These dice are very uneven. Fair dice fall like this in fewer than one "
                        "game in a thousand."));
  if (chance < 0.05)
    /* Translators: %s is a percentage. */
    return g_strdup_printf (_ ("These dice are more uneven than usual. Fair dice are at least as "
                               "uneven in %s of games, so one such game proves little."),
                            share);

  /* Translators: %s is a percentage. */
  return g_strdup_printf (_ ("Nothing here points to unfair dice. Fair dice are at least as "
                             "uneven in %s of games."),
                          share);
}

char *
sortie_faces_tell_mean (const SortieFaces *faces)
{
  double margin = sortie_faces_get_margin (faces);

  return g_strdup_printf (
      ngettext ("The mean of %1$d die is %2$.2f. Chance puts it between %3$.2f and %4$.2f in about "
                "19 games of 20.",
                "The mean of %1$d dice is %2$.2f. Chance puts it between %3$.2f and %4$.2f in "
                "about 19 games of 20.",
                faces->n_dice),
      faces->n_dice, sortie_faces_get_mean (faces), MAX (FAIR_MEAN - margin, 1),
      MIN (FAIR_MEAN + margin, SORTIE_DIE_SIDES));
}
