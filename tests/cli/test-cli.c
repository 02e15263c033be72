#include "program.h"

#define NEW "new zero/midway-1942 save.xml --seed 5"
#define NEW_STRIKE "new fulcrum/able-archer-1983 save.xml --seed 5"
#define NEW_INTERCEPTION "new fulcrum/baltic-watch-1972 save.xml --seed 5"
#define PACKS "../data/packs/fulcrum"
#define MAX_ANSWERS 300

static void
copy_user_pack (void)
{
  g_autofree char *pack = scratch_read (scratch_get_user_pack ());

  scratch_write ("päck.xml", pack);
}

static void
test_usage (void)
{
  expect (0, "--help", "simulate");
  expect (0, "act --help", "--dice");
  expect (0, "--version", "sortie-cli ");
  expect (2, "", "A command is needed.");
  expect (2, "fly", "There is no command “fly”.");
  expect (2, "list --seed 1", "--seed");
  expect (2, "list more", "“list” has no use for “more”.");
  expect (2, "new zero/midway-1942", "“new” needs CAMPAIGN SAVE.");
  expect (2, NEW "x", "--seed takes a whole number");
  expect (2, "simulate zero/midway-1942", "needs --games");
  expect (2, "simulate zero/midway-1942 --games 0", "--games takes a whole number from 1");
  expect (2, "schema deck", "There is no schema “deck”.");
}

static void
test_print (void)
{
  g_free (run (0, NEW));
  expect (1, "print save.xml out.pdf --report last", "No mission has been flown yet.");
  g_free (run (0, "auto save.xml"));
  expect (2, "print save.xml save.xml", "must end in .pdf");
  expect (2, "print save.xml out.pdf --paper a5", "--paper takes a4 or letter");
  expect (2, "print save.xml out.pdf --report 99", "--report takes a whole number from 1");
  expect (1, "print save.xml nowhere/out.pdf", "nowhere/out.pdf");
  g_free (run (0, "print save.xml out.pdf --report 1 --paper letter"));

  g_autofree char *pdf = scratch_read (scratch_path ("out.pdf"));

  g_assert_true (g_str_has_prefix (pdf, "%PDF-"));
}

static void
test_list (void)
{
  copy_user_pack ();

  g_autoptr (JsonNode) list = run_json ("list --pack päck.xml");
  g_autofree char *drill = json_to_string (find_campaign (list, "zero/drill"), FALSE);

  g_assert_true (g_pattern_match_simple ("[\"zero/*-1941\"]", query (list, "$[0].id")));
  g_assert_cmpstr (
      drill, ==,
      "{\"id\":\"zero/drill\",\"game\":\"zero\","
      "\"title\":\"Übung <1> & \\\"零戦\\\" 100%s\",\"year\":1942,\"seats\":1,"
      "\"difficulty\":\"standard\",\"lengths\":[{\"id\":\"medium\",\"days\":2,"
      "\"so\":30,\"great\":9,\"good\":6,\"adequate\":4,\"poor\":2,\"option_prices\":{"
      "\"one-less-one-more\":6,\"random-squadron\":-12,\"high-stress\":6,\"critical-hit\":2,"
      "\"damaged-targets\":6,\"kamikaze\":0,\"pulling-rank\":4,\"flying-out\":-4,"
      "\"aces\":0,\"trainees\":0}}],"
      "\"options\":[\"one-less-one-more\",\"random-squadron\",\"high-stress\",\"critical-hit\","
      "\"damaged-targets\",\"kamikaze\",\"pulling-rank\",\"flying-out\",\"aces\",\"trainees\","
      "\"free-undo\"]}");
  expect (0, "list --pack päck.xml", "零戦\" 100%s · 1942 · Standard");
  expect (1, "list --pack absent.xml", "absent.xml: No such file");
}

static void
test_new (void)
{
  copy_user_pack ();
  expect (1, "new zero/atlantis save.xml", "The choices are: zero/");
  expect (1, NEW " --option cheat", "The choices are: one-less-one-more, ");
  expect (1, "new zero/drill save.xml --pack päck.xml --length short", "The choices are: medium.");
  expect (1, "new zero/midway-1942 absent/save.xml", "could not be saved");
  g_assert_false (g_file_test (scratch_path ("save.xml"), G_FILE_TEST_EXISTS));

  expect (0, "new zero/drill save.xml --pack päck.xml", "recruit:");
  expect_refusal (NEW, "already exists");

  g_autoptr (JsonNode) shown = run_json ("show save.xml --seat japan");

  g_assert_cmpstr (query (shown, "$.campaign"), ==, "[\"zero/drill\"]");
  g_assert_cmpstr (query (shown, "$.over"), ==, "[false]");
  g_assert_cmpstr (query (shown, "$.result"), ==, "[null]");
  g_assert_cmpstr (query (shown, "$.seat"), ==, "[\"japan\"]");
  g_assert_cmpstr (query (shown, "$.state.so"), ==, "[30]");
  g_assert_cmpstr (query (shown, "$.state.mission"), ==, "[null]");
  expect_refusal ("show save.xml --seat mars", "The choices are: japan.");
  expect_refusal ("show päck.xml", "This is a pack of cards");
}

static void
test_act_and_undo (void)
{
  g_free (run (0, NEW));

  g_autofree char *fresh = scratch_read (scratch_path ("save.xml"));
  g_autoptr (JsonNode) shown = run_json ("show save.xml");
  const char *legal = json_object_get_string_member (get_item (shown, "actions", 0), "id");
  JsonObject *refused = get_item (shown, "refused", 0);
  g_autofree char *act_refused =
      g_strconcat ("act save.xml ", json_object_get_string_member (refused, "id"), NULL);
  g_autofree char *act_partly = g_strconcat ("act save.xml ", legal, " dance", NULL);

  g_assert_nonnull (json_object_get_string_member (refused, "reason"));
  expect_refusal (act_refused, json_object_get_string_member (refused, "text"));
  expect_refusal (act_partly, "“dance” is not an answer");
  expect_refusal ("act save.xml done --dice 7,11", "from 1 to 10, not “11”");
  expect_refusal ("act save.xml done --draw moon", "no card or counter “moon”");
  expect_refusal ("undo save.xml", "nothing to undo");

  g_free (run (0, "act save.xml %s --dice 7,3 --draw crippled-carrier", legal));

  g_autoptr (JsonNode) after = run_json ("show save.xml");

  g_assert_cmpstr (query (after, "$.state.squadron.pilots"), ==, "[1]");
  g_free (run (0, "undo save.xml"));

  g_autofree char *undone = scratch_read (scratch_path ("save.xml"));

  g_assert_true (g_str_equal (undone, fresh));
}

/* Lets the autopilot answer until @question comes, and returns what `show` then gives. */
static JsonNode *
play_until (const char *question)
{
  for (int i = 0; i < MAX_ANSWERS; i++)
    {
      g_autoptr (JsonNode) shown = run_json ("show save.xml");

      if (g_str_equal (json_object_get_string_member (json_node_get_object (shown), "question"),
                       question))
        return g_steal_pointer (&shown);

      g_free (run (0, "auto save.xml --actions 1"));
    }

  g_assert_not_reached ();
}

static void
test_dice_odds_and_rewinds (void)
{
  g_free (run (0, NEW " --option free-undo"));

  g_autoptr (JsonNode) shown = play_until ("evade");
  g_autoptr (JsonNode) before = read_log_with ("");
  JsonObject *odds = json_object_get_object_member (get_item (shown, "actions", 0), "odds");
  g_autoptr (GList) outcomes = json_object_get_members (odds);
  double sum = 0;

  for (const GList *outcome = outcomes; outcome != NULL; outcome = outcome->next)
    sum += json_object_get_double_member (odds, outcome->data);

  g_assert_true (json_object_has_member (odds, "miss"));
  g_assert_cmpfloat_with_epsilon (sum, 1, 1e-9);
  expect (0, "show save.xml", "Miss ");
  expect (0, "act save.xml evade --dice 9,4", "9 or 4, keeps 4");

  g_autoptr (JsonNode) after = read_log_with ("");
  guint index = json_array_get_length (json_node_get_array (before));
  JsonNode *roll;

  do
    roll = json_array_get_element (json_node_get_array (after), index++);
  while (!g_str_equal (query (roll, "$.event"), "[\"roll\"]"));

  g_assert_cmpstr (query (roll, "$.dice"), ==, "[[9,4]]");
  g_assert_cmpstr (query (roll, "$.keep"), ==, "[\"lowest\"]");
  g_assert_true (g_str_has_prefix (query (roll, "$.rule"), "[\"zero/"));
  g_assert_cmpstr (query (roll, "$.hits"), ==, "[]");

  g_free (run (0, "undo save.xml"));
  expect (0, "log save.xml", "past dice or draws 1 time.");
  expect (0, "log save.xml --json", "{\"event\":\"rewinds\",\"total\":1,");
}

static void
check_roll (JsonObject *roll)
{
  JsonArray *dice = json_object_get_array_member (roll, "dice");
  JsonArray *modifiers = json_object_get_array_member (roll, "modifiers");
  gint64 first = json_array_get_int_element (dice, 0);
  gint64 last = json_array_get_int_element (dice, json_array_get_length (dice) - 1);
  gboolean lowest = g_str_equal (json_object_get_string_member (roll, "keep"), "lowest");
  gint64 total = lowest ? MIN (first, last) : MAX (first, last);

  for (guint i = 0; i < json_array_get_length (modifiers); i++)
    total += json_object_get_int_member (json_array_get_object_element (modifiers, i), "value");

  g_assert_cmpint (json_object_get_int_member (roll, "total"), ==, total);

  if (g_str_equal (json_object_get_string_member (roll, "kind"), "weapon-attack"))
    g_assert_cmpstr (json_object_get_string_member (roll, "outcome"), ==,
                     json_object_get_int_member (roll, "hits") > 0 ? "hit" : "miss");
}

static void
test_finished_campaign (void)
{
  g_free (run (0, NEW));
  expect (0, "auto save.xml", "The campaign is over.");

  g_autoptr (JsonNode) shown = run_json ("show save.xml");
  g_autoptr (JsonNode) log = read_log_with ("");
  int n_rolls = 0;

  g_assert_cmpstr (query (shown, "$.over"), ==, "[true]");
  g_assert_cmpstr (query (shown, "$.question"), ==, "[null]");
  g_assert_cmpstr (query (shown, "$.actions"), ==, "[[]]");

  for (guint i = 0; i < json_array_get_length (json_node_get_array (log)); i++)
    {
      JsonObject *event = json_array_get_object_element (json_node_get_array (log), i);

      g_assert_cmpstr (json_object_get_string_member (event, "text"), !=, "");

      if (json_object_has_member (event, "dice"))
        {
          check_roll (event);
          n_rolls++;
        }
    }

  g_assert_cmpint (n_rolls, >, 0);
  expect (0, "log save.xml", "\n    Turn 1 of ");
  expect_refusal ("act save.xml done", "The game is over.");
  expect_refusal ("auto save.xml --player oracle", "The choices are: autopilot, random, advisor.");
}

static void
test_auto_matches_simulate (gconstpointer player)
{
  g_autofree char *words = g_strdup_printf (
      "simulate zero/midway-1942 --games 1 --seed 5 --player %s", (const char *)player);
  g_autoptr (JsonNode) simulation = run_json (words);

  g_free (run (0, NEW));
  g_free (run (0, "auto save.xml --seed 5 --player %s", (const char *)player));

  g_autoptr (JsonNode) shown = run_json ("show save.xml");
  JsonObject *simulated = json_node_get_object (simulation);
  JsonObject *played = json_node_get_object (shown);
  JsonObject *state = json_object_get_object_member (played, "state");

  g_assert_cmpfloat (json_object_get_double_member (simulated, "mean_vp"), ==,
                     json_object_get_double_member (state, "vp"));
  g_assert_cmpstr (query (simulation, "$.missions"), ==, query (shown, "$.state.missions"));
  g_assert_cmpint (json_object_get_int_member (json_object_get_object_member (simulated, "results"),
                                               json_object_get_string_member (played, "result")),
                   ==, 1);
}

static void
test_simulate (void)
{
  g_autofree char *one = run (0, "simulate zero/midway-1942 --games 9 --threads 1 --json");
  g_autofree char *four = run (0, "simulate zero/midway-1942 --games 9 --threads 4 --json");
  g_autoptr (JsonNode) simulation = json_from_string (one, NULL);
  JsonObject *results =
      json_object_get_object_member (json_node_get_object (simulation), "results");
  const char *grades[] = { "great", "good", "adequate", "poor", "dismal" };
  gint64 n_games = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (grades); i++)
    n_games += json_object_get_int_member (results, grades[i]);

  g_assert_cmpstr (one, ==, four);
  g_assert_cmpint (n_games, ==, 9);
  g_assert_cmpstr (query (simulation, "$.games"), ==, "[9]");
  expect (0, "simulate zero/midway-1942 --games 9", "9  Games");
}

static void
test_check (void)
{
  copy_user_pack ();
  scratch_write ("bad.xml", "<pack game='zero' format='1'>\n<ship/>\n<boat/></pack>");
  g_free (run (0, NEW));
  expect (0, "check päck.xml save.xml", "No faults found.");
  expect (1, "check save.xml bad.xml", "bad.xml:2: <ship>");
  expect (1, "check bad.xml", "\nbad.xml:3: <boat>");
  expect (0, "schema pack", "<element name=\"pack\">");
}

/* The prices are those of the rulebook. */
static void
test_options_are_paid_for (void)
{
  g_autoptr (JsonNode) list = run_json ("list");
  JsonNode *archer = find_campaign (list, "fulcrum/able-archer-1983");

  g_assert_cmpstr (query (archer, "$.lengths[*].option_prices.high-stress"), ==, "[3,6,9]");
  g_assert_cmpstr (query (archer, "$.lengths[*].option_prices.random-squadron"), ==,
                   "[-6,-12,-18]");
  expect (0, "list", "--option gunfighting\n  Each bandit shot down");

  g_free (run (0, NEW_STRIKE " --option gunfighting --option high-stress --option gunfighting"));

  g_autoptr (JsonNode) shown = run_json ("show save.xml --seat warsaw-pact");
  JsonArray *lengths = json_object_get_array_member (json_node_get_object (archer), "lengths");
  gint64 so = json_object_get_int_member (json_array_get_object_element (lengths, 0), "so");
  g_autofree char *left = g_strdup_printf ("[%d]", (int)so - 1 - 3);

  g_assert_cmpstr (query (shown, "$.options[*]"), ==, "[\"high-stress\",\"gunfighting\"]");
  g_assert_cmpstr (query (shown, "$.state.so"), ==, left);
  expect (0, "show save.xml", "High-stress attacks · Gunfighting");
}

/* Replaces each match of @pattern in the file at @path, and writes the result as @name. */
static void
rewrite (const char *path, const char *pattern, const char *replacement, const char *name)
{
  g_autofree char *text = scratch_read (path);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *changed = g_regex_replace_literal (regex, text, -1, 0, replacement, 0, NULL);

  g_assert_false (g_str_equal (changed, text));
  scratch_write (name, changed);
}

static void
test_bad_options (void)
{
  /* The squadron would pay for the option, but only after it is due. */
  rewrite (g_test_get_filename (G_TEST_DIST, PACKS, "aircraft.xml", NULL), " price=\"[^\"]*\"",
           " price=\"-9 -9 -9\"", "cheap.xml");
  rewrite (g_test_get_filename (G_TEST_DIST, PACKS, "campaign-1983-able-archer.xml", NULL),
           " so=\"\\d+\"", " so=\"1\"", "poor.xml");
  expect (1, NEW_STRIKE " --pack cheap.xml --pack poor.xml --option high-stress",
          "cost 2 Special Option points more");
  expect (1, NEW_STRIKE " --option Gunfighting", "The choices are: one-less-one-more, ");
  expect (1, NEW_INTERCEPTION " --option persistent-damage",
          "gunfighting, nobody-is-irreplaceable");
  expect (1, NEW " --option gunfighting", "high-stress, critical-hit, ");
  expect (1, NEW " --option high-stress --option damaged-targets --option critical-hit",
          "cost 1 Special Option point more");
  expect (1, "simulate fulcrum/able-archer-1983 --games 1 --option ''", "cannot be “”");
  g_assert_false (g_file_test (scratch_path ("save.xml"), G_FILE_TEST_EXISTS));

  g_free (run (0, NEW_INTERCEPTION " --option gunfighting"));
  rewrite (scratch_path ("save.xml"), "option:gunfighting", "option:persistent-damage", "bad.xml");
  expect (1, "show bad.xml", "cannot arise in play (options)");
  rewrite (scratch_path ("save.xml"), "<campaign phase=", "<campaign sake=\"1\" phase=", "bad.xml");
  expect (1, "check bad.xml", "has no attribute “sake”");
}

static void
test_strike (void)
{
  g_free (run (0, NEW_STRIKE " --option random-squadron"));

  g_autoptr (JsonNode) shown = play_until ("move");
  g_autofree char *text = run (0, "show save.xml");
  JsonObject *angles = json_object_get_object_member (json_node_get_object (shown), "angles");
  JsonObject *state = json_object_get_object_member (json_node_get_object (shown), "state");

  g_assert_true (json_object_has_member (state, "loyalty"));
  g_assert_false (json_object_has_member (state, "recon"));
  g_assert_cmpint (json_object_get_size (angles) > 0, ==, strstr (text, "Sees: center") != NULL);
  ASSERT_CONTAINS (text, "\nLoyalty: space ");
  ASSERT_CONTAINS (text, "\nOps: space ");
  ASSERT_CONTAINS (text, "Commanding officer");
  ASSERT_CONTAINS (text, " · Zampolit");
  ASSERT_CONTAINS (text, " stand-off\n    [");
  g_assert_null (strstr (text, "Sake"));
  expect_refusal ("act save.xml dive", "“dive” is not an answer");

  expect (0, "act save.xml head-home", "Home-bound");
  expect (0, "auto save.xml", "The campaign is over.");
  expect (0, "check save.xml", "No faults found.");

  g_autoptr (JsonNode) log = read_log_with ("");

  ASSERT_CONTAINS (query (log, "$[*].rule"), "\"fulcrum/weapon-attack\"");
  ASSERT_CONTAINS (query (log, "$[*].event"), "\"angle-drawn\"");
}

static void
test_bogeys_keep_their_secret (void)
{
  g_free (run (0, NEW_INTERCEPTION " --option random-squadron"));

  g_autoptr (JsonNode) shown = play_until ("tactic");
  g_autofree char *save = scratch_read (scratch_path ("save.xml"));
  g_auto (GStrv) parts = g_regex_split_simple (" quarry=\"([^\"]+)\"", save, 0, 0);

  g_assert_cmpuint (g_strv_length (parts), >=, 3);

  g_autofree char *quarry = g_strdup_printf ("\"%s\"", parts[1]);
  g_autoptr (JsonNode) log = read_log_with ("");

  ASSERT_CONTAINS (query (shown, "$.state.mission.enemy[*].card"), "\"bogey\"");
  g_assert_null (strstr (query (shown, "$"), quarry));
  g_assert_null (strstr (query (log, "$"), quarry));
  expect (0, "show save.xml", "[bogey-1] Bogey\n");
}

static void
test_simulate_with_options (void)
{
  g_autoptr (JsonNode) simulation =
      run_json ("simulate fulcrum/able-archer-1983 --games 1 --seed 5 --option random-squadron");

  g_free (run (0, NEW_STRIKE " --option random-squadron"));
  g_free (run (0, "auto save.xml"));

  g_autoptr (JsonNode) shown = run_json ("show save.xml");
  JsonObject *state = json_object_get_object_member (json_node_get_object (shown), "state");

  g_assert_cmpfloat (json_object_get_double_member (json_node_get_object (simulation), "mean_vp"),
                     ==, json_object_get_double_member (state, "vp"));
  g_assert_cmpstr (query (simulation, "$.missions"), ==, query (shown, "$.state.missions"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/list", test_list);
  g_test_add_func ("/cli/new", test_new);
  g_test_add_func ("/cli/act-and-undo", test_act_and_undo);
  g_test_add_func ("/cli/dice-odds-and-rewinds", test_dice_odds_and_rewinds);
  g_test_add_func ("/cli/finished-campaign", test_finished_campaign);
  g_test_add_data_func ("/cli/auto-matches-simulate/autopilot", "autopilot",
                        test_auto_matches_simulate);
  g_test_add_data_func ("/cli/auto-matches-simulate/random", "random", test_auto_matches_simulate);
  g_test_add_func ("/cli/simulate", test_simulate);
  g_test_add_func ("/cli/print", test_print);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/fulcrum/options", test_options_are_paid_for);
  g_test_add_func ("/cli/fulcrum/bad-options", test_bad_options);
  g_test_add_func ("/cli/fulcrum/strike", test_strike);
  g_test_add_func ("/cli/fulcrum/bogeys", test_bogeys_keep_their_secret);
  g_test_add_func ("/cli/fulcrum/simulate", test_simulate_with_options);

  return g_test_run ();
}
