#include "program.h"

#define TAINAN                                                                                     \
  "<squadron format='1' game='zero'>\n"                                                            \
  "<plan name='Tainan' campaign='midway-1942' length='short'/>\n"                                  \
  "<pilot card='ishikawa' new='true' rank='veteran' name='坂井' skills='honorable'/>\n"          \
  "<pilot card='chiba' rank='skilled' name='%s'/>\n"                                               \
  "<pilot card='sakuma' rank='average'/><pilot card='arai' rank='average'/>\n"                     \
  "<pilot card='kuma' rank='average'/><pilot card='nishio' rank='green'/>\n"                       \
  "<pilot card='okabe' rank='green'/><pilot card='nomura' rank='newbie'/>\n"                       \
  "</squadron>"

static void
test_start (void)
{
  scratch_write ("tainan.xml", TAINAN);
  expect (0, "check tainan.xml", "No faults");
  expect (0, "new zero/midway-1942 save.xml --squadron tainan.xml", "Outfit");
  expect (0, "log save.xml", "坂井");
  expect (0, "log save.xml", "%s");
  expect (0, "check save.xml", "No faults");
}

static void
test_refusals (void)
{
  scratch_write ("tainan.xml", TAINAN);
  expect (1, "new zero/midway-1942 new.xml --length long --squadron tainan.xml", "4 more pilots");
  expect (1, "new fulcrum/able-archer-1983 new.xml --squadron tainan.xml", "tainan.xml:1: ");
  expect (1, "show tainan.xml", "This is a squadron, not a saved campaign.");
  g_assert_false (g_file_test (scratch_path ("new.xml"), G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/cli/squadron/start", test_start);
  g_test_add_func ("/cli/squadron/refusals", test_refusals);

  return g_test_run ();
}
