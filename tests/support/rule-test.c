#include "support/rule-test.h"

#include "fulcrum/fulcrum.h"
#include "zero/zero.h"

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
  return rule_test_main (argc, argv, run);
}
