#pragma once

#include "core/layout.h"

G_BEGIN_DECLS

#define SORTIE_DIE_SIDES 10
#define SORTIE_N_THROWS (SORTIE_DIE_SIDES * SORTIE_DIE_SIDES)
#define SORTIE_MAX_DICE 2
#define SORTIE_MAX_MODIFIERS 16
#define SORTIE_MAX_NUMBERS 4
#define SORTIE_MAX_BANDS 8

/* Part of the mark of any rules that have opposed rolls, so that only their files have the fields.
 */
#define SORTIE_OPPOSED_MARK (1U << 31)

typedef enum
{
  SORTIE_KEEP_HIGHEST,
  SORTIE_KEEP_LOWEST,
} SortieKeep;

extern const SortieKind sortie_keeps;

typedef struct
{
  SortieRef source; /* a word such as "robustness", or the card whose effect this is */
  int value;
  gboolean opposing; /* it counts for the opponent's die */
} SortieModifier;

/* What totals of @from or more mean, up to the next band. */
typedef struct
{
  int from;
  int hits;
  SortieRef outcome;
} SortieBand;

/* What low totals do to the rest of a salvo. Each is a slip. */
typedef struct
{
  int below;     /* a total below it is a slip */
  int to_falter; /* so many slips before this roll add @penalty to it */
  int penalty;
  int to_stop; /* so many leave it unthrown; 0 if the roll cannot slip */
} SortieSlips;

/**
 * SortieRoll:
 *
 * One throw, with all that decides what it means. The rules build it without touching a die, so
 * the odds that a player sees and the throw that follows come from the same struct.
 */
typedef struct
{
  SortieRef kind;
  SortieRef by;
  SortieRef against;
  SortieRef with; /* the weapon, maneuver or counter concerned, if any */

  int dice[SORTIE_MAX_DICE]; /* filled in by the throw */
  int n_dice;
  SortieKeep keep;
  gboolean fixed;   /* dice[0] is set beforehand, and nothing is thrown */
  gboolean opposed; /* dice[1] is the opponent's; see sortie_roll_oppose() */
  gboolean entered; /* a player threw a real die for it */

  int n_modifiers;
  int numbers[SORTIE_MAX_NUMBERS]; /* as printed; SORTIE_DASH for a dash */
  int n_numbers;
  int n_bands;

  gboolean counts_hits; /* its outcomes are a miss or a number of hits */
  gboolean more_follow; /* another die of the same salvo comes next */
  gboolean interposes;  /* an enemy's shot, between the choice of an attack and its roll */
  SortieSlips slips;

  int total;
  int opposing_total;
  SortieRef outcome;
  int hits;

  /* These come last, since only the entries in use are ever set. */
  SortieModifier modifiers[SORTIE_MAX_MODIFIERS];
  SortieBand bands[SORTIE_MAX_BANDS]; /* rising from a dash; none in the log of an older save */
} SortieRoll;

/* What a log keeps of a roll: enough to tell it, and to work out the chance of each outcome. */
extern const SortieLayout sortie_roll_layout;

/* One die, no modifiers, and @lowest_outcome for any total. */
void sortie_roll_init (
    SortieRoll *roll, SortieRef kind, SortieRef by, SortieRef against, SortieRef lowest_outcome);

/* A value of 0 is left out, and values from one source are summed. */
void sortie_roll_add_modifier (SortieRoll *roll, SortieRef source, int value);
void sortie_roll_add_band (SortieRoll *roll, int from, SortieRef outcome, int hits);
void sortie_roll_set_numbers (SortieRoll *roll, const int *numbers, int n_numbers);

/* For a roll with one printed number, from which on it has @outcome. */
void sortie_roll_set_threshold (SortieRoll *roll, int number, SortieRef outcome, int hits);

void sortie_roll_keep_one_of_two (SortieRoll *roll, SortieKeep keep);
void sortie_roll_fix (SortieRoll *roll, int die);

/* Makes it one die against another. Each total is at least 1, and the bands go by their ratio. If
 * the roll counts hits, a positive ratio is their number. */
void sortie_roll_oppose (SortieRoll *roll);
void sortie_roll_add_opposing_modifier (SortieRoll *roll, SortieRef source, int value);

/* How many whole times the greater total holds the lesser: negative if the opponent's is the
 * greater, and 0 for a tie. @ratios get it for each of the ways in which the dice can fall. */
void sortie_roll_list_ratios (const SortieRoll *roll, int ratios[SORTIE_N_THROWS]);

/* The first leaves out the opponent's modifiers, and the second has only those. */
int sortie_roll_sum_modifiers (const SortieRoll *roll);
int sortie_roll_sum_opposing_modifiers (const SortieRoll *roll);
int sortie_roll_get_kept_die (const SortieRoll *roll);

/* The index of the band that @total falls in. */
int sortie_roll_find_band (const SortieRoll *roll, int total);

/* Of the 100 ways in which two dice can fall, how many leave @die as the one that counts. */
int sortie_roll_count_ways (const SortieRoll *roll, int die);

/* The exact chance of each band, in @chances[0] to @chances[n_bands - 1]. */
void sortie_roll_get_chances (const SortieRoll *roll, double chances[SORTIE_MAX_BANDS]);

/* Sets total, outcome and hits from the dice. */
void sortie_roll_settle (SortieRoll *roll);

G_END_DECLS
