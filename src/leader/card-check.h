/* What a single card can get wrong although each value is within its range. */
#pragma once

#include "core/rules.h"
#include "leader/sheet.h"

G_BEGIN_DECLS

typedef struct
{
  SortieFaultFunc func;
  gpointer user_data;
  const SortieCard *card; /* the one being checked */
} SortieChecker;

/* Reports a fault of the current card, unless @holds. */
void sortie_checker_require (const SortieChecker *checker, gboolean holds, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same for the order of a chart's rows. */
void sortie_checker_require_rising (const SortieChecker *checker, gboolean rises);

/* Whether the numbers, dashes aside, never fall. */
gboolean sortie_numbers_rise (const int *numbers, int n_numbers);

/* Checks the current card, if it is of one of the kinds in cards.h or sheet.h. */
void sortie_checker_check_card (const SortieChecker *checker);

G_END_DECLS
