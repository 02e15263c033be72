/* Tests that register themselves. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

void rule_test_register (const char *path, GTestFunc func);

/* Defines a test, which gets fresh cards and fails if it leaves a scripted die or draw unused. */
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

typedef struct
{
  const char *path;
  GTestFunc func;
} RuleTest;

/* The body of main(). @run gets each RuleTest, and calls its function. */
int rule_test_main (int argc, char **argv, GTestDataFunc run);

G_END_DECLS
