#include "support/registry.h"

/* Tests register before main(), and GLib takes them only after g_test_init(). */
static GArray *tests;

void
rule_test_register (const char *path, GTestFunc func)
{
  RuleTest test = { path, func };

  if (tests == NULL)
    tests = g_array_new (FALSE, FALSE, sizeof test);

  g_array_append_val (tests, test);
}

int
rule_test_main (int argc, char **argv, GTestDataFunc run)
{
  g_test_init (&argc, &argv, NULL);

  for (const RuleTest *test = (RuleTest *)tests->data; test < (RuleTest *)tests->data + tests->len;
       test++)
    g_test_add_data_func (test->path, test, run);

  return g_test_run ();
}
