/* What a single card can get wrong although each value is within its range. */
#pragma once

#include "core/checker.h"
#include "leader/sheet.h"

G_BEGIN_DECLS

/* sortie_checker_require() for the order of a chart's rows. */
void sortie_checker_require_rising (const SortieChecker *checker, gboolean rises);

/* Whether the numbers, dashes aside, never fall. */
gboolean sortie_numbers_rise (const int *numbers, int n_numbers);

/* Checks the current card, if it is of one of the kinds in cards.h or sheet.h. */
void sortie_checker_check_card (const SortieChecker *checker);

G_END_DECLS
