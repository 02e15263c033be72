/* What a test of a rule is written with; see docs/rule-tests.md. Lists of ids are parted by
 * spaces, and support/fields.h says how @fields read. */
#pragma once

#include "leader/questions.h"
#include "support/cards.h"
#include "support/play.h"
#include "support/position.h"

G_BEGIN_DECLS

void rule_test_register (const char *path, GTestFunc func);

/* Defines a test, which gets fresh cards and fails if it leaves a scripted die or draw unused. It
 * plays Fulcrum Leader if its path begins with /fulcrum, and else Zero Leader. */
#define RULE_TEST(path)                                                                            \
  static void G_PASTE (test_, __LINE__) (void);                                                    \
  __attribute__ ((constructor)) static void G_PASTE (register_, __LINE__) (void)                   \
  {                                                                                                \
    rule_test_register (path, G_PASTE (test_, __LINE__));                                          \
  }                                                                                                \
  static void G_PASTE (test_, __LINE__) (void)

/* Runs the next statement with @row at each element of the array @rows. */
#define EACH_ROW(row, rows)                                                                        \
  for (const __typeof__ ((rows)[0]) *(row) = (rows); (row) < (rows) + G_N_ELEMENTS (rows); (row)++)

G_END_DECLS
