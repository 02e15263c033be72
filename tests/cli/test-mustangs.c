#include "program.h"

#define NEW "new mustangs/basic save.xml --seed 5"
#define NEW_FOGGY NEW " --option umpire --option ammunition"
#define MAX_ANSWERS 400

/* The first value at @path, which must be a string. The result is interned. */
static const char *
get_string (JsonNode *root, const char *path)
{
  g_autoptr (JsonNode) matches = json_path_query (path, root, NULL);

  return g_intern_string (json_array_get_string_element (json_node_get_array (matches), 0));
}

static JsonNode *
play_until (const char *question)
{
  for (int i = 0; i < MAX_ANSWERS; i++)
    {
      g_autoptr (JsonNode) shown = run_json ("show save.xml");

      if (g_strcmp0 (get_string (shown, "$.question"), question) == 0)
        return g_steal_pointer (&shown);

      g_free (run (0, "auto save.xml --actions 1"));
    }

  g_error ("“%s” was never asked", question);
}

static const char *
get_enemy (const char *seat)
{
  return g_str_equal (seat, "allies") ? "axis" : "allies";
}

/* What @command prints for @seat. */
static JsonNode *
view (const char *command, const char *seat)
{
  g_autofree char *flag = g_strconcat ("--seat ", seat, NULL);
  g_autofree char *words = g_strconcat (command, " save.xml ", flag, NULL);

  return g_str_equal (command, "log") ? read_log_with (flag) : run_json (words);
}

/* The last entry of @log whose @member is @value, or NULL. */
static JsonNode *
find_entry (JsonNode *log, const char *member, const char *value)
{
  JsonArray *entries = json_node_get_array (log);

  for (guint i = json_array_get_length (entries); i > 0; i--)
    if (g_str_equal (json_object_get_string_member_with_default (
                         json_array_get_object_element (entries, i - 1), member, ""),
                     value))
      return json_array_get_element (entries, i - 1);

  return NULL;
}

static void
test_list (void)
{
  const char *const ids[] = { "mustangs/basic",        "mustangs/scenario-one",
                              "mustangs/equal-points", "mustangs/unequal-numbers",
                              "mustangs/bounce",       "mustangs/campaign" };
  g_autoptr (JsonNode) list = run_json ("list");

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_assert_cmpstr (query (find_campaign (list, ids[i]), "$.seats"), ==, "[2]");
      g_assert_cmpstr (query (find_campaign (list, ids[i]), "$.difficulty"), ==, "[null]");
    }

  g_assert_cmpstr (query (find_campaign (list, "mustangs/campaign"), "$.lengths[*].id"), ==,
                   "[\"short\",\"medium\",\"long\"]");
  expect (0, "list", "--option umpire\n  A side does not learn");
}

static void
test_basic_sides (void)
{
  g_free (run (0, NEW));

  g_autoptr (JsonNode) shown = run_json ("show save.xml");

  g_assert_cmpstr (query (shown, "$.state.unit[*].fighter"), ==,
                   "[\"p-51d\",\"p-51d\",\"fw-190d-9\",\"fw-190d-9\"]");
  g_assert_cmpstr (get_string (shown, "$.question"), ==, "place");
  expect_refusal ("show save.xml --seat japan", "The choices are: allies, axis");
  expect_refusal ("act save.xml mark:straight", "“mark:straight” is not an answer");
}

static void
test_lengths (void)
{
  g_free (run (0, "new mustangs/basic save.xml --length short"));
  g_free (run (0, "new mustangs/basic single.xml --length single"));
  g_free (run (0, "simulate mustangs/basic --games 1 --length short"));

  g_autoptr (JsonNode) shown = run_json ("show save.xml");

  g_assert_cmpstr (get_string (shown, "$.length"), ==, "single");
  expect_refusal ("new mustangs/basic long.xml --length long", "The choices are: single.");
}

static void
test_chosen_sides (void)
{
  g_free (run (0, "new mustangs/bounce save.xml --option variants --option larger-games "
                  "--side axis=a6m5,a6m5,a6m5 --side allies=p-51d:ace,p-51d:ace"));

  g_autoptr (JsonNode) shown = run_json ("show save.xml");

  g_assert_cmpstr (query (shown, "$.state.unit[*].quality"), ==,
                   "[\"ace\",\"ace\",\"average\",\"average\",\"average\"]");
  g_assert_cmpstr (query (shown, "$.state.points"), ==, "[30]");
  expect (0, "check save.xml", "No faults found.");
}

static void
test_bad_sides (void)
{
  expect (1, NEW " --side p-51d", "takes allies= or axis=");
  expect (1, NEW " --side allies=", "takes allies= or axis=");
  expect (1, NEW " --side axis=me-262 --side axis=me-262", "names “axis” twice");
  expect (1, NEW " --side allies=a6m5a,a6m5a", "has no aircraft “a6m5a”. The choices are: p-51d");
  expect (1, NEW " --side allies=p-51d",
          "--side allies: Aircraft must be chosen in identical pairs.");
  expect (1, NEW " --side allies=p-51d,p-51b", "in identical pairs");
  expect (1, NEW " --side allies=p-51d,p-51d,p-51d", "no more than 2 aircraft");
  expect (1, NEW " --side allies=p-51h,p-51h", "optional rule for variants");
  expect (1, NEW " --side allies=p-51d:ace,p-51d", "needs --option pilot-quality");
  expect (1, NEW " --option pilot-quality --side allies=p-51d:hero", "cannot be “hero”");
  expect (1, NEW " --option point-values --side axis=a6m5a,a6m5a",
          "the Allies spend 26 and the Axis 22");
  expect (1, "new mustangs/equal-points save.xml --side axis=me-262,me-262",
          "no legal selection of exactly 28 points");
  expect (1, "new mustangs/berlin-1944 save.xml --side axis=me-262", "comes with its aircraft");
  expect (1, "new zero/midway-1942 save.xml --side axis=a6m5a", "only for Mustangs");
  expect (1, "new zero/rabaul-1943-duel save.xml --side japan=a6m5", "only for Mustangs");
  g_assert_false (g_file_test (scratch_path ("save.xml"), G_FILE_TEST_EXISTS));
}

static void
test_fire (void)
{
  g_free (run (0, NEW));

  g_autoptr (JsonNode) shown = play_until ("fire");

  g_assert_cmpstr (query (shown, "$.actions[0].odds.hit"), !=, "[]");
  g_assert_cmpstr (query (shown, "$.actions[*].unknown_modifiers"), ==, "[]");
  g_free (run (0, "act save.xml %s --dice 10,1", get_string (shown, "$.actions[0].id")));

  g_autoptr (JsonNode) log = read_log_with ("");
  JsonNode *roll = find_entry (log, "kind", "fire");

  g_assert_cmpstr (query (roll, "$.dice"), ==, "[[10]]");
  g_assert_cmpstr (query (roll, "$.modifiers[0].source"), ==, "[\"guns\"]");
  g_assert_cmpstr (query (roll, "$.opposed.dice"), ==, "[[1]]");
  g_assert_cmpstr (query (roll, "$.opposed.modifiers[*].source"), ==, "[\"defense\"]");
  g_assert_cmpstr (get_string (roll, "$.outcome"), ==, "hit");
  expect (0, "log save.xml", ", against 1 + ");
}

static int
sum_units (JsonNode *shown, const char *member)
{
  JsonObject *state = json_object_get_object_member (json_node_get_object (shown), "state");
  JsonArray *units = json_object_get_array_member (state, "unit");
  int sum = 0;

  for (guint i = 0; i < json_array_get_length (units); i++)
    sum += (int)json_object_get_int_member (json_array_get_object_element (units, i), member);

  return sum;
}

static void
test_umpire (void)
{
  g_free (run (0, NEW_FOGGY));

  g_autoptr (JsonNode) asked = play_until ("fire");
  const char *firer = get_string (asked, "$.seat");
  g_autoptr (JsonNode) waiting = view ("show", get_enemy (firer));

  g_assert_cmpstr (query (asked, "$.actions[0].unknown_modifiers"), ==, "[true]");
  g_assert_cmpstr (get_string (waiting, "$.seat"), ==, firer);
  g_assert_cmpstr (query (waiting, "$.question"), ==, "[null]");
  g_assert_cmpstr (query (waiting, "$.actions"), ==, "[[]]");

  g_autofree char *told =
      run (0, "act save.xml %s --dice 10,1", get_string (asked, "$.actions[0].id"));
  g_autoptr (JsonNode) own = view ("show", firer);
  g_autoptr (JsonNode) enemy = view ("show", get_enemy (firer));
  g_autoptr (JsonNode) own_log = view ("log", firer);
  g_autoptr (JsonNode) enemy_log = view ("log", get_enemy (firer));

  ASSERT_CONTAINS (told, "opens fire");
  g_assert_null (strstr (told, " hit,"));
  g_assert_null (strstr (told, " hits,"));
  g_assert_cmpint (sum_units (own, "hits"), ==, 0);
  g_assert_cmpint (sum_units (own, "shots"), ==, 1);
  g_assert_cmpint (sum_units (enemy, "hits"), >, 0);
  g_assert_cmpint (sum_units (enemy, "shots"), ==, 0);
  g_assert_null (find_entry (own_log, "event", "hit"));
  g_assert_null (find_entry (own_log, "kind", "fire"));
  g_assert_nonnull (find_entry (enemy_log, "event", "hit"));
}

static void
test_assignments_are_secret (void)
{
  g_free (run (0, "new mustangs/campaign save.xml --seed 5 --side allies=p-51d,p-51d "
                  "--side axis=fw-190d-9,fw-190d-9"));

  g_autoptr (JsonNode) asked = play_until ("assign");
  const char *seat = get_string (asked, "$.seat");

  g_free (run (0, "act save.xml assign:mission-3"));

  g_autoptr (JsonNode) own = view ("show", seat);
  g_autoptr (JsonNode) enemy = view ("show", get_enemy (seat));
  g_autoptr (JsonNode) enemy_log = view ("log", get_enemy (seat));

  ASSERT_CONTAINS (query (own, "$.state.campaign.line[*].assignment"), "3");
  g_assert_cmpstr (query (enemy, "$.state.campaign.line[*].assignment"), ==, "[0,0,0,0]");
  g_assert_cmpstr (query (enemy, "$.actions"), ==, "[[]]");
  g_assert_null (find_entry (enemy_log, "event", "assigned"));
}

static void
test_auto_for_one_seat (void)
{
  g_free (run (0, NEW));

  g_autoptr (JsonNode) before = run_json ("show save.xml");
  const char *seat = get_string (before, "$.seat");

  g_free (run (0, "auto save.xml --seat %s", seat));

  g_autoptr (JsonNode) after = run_json ("show save.xml");

  g_assert_cmpstr (get_string (after, "$.seat"), ==, get_enemy (seat));
  g_assert_cmpstr (get_string (after, "$.question"), ==, "place");
}

static void
test_advise (void)
{
  g_free (run (0, NEW));

  g_autoptr (JsonNode) shown = play_until ("mark");
  g_autoptr (JsonNode) advice = run_json ("advise save.xml --playouts 30 --seed 2");
  g_autoptr (JsonNode) again = run_json ("advise save.xml --playouts 30 --seed 2");
  JsonArray *actions = json_object_get_array_member (json_node_get_object (shown), "actions");

  g_assert_true (json_node_equal (advice, again));
  g_assert_cmpuint (json_array_get_length (json_node_get_array (advice)), ==,
                    json_array_get_length (actions));
  g_free (run (0, "act save.xml %s", get_string (advice, "$[0].id")));
  g_free (run (0, "auto save.xml --player advisor --playouts 10 --actions 2"));
  expect (2, "advise save.xml --playouts 0", "--playouts takes a whole number from 1");
  expect (0, "auto save.xml", "The game is over.");
  expect_refusal ("advise save.xml", "nothing to advise on");
  g_free (run (0, "new zero/midway-1942 zero.xml"));
  expect (0, "advise zero.xml --playouts 10", "loses a pilot in");
}

static void
test_review (void)
{
  g_free (run (0, NEW));
  expect_refusal ("review save.xml", "No mission has been flown yet.");
  g_free (run (0, "auto save.xml"));

  g_autoptr (JsonNode) node = run_json ("review save.xml --playouts 400 --seat axis");
  JsonObject *review = json_node_get_object (node);

  g_assert_cmpstr (get_string (node, "$.seat"), ==, "axis");
  g_assert_cmpfloat (json_object_get_double_member (review, "decisions"), ==, 0);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (review, "expected")
                                      + json_object_get_double_member (review, "luck"),
                                  json_object_get_double_member (review, "result"), 1e-9);
  expect (0, "review save.xml --playouts 400", "Neither side clearly made the better decisions.");
  expect (2, "review save.xml --mission 2", "--mission takes a whole number from 1 to 1");
}

static void
test_simulate (void)
{
  g_autoptr (JsonNode) one = run_json ("simulate mustangs/basic --games 1 --seed 5");
  g_autoptr (JsonNode) serial =
      run_json ("simulate mustangs/basic --games 6 --opponent random --threads 1");
  g_autoptr (JsonNode) parallel =
      run_json ("simulate mustangs/basic --games 6 --opponent random --threads 3");

  g_assert_true (json_node_equal (serial, parallel));
  g_free (run (0, NEW));
  g_free (run (0, "auto save.xml"));

  g_autoptr (JsonNode) shown = run_json ("show save.xml");
  const char *result = get_string (shown, "$.result");

  g_assert_cmpstr (query (one, "$.results.player"), ==,
                   g_str_equal (result, "allies") ? "[1]" : "[0]");
  g_assert_cmpstr (query (one, "$.results.opponent"), ==,
                   g_str_equal (result, "axis") ? "[1]" : "[0]");
  g_assert_cmpstr (query (one, "$.results.tie"), ==, g_str_equal (result, "tie") ? "[1]" : "[0]");
  expect (1, "simulate mustangs/basic --games 1 --opponent baron", "--opponent cannot be “baron”");
  expect (1, "simulate zero/midway-1942 --games 1 --opponent random",
          "needs a game with two sides, and Midway has one");
}

/* save.xml with its last @old replaced is refused for @cause. */
static void
expect_damage (const char *old, const char *replacement, const char *cause)
{
  g_autofree char *text = scratch_read (scratch_path ("save.xml"));
  g_autoptr (GString) damaged = g_string_new (text);
  const char *place = g_strrstr (text, old);

  g_assert_nonnull (place);
  g_string_erase (damaged, place - text, (gssize)strlen (old));
  g_string_insert (damaged, place - text, replacement);
  scratch_write ("damaged.xml", damaged->str);

  g_autofree char *message = run (1, "show damaged.xml");

  g_assert_true (g_regex_match_simple ("^damaged\\.xml:\\d+: ", message, 0, 0));
  ASSERT_CONTAINS (message, cause);
}

static void
test_damaged_saves (void)
{
  g_free (run (0, NEW));
  g_free (run (0, "auto save.xml --actions 30"));
  expect (0, "check save.xml", "No faults found.");
  expect_damage ("fighter=\"fw-190d-9\"", "fighter=\"spitfire\"", "no <fighter> has that id");
  expect_damage ("seat=\"axis\"", "seat=\"allies\"", "cannot arise in play (seat)");
  expect_damage ("status=\"flying\"", "status=\"landed\"", "cannot be “landed”");
}

static void
test_own_pack (void)
{
  const char *pack = "<pack game='mustangs' format='1'>\n"
                     "<fighter id='kite' name='Kite &lt;%s&gt;' side='allies' points='11' guns='5' "
                     "ammunition='5' defense='3' engine='inline' level-speed='4' dive-speed='5' "
                     "ceiling='8' loop='red-circle' roll='red-circle' turn='red-circle'/></pack>";
  g_autoptr (GString) faulty = g_string_new (pack);

  scratch_write ("pack.xml", pack);
  g_string_replace (faulty, "dive-speed='5'", "dive-speed='7'", 1);
  scratch_write ("faulty.xml", faulty->str);

  expect (1, "check faulty.xml", "faulty.xml:2: “dive-speed” takes a whole number from 3 to 6");
  g_free (run (0, NEW " --pack pack.xml --side allies=kite,kite"));
  expect (0, "show save.xml", "[fighter-1] Kite <%s> no. 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/cli/mustangs/list", test_list);
  g_test_add_func ("/cli/mustangs/basic-sides", test_basic_sides);
  g_test_add_func ("/cli/mustangs/lengths", test_lengths);
  g_test_add_func ("/cli/mustangs/chosen-sides", test_chosen_sides);
  g_test_add_func ("/cli/mustangs/bad-sides", test_bad_sides);
  g_test_add_func ("/cli/mustangs/fire", test_fire);
  g_test_add_func ("/cli/mustangs/umpire", test_umpire);
  g_test_add_func ("/cli/mustangs/assignments-are-secret", test_assignments_are_secret);
  g_test_add_func ("/cli/mustangs/auto-for-one-seat", test_auto_for_one_seat);
  g_test_add_func ("/cli/mustangs/advise", test_advise);
  g_test_add_func ("/cli/mustangs/review", test_review);
  g_test_add_func ("/cli/mustangs/simulate", test_simulate);
  g_test_add_func ("/cli/mustangs/damaged-saves", test_damaged_saves);
  g_test_add_func ("/cli/mustangs/own-pack", test_own_pack);

  return g_test_run ();
}
