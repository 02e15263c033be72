#include <signal.h>
#include <sys/resource.h>

#include "files/check.h"
#include "files/library.h"
#include "files/save.h"
#include "files/schema.h"
#include "leader/words.h"
#include "players/players.h"
#include "scratch.h"

#define SEED G_MAXUINT64
#define TO_THE_END G_MAXINT

/* A save of a finished campaign, in which the first match of @pattern is replaced. */
typedef struct
{
  const char *name;
  const char *pattern;
  const char *replacement;
  const char *message;
} Damage;

static const Damage damages[] = {
  { "not-xml", ".*", "PK", "it is not XML" },
  { "cut-short", "<log>.*", "", "The file is cut short" },
  { "foreign", ".*", "<html/>", "it begins with <html>" },
  { "pack", ".*", "<pack game='zero' format='1'/>", "This is a pack of cards" },
  { "newer", "format=\"1\"", "format='7'", "format 7, from a newer version of Sortie" },
  { "game", "game=\"zero\"", "game='chess'", "has no game “chess”" },
  { "no-summary", "<summary [^>]*>", "", "<summary> is missing" },
  { "summary-length", "length:medium", "grade:good", "<summary> cannot arise in play (length)" },
  { "seed", "seed=\"", "seed=\"9", "<play> cannot arise in play (seed)" },
  { "no-charts", "<charts .*</charts>", "", "“charts”" },
  { "no-chapter", "<chapter>.*</chapter>", "", "<chapter> is missing" },
  { "no-step", "(<bookmark[^>]*>).*", "\\1</save>", "<position> is missing" },
  { "extra", "</save>", "<notes/></save>", "<notes> does not belong in <save>" },
  { "card", "<pilot card=\"", "<pilot card=\"x", "but no <pilot> has that id" },
  { "kind", "campaign:drill", "planet:drill", "cannot name “planet:drill”" },
  { "word-as-card", "campaign:drill", "grade:good", "cannot name “grade:good”" },
  { "counter-number", "#", "#-", "cannot name" },
  { "piece", "</position>", "<game/></position>", "<game> does not belong in <position>" },
  { "flaw", "campaign:drill", "target:crippled-carrier", "cannot arise in play (scenario)" },
  { "invariant", "<squadron pilots=\"\\d+", "<squadron pilots=\"32", "<position> cannot arise" },
  { "stale-order", "kind=\"step:mission\"", "kind=\"step:rest\"", "cannot arise in play (step)" },
  { "bookmark", "entries=\"", "entries=\"999", "the bookmark lies beyond" },
  { "entry", " question=\"[^\"]*\"", "", "<entry> cannot arise in play (question)" },
  { "event-kind", "<event kind=\"[^\"]*", "<event kind=\"grade:good", "in play (kind)" },
  { "no-roll", "<log>", "<log><event kind='core:roll'/>", "in play (roll)" },
  { "roll-kind", "<roll kind=\"[^\"]*", "<roll kind=\"grade:good", "in play (roll)" },
};

static void
play (SortieMatch *match, int n_answers)
{
  for (int i = 0; i < n_answers && sortie_match_get_question (match) != NULL; i++)
    sortie_match_choose (
        match,
        sortie_autopilot (sortie_match_get_game (match), sortie_match_get_question (match), NULL),
        SORTIE_ENTRY_ANSWER);
}

/* The library is gone by the time this returns, as it is for a save from another machine. */
static SortieMatch *
start (const char *id, int n_answers)
{
  g_autoptr (SortieLibrary) library =
      sortie_library_load ((const char *const[]){ scratch_get_user_pack (), NULL }, NULL);
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, SORTIE_LENGTH_MEDIUM, 0);
  SortieMatch *match = sortie_match_new (game, SEED, TRUE);

  play (match, n_answers);

  return match;
}

static char *
to_text (GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;

  return g_strndup (g_bytes_get_data (owned, NULL), g_bytes_get_size (owned));
}

static void
assert_same (const SortieMatch *a, const SortieMatch *b)
{
  g_autoptr (GBytes) first = sortie_save_serialize (a);
  g_autoptr (GBytes) second = sortie_save_serialize (b);

  g_assert_true (g_bytes_equal (first, second));
}

static SortieMatch *
reload (const SortieMatch *match)
{
  g_autoptr (GError) error = NULL;
  gboolean restarted = TRUE;

  g_assert_true (sortie_save_write (match, scratch_path ("save.xml"), NULL));

  SortieMatch *copy = sortie_save_read (scratch_path ("save.xml"), &restarted, &error);

  g_assert_no_error (error);
  g_assert_false (restarted);

  return copy;
}

static void
test_reloaded_game_goes_on_the_same (void)
{
  g_autoptr (SortieMatch) match = start ("zero/midway-1942", 60);
  g_autoptr (SortieMatch) copy = reload (match);

  g_assert_nonnull (sortie_match_get_question (copy));
  g_assert_true (sortie_match_undo (match, NULL));
  g_assert_true (sortie_match_undo (copy, NULL));
  play (match, TO_THE_END);
  play (copy, TO_THE_END);
  assert_same (match, copy);
}

static void
test_keeps_cards_and_settings (void)
{
  g_autoptr (SortieMatch) match = start ("zero/drill", 0);
  g_autoptr (SortieMatch) copy = reload (match);
  const SortieGame *game = sortie_match_get_game (match);
  const SortieContent *content = sortie_match_get_game (copy)->content;

  g_assert_cmpuint (sortie_match_get_history (copy)->seed, ==, SEED);
  g_assert_true (sortie_match_get_history (copy)->free_undo);

  for (const SortieKind *const *kind = game->rules->card_kinds; *kind != NULL; kind++)
    {
      SortieCardList before = sortie_content_list (game->content, *kind);
      SortieCardList after = sortie_content_list (content, *kind);

      g_assert_cmpint (after.n_cards, ==, before.n_cards);

      for (int i = 0; i < before.n_cards; i++)
        {
          const SortieCard *old_card = before.cards[i];
          const SortieCard *new_card = after.cards[i];

          g_assert_cmpstr (new_card->term.name, ==, old_card->term.name);
          g_assert_cmpstr (new_card->text, ==, old_card->text);
          g_assert_cmpint (new_card->built_in, ==, old_card->built_in);
        }
    }
}

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autofree char *first = g_strdup_printf ("(?s)\\A.*?\\K%s", pattern);
  g_autoptr (GRegex) regex = g_regex_new (first, 0, 0, NULL);
  char *changed = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  g_assert_false (g_str_equal (changed, text));

  return changed;
}

static const char *
write_changed (int n_answers, const char *pattern, const char *replacement)
{
  g_autoptr (SortieMatch) match = start ("zero/drill", n_answers);
  g_autofree char *text = to_text (sortie_save_serialize (match));
  g_autofree char *changed = replace (text, pattern, replacement);

  return scratch_write ("changed.xml", changed);
}

static void
test_damage (gconstpointer data)
{
  const Damage *damage = data;
  const char *path = write_changed (TO_THE_END, damage->pattern, damage->replacement);
  g_autoptr (GError) error = NULL;

  g_assert_null (sortie_save_read (path, NULL, &error));
  g_assert_true (g_regex_match_simple ("changed\\.xml:\\d+: ", error->message, 0, 0));
  ASSERT_CONTAINS (error->message, damage->message);
}

static void
test_misfit_restarts_the_step (void)
{
  const char *path =
      write_changed (0, "<journal/>", "<journal><entry kind='die' value='3'/></journal>");
  gboolean restarted = FALSE;
  g_autoptr (SortieMatch) match = sortie_save_read (path, &restarted, NULL);
  g_autoptr (GPtrArray) faults = sortie_check_files ((const char *const[]){ path, NULL });

  g_assert_true (restarted);
  g_assert_nonnull (sortie_match_get_question (match));
  g_assert_cmpuint (faults->len, ==, 1);
}

static void
test_summary_needs_only_the_start (void)
{
  const char *path = write_changed (TO_THE_END, "<chapter>.*", "");
  g_autoptr (SortieSaveSummary) summary = sortie_save_read_summary (path, NULL);

  g_assert_cmpstr (summary->scenario_id, ==, "zero/drill");
  g_assert_cmpstr (summary->title, ==, "Übung <1> & \"零戦\" 100%s");
  g_assert_false (summary->built_in);
  g_assert_cmpstr (summary->length.term->id, ==, "medium");
  g_assert_true (sortie_ref_is (summary->result, &sortie_grades));
  g_assert_cmpint (summary->score.n_days, ==, 2);
}

static void
test_summary_names_the_cause (void)
{
  g_autoptr (GError) newer = NULL;
  g_autoptr (GError) cut = NULL;

  g_assert_null (sortie_save_read_summary (write_changed (0, "format=\"1", "format=\"2"), &newer));
  g_assert_error (newer, SORTIE_FILE_ERROR, SORTIE_FILE_ERROR_NEWER);
  g_assert_null (sortie_save_read_summary (write_changed (0, "title=.*", ""), &cut));
  ASSERT_CONTAINS (cut->message, "changed.xml:3: The file is cut short");
}

/* A limit on the size of files fails a write halfway, as a full disk does, even for root. */
static void
test_failed_write_keeps_the_old_file (void)
{
  g_autoptr (SortieMatch) match = start ("zero/drill", 0);
  const char *path = scratch_write ("save.xml", "old");
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }));

  gboolean replaced = sortie_save_write (match, path, &error);
  gboolean created = sortie_save_create (match, scratch_path ("new.xml"), NULL);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_autofree char *text = scratch_read (path);
  g_autoptr (GDir) folder = g_dir_open (scratch_get_folder (), 0, NULL);

  g_assert_false (replaced || created);
  g_assert_error (error, SORTIE_FILE_ERROR, SORTIE_FILE_ERROR_UNWRITABLE);
  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpstr (g_dir_read_name (folder), ==, "save.xml");
  g_assert_null (g_dir_read_name (folder));
}

static gboolean
write_while_playing (SortieMatch *match, const char *path, GError **error)
{
  g_autoptr (SortieSnapshot) snapshot = sortie_snapshot_new (match);

  play (match, 20);

  return sortie_snapshot_store (snapshot, path, &SORTIE_NO_FILE, error);
}

static void
test_snapshot (void)
{
  g_autoptr (SortieMatch) match = start ("zero/drill", 20);
  g_autofree char *expected = to_text (sortie_save_serialize (match));
  g_autoptr (GError) error = NULL;

  g_assert_true (write_while_playing (match, scratch_path ("save.xml"), NULL));

  g_autofree char *written = scratch_read (scratch_path ("save.xml"));

  g_assert_cmpstr (written, ==, expected);
  g_assert_false (write_while_playing (match, scratch_path ("absent/save.xml"), &error));
  g_assert_error (error, SORTIE_FILE_ERROR, SORTIE_FILE_ERROR_UNWRITABLE);
}

static void
test_schemas_are_current (void)
{
  for (SortieFileType type = SORTIE_FILE_PACK; type <= SORTIE_FILE_SQUADRON; type++)
    {
      const char *root = sortie_file_type_get_root (type);
      g_autofree char *name = g_strdup_printf ("../data/schemas/%s.rng", root);
      g_autofree char *committed = scratch_read (g_test_get_filename (G_TEST_DIST, name, NULL));
      g_autofree char *generated = to_text (sortie_schema_generate (type));

      if (!g_str_equal (committed, generated))
        g_test_fail_printf ("Run: sortie-cli schema %s > data/schemas/%s.rng", root, root);
    }
}

static void
assert_valid (const char *path)
{
  g_autoptr (GPtrArray) faults = sortie_check_files ((const char *const[]){ path, NULL });
  g_autoptr (GError) error = NULL;

  sortie_faults_propagate (faults, &error);
  g_assert_no_error (error);
}

static void
test_saves_fit_the_schema (gconstpointer campaign)
{
  g_autoptr (SortieMatch) match = start (campaign, 60);

  g_assert_true (sortie_save_create (match, scratch_path ("under-way.xml"), NULL));
  play (match, TO_THE_END);
  g_assert_true (sortie_save_create (match, scratch_path ("over.xml"), NULL));
  assert_valid (scratch_path ("under-way.xml"));
  assert_valid (scratch_path ("over.xml"));
}

static void
test_built_in_packs_fit_the_schema (gconstpointer game)
{
  const char *packs = g_test_get_filename (G_TEST_DIST, "../data/packs", game, NULL);
  g_autoptr (GDir) folder = g_dir_open (packs, 0, NULL);
  int n_packs = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL; n_packs++)
    {
      g_autofree char *path = g_build_filename (packs, name, NULL);

      assert_valid (path);
    }

  g_assert_cmpint (n_packs, >, 0);
}

/* The reader goes by local names, so only the schema sees a foreign namespace. */
static void
test_schema_is_applied (void)
{
  const char *path = scratch_write ("pack.xml", "<pack xmlns='urn:x' game='zero' format='1'/>");
  g_autoptr (GPtrArray) faults = sortie_check_files ((const char *const[]){ path, NULL });

  g_assert_cmpuint (faults->len, >, 0);
  ASSERT_CONTAINS (((GError *)faults->pdata[0])->message, "pack.xml:1: This does not fit");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autofree char *path = g_strconcat ("/save/refuses/", damages[i].name, NULL);

      g_test_add_data_func (path, &damages[i], test_damage);
    }

  g_test_add_func ("/save/goes-on-the-same", test_reloaded_game_goes_on_the_same);
  g_test_add_func ("/save/keeps-cards-and-settings", test_keeps_cards_and_settings);
  g_test_add_func ("/save/misfit", test_misfit_restarts_the_step);
  g_test_add_func ("/save/summary/start", test_summary_needs_only_the_start);
  g_test_add_func ("/save/summary/cause", test_summary_names_the_cause);
  g_test_add_func ("/save/failed-write", test_failed_write_keeps_the_old_file);
  g_test_add_func ("/save/snapshot", test_snapshot);
  g_test_add_func ("/schema/current", test_schemas_are_current);
  g_test_add_data_func ("/schema/saves/zero", "zero/leyte-gulf-1944", test_saves_fit_the_schema);
  g_test_add_data_func ("/schema/saves/strike", "fulcrum/seven-days-1975",
                        test_saves_fit_the_schema);
  g_test_add_data_func ("/schema/saves/interception", "fulcrum/barents-1987",
                        test_saves_fit_the_schema);
  g_test_add_data_func ("/schema/built-in-packs/zero", "zero", test_built_in_packs_fit_the_schema);
  g_test_add_data_func ("/schema/built-in-packs/fulcrum", "fulcrum",
                        test_built_in_packs_fit_the_schema);
  g_test_add_func ("/schema/applied", test_schema_is_applied);

  return g_test_run ();
}
