/* Files that are well-formed, but that no game could come from. Each is refused with file, line and
 * cause. What is odd but possible can be played to its end, and saved. */

#include "files/check.h"
#include "files/library.h"
#include "files/save.h"
#include "leader/setup.h"
#include "mustangs/words.h"
#include "players/players.h"
#include "scratch.h"

#define MOST_ANSWERS 5000

/* Replaces the first match of @pattern. */
static char *
edit (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  g_assert_true (g_regex_match (regex, text, 0, &match));
  g_match_info_fetch_pos (match, 0, &start, &end);

  g_autofree char *expanded = g_match_info_expand_references (match, replacement, NULL);

  return g_strdup_printf ("%.*s%s%s", start, text, expanded, text + end);
}

/* Packs */

typedef struct
{
  const char *name;
  const char *pattern; /* in user-pack.xml */
  const char *replacement;
  int line;
  const char *cause;
} BadPack;

/* libxml2 gives an element the line on which its start tag ends. */
static const BadPack bad_packs[] = {
  { "unknown-id", "target=\"crippled-carrier", "target=\"atlantis", 17, "no <target> has that id" },
  { "doubled-id", "(<target .*</target>)", "\\1\n\\1", 24, "on line 20 already has the id" },
  { "out-of-range", "days=\"2\"", "days=\"61\"", 11, "from 1 to 60, not “61”" },
  { "too-few-pilots", "a6m2 d3a b5n(.*)so=\"30\"", "d3a\\1so=\"30\" mix=\"8 8\"", 6,
    "The number of “pilot” cards" },
  { "no-targets", "<place [^>]*>", "", 16, "<zone> needs the element <place>" },
  { "track-that-moves-itself", "<intel/>", "<intel><effect kind=\"intel\" amount=\"1\"/></intel>",
    6, "“intel” cannot stand in “intel”" },
  { "maneuver-that-rescues", "</pack>",
    "<maneuver id=\"m\" name=\"M\" results=\"no-effect rescued gain-1 gain-2\"/>\\0", 24,
    "“rescued” is not a result" },
  { "own-opponent", "crews=", "opponent=\"drill\" crews=", 6, "must be an Allied campaign" },
};

static void
test_bad_pack (gconstpointer data)
{
  const BadPack *row = data;
  g_autofree char *good = scratch_read (scratch_get_user_pack ());
  g_autofree char *bad = edit (good, row->pattern, row->replacement);
  const char *path = scratch_write ("pack.xml", bad);
  g_autoptr (GPtrArray) faults = sortie_check_files ((const char *[]){ path, NULL });
  g_autofree char *place = g_strdup_printf ("%s:%d: ", path, row->line);

  g_assert_cmpuint (faults->len, >, 0);
  ASSERT_CONTAINS (((GError *)faults->pdata[0])->message, place);
  ASSERT_CONTAINS (((GError *)faults->pdata[0])->message, row->cause);
}

/* Saves */

typedef struct
{
  const char *name;
  const char *scenario;
  const char *question; /* at the first of which it is saved */
  const char *pattern;  /* in its last position */
  const char *replacement;
  const char *flaw; /* NULL if it can be played */
  guint options;
} OddSave;

#define ZERO "zero/midway-1942"
#define DUEL "zero/guadalcanal-1942-duel"
#define STRIKE "fulcrum/seven-days-1975"
#define INTERCEPTION "fulcrum/barents-1987"
#define STEP(kind) "<step kind=\"step:" kind "\"[^>]*>"

static const OddSave odd_saves[] = {
  { "step-missing", ZERO, "flight", STEP ("outcome"), "", "step" },
  { "step-doubled", STRIKE, "flight", STEP ("take-off"), "\\0\\0", "step" },
  { "steps-swapped", ZERO, "flight", "(" STEP ("place") ")\\s*(" STEP ("abort") ")", "\\2\\1",
    "step" },
  { "step-unreachable", ZERO, "flight", STEP ("end-day"), "\\0\\0", "step" },
  { "step-of-another-day", STRIKE, "target", "step:recover", "step:outfit", "step" },
  { "step-with-a-subject", STRIKE, "flight", "step:abort\"", "\\0 subject=\"area:north\"", "step" },
  { "step-with-a-number", ZERO, "flight", "step:abort\"", "\\0 number=\"3\"", "step" },
  { "step-in-another-phase", ZERO, "flight", "phase=\"pre-flight", "phase=\"enemy", "step" },
  { "set-up-after-day-1", STRIKE, "squadron", "<campaign ", "\\0day=\"1\" ", "phase" },
  { "no-squadron-to-pay-for", ZERO, "squadron", " so=\"\\d+", " so=\"-999", "so" },
  { "event-doubled", STRIKE, "flight", "event-deck=\"(\\S+) \\S+", "event-deck=\"\\1 \\1",
    "events" },
  { "order-that-nobody-flies", DUEL, "repair",
    "(<waiting-campaign [^>]*)target-deck=\"([^ \"]+)(.*?)<waiting-squadron",
    "\\1targets=\"1\" target-deck=\"\\3<waiting-target card=\"\\2\" "
    "order=\"primary\"/><waiting-squadron",
    "order" },
  { "rider-on-the-ground", DUEL, "flight", "(<waiting-pilot card=\"([^\"]*)[^>]*)/>",
    "\\1><flight rider=\"\\2\"/></waiting-pilot>", "duty" },
  { "flight-leader-for-good", STRIKE, "flight", "office=\"zampolit", "office=\"flight-leader",
    "offices" },
  { "before-the-first-turn", "mustangs/basic", "change", " turn=\"1\"", "", "turn" },
  { "units-never-marked", "mustangs/basic", "mark", STEP ("mark"), "", "status" },
  { "pilots-without-cards", ZERO, "flight", "<squadron pilots=\"\\d+", "<squadron pilots=\"32",
    "pilots" },
  { "one-event-too-many", STRIKE, "move", " events=\"(\\S+)", "\\0 \\1", "events" },
  { "no-pairs", "mustangs/basic", "select", " pairs=\"1\"", "", "pairs" },
  { "fight-without-an-end", "mustangs/basic", "mark", STEP ("turn"), "", "step" },
  { "fire-while-marking", "mustangs/basic", "mark", "step:mark", "step:fire", "step" },
  { "side-never-selected", "mustangs/basic", "select", STEP ("select"), "", "unit" },
  { "unit-never-placed", "mustangs/basic", "mark", " status=\"flying\"(.*?) to-act=\"true\"", "\\1",
    "status" },
  { "breaking-unannounced", "mustangs/basic", "mark", "<unit ", "\\0breaking=\"true\" ", "status" },
  { "order-before-the-choice", DUEL, "target", "target-deck=\"(\\S+) (.*)</position>",
    "targets=\"1\" target-deck=\"\\2<target card=\"\\1\" order=\"secondary\"/></position>",
    "order" },
  { "ace-events-before-the-squadron", ZERO, "squadron",
    "event-deck=\"(.*?)<squadron(.*)</position>",
    "event-deck=\"masters-lesson marked-man stars-by-daylight \\1<squadron pilots=\"1\"\\2"
    "<pilot card=\"saburo-sakai\" rank=\"ace\" first-rank=\"average\"/></position>",
    "events" },
  { "counter-with-another-face", STRIKE, "move",
    "(<enemy card=\"site:[^\"]*\")( counter.*?)(<enemy card=\"bandit:[^\"]*\")", "\\3\\2\\3",
    "counter" },
  { "tactic-in-a-strike", STRIKE, "flight", "<mission ", "\\0tactic=\"high-aspect\" ", "tactic" },
  { "sacked-on-a-mission", STRIKE, "move", "(>\\s*<flight duty=\")flying",
    " standing=\"sacked\"\\1down", "duty" },
  { "officer-never-searched-for", INTERCEPTION, "move",
    STEP ("rescue") ".*?(</game>.*?phase=\")move(.*?office=[^>]*)(>\\s*<flight duty=\")flying",
    "\\1home-bound\\2 standing=\"missing\"\\3down", "office" },
  { "nuke-in-an-interception", INTERCEPTION, "move",
    "<pilot card=\"([^\"]*)\".*?weapons=\"([^ \"]*).*?<mission [^>]*>",
    "\\0<nuke weapon=\"\\2\" pilot=\"\\1\"/>", "load" },
  { "players-before-the-question", "mustangs/berlin-1944", "players", "<team players=\"1",
    "<team players=\"2", "players", 1U << MUSTANGS_OPTION_MULTI_PLAYER },
  { "players-asked-twice", "mustangs/berlin-1944", "players",
    STEP ("players") "\\s*(" STEP ("players") ")", "\\1\\1", "step",
    1U << MUSTANGS_OPTION_MULTI_PLAYER },
  { "hit-before-the-fight", "mustangs/berlin-1944", "mark", "<unit ", "\\0last-hit-by=\"5\" ",
    "last-hit-by" },
  { "flying-unassigned", "mustangs/campaign", "mark", "(<line [^>]*) assignment=\"1\"", "\\1",
    "assignment" },
  { "unit-with-another-pilot", "mustangs/campaign", "mark", " pilot=\"1\"", " pilot=\"2\"",
    "assignment" },
  { "muster-without-units", "mustangs/campaign", "approach",
    STEP ("approach") "(.*?)<unit .*</fight>", "<step kind=\"step:muster\"/>\\1</fight>", "unit" },
  { "night-before-the-choice", DUEL, "target", "<waiting-campaign phase=\"targets",
    "<waiting-campaign phase=\"night", "phase" },

  { "tally-at-its-limit", ZERO, "flight", "<campaign ", "\\0missions=\"9999\" ", NULL },
};

static SortieMatch *
play_to (const char *scenario_id, const char *question_id, guint options)
{
  static SortieLibrary *library;

  if (library == NULL)
    library = sortie_library_load (NULL, NULL);

  const SortieScenario *scenario = sortie_library_find_scenario (library, scenario_id);
  int length = 0;

  while (!scenario->rules->has_length (scenario->card, length))
    length++;

  g_autoptr (SortieGame) start =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);
  SortieMatch *match = sortie_match_new (start, 1, FALSE);
  int kind = sortie_kind_find_word (scenario->rules->questions, question_id);

  while (sortie_match_get_question (match)->kind != kind)
    sortie_match_choose (
        match,
        sortie_autopilot (sortie_match_get_game (match), sortie_match_get_question (match), NULL),
        SORTIE_ENTRY_ANSWER);

  return match;
}

static void
assert_ends_and_reopens (SortieMatch *match)
{
  const SortieQuestion *question;

  for (int i = 0; (question = sortie_match_get_question (match)) != NULL; i++)
    {
      g_assert_cmpint (i, <, MOST_ANSWERS);
      sortie_match_choose (match, sortie_autopilot (sortie_match_get_game (match), question, NULL),
                           SORTIE_ENTRY_ANSWER);
    }

  g_autoptr (GBytes) save = sortie_save_serialize (match);
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieMatch) reopened = sortie_save_parse (save, "end", NULL, &error);

  g_assert_no_error (error);
  g_assert_true (sortie_game_is_over (sortie_match_get_game (reopened)));
}

static void
test_odd_save (gconstpointer data)
{
  const OddSave *row = data;
  g_autoptr (SortieMatch) played = play_to (row->scenario, row->question, row->options);
  g_autoptr (GBytes) good = sortie_save_serialize (played);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (good, NULL), (gssize)g_bytes_get_size (good));
  const char *position = g_strrstr (text->str, "<position>");
  g_autofree char *odd = edit (position, row->pattern, row->replacement);
  int line = 1;

  for (const char *next = text->str; next < position; next++)
    line += *next == '\n';

  g_string_append (g_string_truncate (text, position - text->str), odd);

  g_autoptr (GError) error = NULL;
  g_autoptr (SortieMatch) match =
      sortie_save_read (scratch_write ("odd.sortie", text->str), NULL, &error);

  if (row->flaw == NULL)
    {
      g_assert_no_error (error);
      assert_ends_and_reopens (match);
      return;
    }

  g_autofree char *message = g_strdup_printf (
      "odd.sortie:%d: The save is damaged: this <position> cannot arise in play (%s).", line,
      row->flaw);

  g_assert_null (match);
  ASSERT_CONTAINS (error->message, message);
}

/* Limits */

static void
test_full_question (void)
{
  g_autofree SortieQuestion *question = g_new0 (SortieQuestion, 1);

  for (int i = 0; i <= SORTIE_MAX_ACTIONS; i++)
    SORTIE_OFFER (question, .amount = i);

  g_assert_cmpint (question->n_actions, ==, SORTIE_MAX_ACTIONS);
  g_assert_cmpint (sortie_question_get_action (question, 0)->amount, ==, 0);
}

/* A save may hold more pilots than its campaign would have chosen. */
static void
test_full_pilot_bag (void)
{
  g_autoptr (SortieMatch) match = play_to (ZERO, "flight", 0);
  const SortieGame *game = sortie_match_get_game (match);
  const SortieCampaign *campaign = sortie_campaign_of (game);
  SortieBag bag;

  sortie_gather_free_pilots (campaign, NULL, &bag);

  const SortiePilotCard *model = (const SortiePilotCard *)bag.cards[0];

  for (int i = 0; i < SORTIE_BAG_CAPACITY; i++)
    {
      g_autofree char *id = g_strdup_printf ("extra-%d", i);
      SortieCard *extra = sortie_content_add (game->content, &sortie_pilot_cards, id);
      SortieTerm term = extra->term;

      *(SortiePilotCard *)extra = *model;
      extra->term = term;
    }

  sortie_gather_free_pilots (campaign, NULL, &bag);
  g_assert_cmpint (bag.n_cards, ==, SORTIE_BAG_CAPACITY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (bad_packs); i++)
    {
      g_autofree char *path = g_strconcat ("/impossible/pack/", bad_packs[i].name, NULL);

      g_test_add_data_func (path, &bad_packs[i], test_bad_pack);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (odd_saves); i++)
    {
      g_autofree char *path = g_strconcat ("/impossible/save/", odd_saves[i].name, NULL);

      g_test_add_data_func (path, &odd_saves[i], test_odd_save);
    }

  g_test_add_func ("/impossible/full-question", test_full_question);
  g_test_add_func ("/impossible/full-pilot-bag", test_full_pilot_bag);

  return g_test_run ();
}
