/* Zero Leader for two, at the command line. */
#include "program.h"

#define CAMPAIGN "zero/guadalcanal-1942-duel"

static guint
count_matches (JsonNode *root, const char *path)
{
  g_autoptr (JsonNode) matches = json_path_query (path, root, NULL);

  return json_array_get_length (json_node_get_array (matches));
}

static gboolean
prints (const char *command, const char *text)
{
  g_autofree char *output = run (0, "%s", command);

  return strstr (output, text) != NULL;
}

/* Both have set up, and Japan has chosen its first target. */
static void
test_choice_is_secret (void)
{
  g_free (run (0, "new " CAMPAIGN " save.xml --seed 3"));
  g_free (run (0, "auto save.xml --seat japan"));
  g_free (run (0, "auto save.xml --seat allies"));
  g_free (run (0, "auto save.xml --seat japan"));

  g_autoptr (JsonNode) japan = run_json ("show save.xml --seat japan");
  g_autoptr (JsonNode) allies = run_json ("show save.xml --seat allies");

  g_assert_cmpuint (count_matches (japan, "$.state['waiting-target'][*]"), >, 0);
  g_assert_cmpuint (count_matches (japan, "$.actions[*]"), ==, 0);
  g_assert_cmpuint (count_matches (allies, "$.state['waiting-target'][*]"), ==, 0);
  g_assert_cmpuint (count_matches (allies, "$.actions[*]"), >, 0);
  g_assert_true (prints ("log save.xml --seat japan --json", "target-drawn"));
  g_assert_false (prints ("log save.xml --seat allies --json", "target-drawn"));

  g_free (run (0, "auto save.xml"));
  g_assert_true (prints ("log save.xml --json", "duel-ended"));
}

static void
test_only_the_japanese_sheet_is_listed (void)
{
  g_autoptr (JsonNode) list = run_json ("list");
  JsonArray *campaigns = json_node_get_array (list);
  int n_found = 0;

  for (guint i = 0; i < json_array_get_length (campaigns); i++)
    {
      JsonObject *campaign = json_array_get_object_element (campaigns, i);

      if (g_str_equal (json_object_get_string_member (campaign, "game"), "zero")
          && g_str_has_prefix (json_object_get_string_member (campaign, "id"),
                               "zero/guadalcanal-1942-"))
        {
          g_assert_cmpint (json_object_get_int_member (campaign, "seats"), ==, 2);
          n_found++;
        }
    }

  g_assert_cmpint (n_found, ==, 1);
}

static void
test_autopilot_beats_chance_from_either_seat (void)
{
  g_autoptr (JsonNode) root =
      run_json ("simulate " CAMPAIGN " --games 6 --seed 1 --opponent random");
  JsonObject *results = json_object_get_object_member (json_node_get_object (root), "results");

  g_assert_cmpint (json_object_get_int_member (results, "player"), >=, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/cli/two-players/choice-is-secret", test_choice_is_secret);
  g_test_add_func ("/cli/two-players/only-the-japanese-sheet-is-listed",
                   test_only_the_japanese_sheet_is_listed);
  g_test_add_func ("/cli/two-players/autopilot-beats-chance-from-either-seat",
                   test_autopilot_beats_chance_from_either_seat);

  return g_test_run ();
}
