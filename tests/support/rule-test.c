#include "support/rule-test.h"

#include "fulcrum/fulcrum.h"
#include "zero/zero.h"

typedef struct
{
  const char *path;
  GTestFunc func;
} RuleTest;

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

static void
run (gconstpointer data)
{
  const RuleTest *test = data;

  cards_load (g_str_has_prefix (test->path, "/fulcrum/") ? &sortie_fulcrum_leader.rules
                                                         : &sortie_zero_leader.rules);
  use_drill ("drill");
  use_options ("");
  test->func ();
  position_clear ();
  cards_free ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const RuleTest *test = (RuleTest *)tests->data; test < (RuleTest *)tests->data + tests->len;
       test++)
    g_test_add_data_func (test->path, test, run);

  return g_test_run ();
}
