#include "program.h"

static void
test_export_and_import (void)
{
  expect (0, "export targets zero/midway-1942 targets.csv", "");
  expect (0, "import targets targets.csv mine.xml", "New: 0. Changed: 0.");

  scratch_write ("fighters.csv", "id;name\nmine;'=1+1\n");
  expect (0, "import fighters fighters.csv mine.xml", "New: 1.");
  scratch_write ("more.csv", "id,name\nother,坂井\n");
  expect (0, "import fighter more.csv mine.xml", "New: 1.");
  expect (0, "check mine.xml", "No faults");
  expect (0, "export fighters zero back.csv --pack mine.xml", "");

  g_autofree char *back = scratch_read (scratch_path ("back.csv"));

  ASSERT_CONTAINS (back, "\nmine,'=1+1,");
  ASSERT_CONTAINS (back, "\nother,坂井,");
}

static void
test_refusal_changes_nothing (void)
{
  const char *pack = "<pack game=\"zero\" format=\"1\"/>";

  scratch_write ("bad.csv", "id,name,hits,aircraft,vp\na,A,3,4,5\nb,B,3,4,many\n");
  scratch_write ("old.xml", pack);
  expect (1, "import targets bad.csv old.xml", "bad.csv: Row 3, column E (vp): “many”");
  expect (1, "import targets bad.csv new.xml", "bad.csv: Row 3, column E (vp): “many”");
  expect (1, "import targets bad.csv old.xml --game fulcrum", "is for the game “zero”");
  expect (1, "export pilots mustangs/basic pilots.csv", "The choices are: charts, fighters");

  g_autofree char *kept = scratch_read (scratch_path ("old.xml"));

  g_assert_cmpstr (kept, ==, pack);
  g_assert_false (g_file_test (scratch_path ("new.xml"), G_FILE_TEST_EXISTS));
}

static void
test_game_of_new_pack (void)
{
  scratch_write ("either.csv", "id,name,hits,aircraft,vp\na,A,3,4,5\n");
  scratch_write ("one.csv", "id,name,hits,aircraft,vp,loyalty\na,A,3,4,5,1\n");
  expect (1, "import targets either.csv either.xml", "--game");
  expect (0, "import targets either.csv either.xml --game fulcrum", "New: 1.");
  expect (0, "import targets one.csv one.xml", "New: 1.");

  g_autofree char *either = scratch_read (scratch_path ("either.xml"));
  g_autofree char *one = scratch_read (scratch_path ("one.xml"));

  ASSERT_CONTAINS (either, "game=\"fulcrum\"");
  ASSERT_CONTAINS (one, "game=\"fulcrum\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/cli/csv/export-and-import", test_export_and_import);
  g_test_add_func ("/cli/csv/refusal-changes-nothing", test_refusal_changes_nothing);
  g_test_add_func ("/cli/csv/game-of-new-pack", test_game_of_new_pack);

  return g_test_run ();
}
