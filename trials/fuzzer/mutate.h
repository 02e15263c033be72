/* Changes that keep a file's structure. They know each field's range and words from the layouts,
 * so most of what they make gets past the parser and comes before the checks of meaning. */
#pragma once

#include "files/columns.h"
#include "files/csv-file.h"

G_BEGIN_DECLS

/* As for a Reader. */
GBytes *mutate_xml (GBytes *file, GRand *rand);
GBytes *mutate_csv (GBytes *file, GRand *rand);

/* The columns of one kind of card. */
typedef struct
{
  const SortieRules *rules;
  const SortieKind *kind;
  GPtrArray *columns;
} Sheet;

/* The one that fits best. A user would have named it. */
const Sheet *find_sheet (const SortieCsv *csv);

/* What values are made from. */
typedef struct
{
  GRand *rand;
  const SortieRules *rules;
  GPtrArray *cards; /* of strings such as "pilot:baba" */
} Stock;

/* Another text for @field, which is no record. @old may be NULL. */
char *mutate_value (const Stock *stock, const SortieField *field, const char *old);

static inline int
pick_below (GRand *rand, gsize limit)
{
  return g_rand_int_range (rand, 0, (int)limit);
}

G_END_DECLS
