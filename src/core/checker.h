/* What the games share in checking their cards. */
#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

typedef struct
{
  SortieFaultFunc func;
  gpointer user_data;
  const SortieCard *card; /* the one being checked, or NULL for the whole pack */
  SortieSpan member;
} SortieChecker;

/* @checker, with its faults laid to @value, a member of its card. */
#define SORTIE_AT(checker, value)                                                                  \
  (&(SortieChecker){ (checker)->func,                                                              \
                     (checker)->user_data,                                                         \
                     (checker)->card,                                                              \
                     { &(value), sizeof (__typeof__ (value)) } })

/* Reports a fault of the current card, unless @holds. */
void sortie_checker_require (const SortieChecker *checker, gboolean holds, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

G_END_DECLS
