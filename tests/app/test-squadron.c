#include <glib/gstdio.h>

#include "app/shelf.h"
#include "app/squadron/fill-up.h"
#include "files/check.h"
#include "files/library.h"
#include "files/save.h"
#include "leader/questions.h"
#include "players/players.h"
#include "report/report.h"

#define MIDWAY "zero/midway-1942"
#define ARCHER "fulcrum/able-archer-1983"

/* Files check only how an image begins. */
#define PORTRAIT "iVBORw0KGgo="

static const char *const odd_names[] = { "O'Neil & <Söhne>", "坂井", "%s", "=1+1" };
static SortieLibrary *library;

static char *
get_path (const char *name)
{
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);

  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}

static SortieLineup
fill (const char *id)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  SortieLineup lineup = { scenario->rules, odd_names[0], scenario->card->term.id,
                          SORTIE_LENGTH_SHORT };

  sortie_lineup_fill_up (&lineup, scenario->content, scenario->card);

  return lineup;
}

static SortieMuster *
muster_for (const SortieLineup *lineup, const char *id, guint options)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);

  return sortie_muster_try (lineup, scenario->content, scenario->card, lineup->length, options);
}

static void
assert_fault (const SortieLineup *lineup, const char *id, const char *pattern)
{
  g_autoptr (SortieMuster) muster = muster_for (lineup, id, 0);
  g_autofree char *faults = sortie_muster_tell_faults (muster);

  if (pattern == NULL)
    g_assert_null (faults);
  else if (faults == NULL || !g_pattern_match_simple (pattern, faults))
    g_test_fail_printf ("“%s” is not “%s”", faults != NULL ? faults : "", pattern);
}

static const char *
get_skill (const char *id, int index)
{
  const SortieContent *content = sortie_library_find_scenario (library, id)->content;

  return ((const SortieTerm *)sortie_content_list (content, &sortie_skill_cards).cards[index])->id;
}

static int
count_so (const SortieLineup *lineup)
{
  g_autoptr (SortieMuster) muster = muster_for (lineup, MIDWAY, 0);

  return sortie_campaign_of (sortie_match_get_game (muster->match))->so;
}

static void
test_make_up (void)
{
  SortieLineup lineup = fill (MIDWAY);

  assert_fault (&lineup, MIDWAY, NULL);
  assert_fault (&lineup, "zero/leyte-gulf-1944", "*no place for Veteran*");

  lineup.members[0].rank = SORTIE_RANK_NEWBIE;
  assert_fault (&lineup, MIDWAY, "Every place for Newbie*needs 1 more pilot");

  lineup = fill (MIDWAY);
  lineup.members[1].card = lineup.members[0].card;
  assert_fault (&lineup, MIDWAY, "* is in the squadron twice*");

  lineup.members[1].card = "baba"; /* of the Army */
  assert_fault (&lineup, MIDWAY, "1 pilot flies an aircraft that this campaign does not have*");
}

static void
test_purchases (void)
{
  SortieLineup lineup = fill (MIDWAY);
  SortieMember *first = &lineup.members[0];
  int so = count_so (&lineup);

  /* In a short campaign a skill costs 1 SO, and a pilot can buy two. */
  for (int i = 0; i < 2; i++)
    first->skills[first->n_skills++] = get_skill (MIDWAY, i);

  assert_fault (&lineup, MIDWAY, NULL);
  g_assert_cmpint (count_so (&lineup), ==, so - 2);

  first->skills[first->n_skills++] = get_skill (MIDWAY, 2);
  assert_fault (&lineup, MIDWAY, "* has all the skills that he can take");

  first->n_skills = 0;
  lineup.members[lineup.n_members - 1].promotions = SORTIE_N_RANKS - 1;
  assert_fault (&lineup, MIDWAY, "It costs * Special Option points, and you have *");
}

/* The squadron brings its expansions along, and its trainees share only what they must. */
static void
test_expansions (void)
{
  SortieLineup lineup = fill (MIDWAY);
  int so = count_so (&lineup);
  SortieMember *newbie = &lineup.members[lineup.n_members - 1];
  SortieMember *average = lineup.members;

  while (average->rank != SORTIE_RANK_AVERAGE)
    average++;

  const SortieContent *content = sortie_library_find_scenario (library, MIDWAY)->content;
  const SortieMember *const leaving[] = { newbie, average };

  for (gsize i = 0; i < G_N_ELEMENTS (leaving); i++)
    so += ((const SortiePilotCard *)sortie_content_find (content, &sortie_pilot_cards,
                                                         leaving[i]->card))
              ->aircraft->price[SORTIE_LENGTH_SHORT];

  average->card = "junichi-sasai";
  newbie->card = "chino";
  assert_fault (&lineup, MIDWAY, NULL);
  g_assert_cmpint (count_so (&lineup), ==, so - 4 + 3);

  lineup.members[lineup.n_members++] = (SortieMember){ .card = "eguchi", .rank = newbie->rank };
  assert_fault (&lineup, MIDWAY, NULL);
  g_assert_cmpint (count_so (&lineup), ==, so - 4);
}

static void
test_posts (void)
{
  SortieLineup lineup = fill (ARCHER);
  SortieMember *newbie = &lineup.members[lineup.n_members - 2];
  g_autoptr (SortieMuster) open = muster_for (&lineup, ARCHER, 0);
  g_autoptr (SortieMuster) drawn =
      muster_for (&lineup, ARCHER, 1U << SORTIE_OPTION_RANDOM_SQUADRON);

  g_assert_cmpuint (open->faults->len, ==, 0);
  g_assert_cmpint (sortie_match_get_question (open->match)->kind, ==, SORTIE_QUESTION_APPOINT);
  g_assert_cmpuint (drawn->faults->len, ==, 1);

  newbie->office = SORTIE_OFFICE_COMMANDER;
  assert_fault (&lineup, ARCHER, "* cannot hold this office: Commanding officer");

  newbie->office = SORTIE_OFFICE_ZAMPOLIT;

  g_autoptr (SortieMuster) filled = muster_for (&lineup, ARCHER, 0);
  const SortieSquadron *squadron =
      sortie_campaign_of (sortie_match_get_game (filled->match))->squadron;

  g_assert_cmpuint (filled->faults->len, ==, 0);
  g_assert_cmpstr (
      sortie_squadron_find_officer (squadron, SORTIE_OFFICE_ZAMPOLIT)->card->card.term.id, ==,
      newbie->card);
}

static void
assert_checks (const char *path)
{
  g_autoptr (GPtrArray) faults = sortie_check_files ((const char *const[]){ path, NULL });

  if (faults->len > 0)
    g_test_fail_printf ("%s", ((GError *)faults->pdata[0])->message);
}

static void
assert_same_members (const SortieLineup *a, const SortieLineup *b)
{
  g_assert_cmpint (a->n_members, ==, b->n_members);

  for (int i = 0; i < a->n_members; i++)
    {
      const SortieMember *first = &a->members[i];
      const SortieMember *second = &b->members[i];

      g_assert_cmpmem (&first->persona, sizeof (SortiePersona), &second->persona,
                       sizeof (SortiePersona));
      g_assert_cmpstr (first->card, ==, second->card);
      g_assert_cmpstr (first->skills[0], ==, second->skills[0]);
      g_assert_cmpint (first->is_new, ==, second->is_new);
      g_assert_cmpint (first->rank, ==, second->rank);
      g_assert_cmpint (first->promotions, ==, second->promotions);
    }
}

/* From the editor to a file, to a campaign, to a save, and back to a squadron. */
static void
test_round_trip (gconstpointer id)
{
  SortieLineup lineup = fill (id);
  SortieLineup reread;
  g_autofree char *save = get_path ("save.xml");

  for (gsize i = 0; i < G_N_ELEMENTS (odd_names); i++)
    {
      lineup.members[i].persona = sortie_persona_make (odd_names[i], odd_names[3 - i], PORTRAIT);
      lineup.members[i].is_new = i % 2 == 0;
    }

  lineup.members[0].skills[lineup.members[0].n_skills++] = get_skill (id, 0);

  g_autofree char *path = sortie_shelf_add (&lineup, NULL);

  assert_checks (path);
  g_assert_true (sortie_lineup_read (&reread, path, NULL));
  g_assert_cmpstr (reread.name, ==, odd_names[0]);
  assert_same_members (&lineup, &reread);

  SortieMuster *muster = muster_for (&reread, id, 0);
  const SortieGame *game = sortie_match_get_game (muster->match);

  g_assert_cmpuint (muster->faults->len, ==, 0);

  for (int i = 0; i < 40; i++)
    sortie_match_choose (muster->match,
                         sortie_autopilot (game, sortie_match_get_question (muster->match), NULL),
                         SORTIE_ENTRY_ANSWER);

  g_assert_true (sortie_save_write (muster->match, save, NULL));
  sortie_muster_free (muster);
  assert_checks (save);

  g_autoptr (SortieMatch) match = sortie_save_read (save, NULL, NULL);

  game = sortie_match_get_game (match);
  reread = sortie_lineup_recall (game, sortie_match_get_history (match));

  for (gsize i = 0; i < G_N_ELEMENTS (odd_names); i++)
    g_assert_cmpstr (
        sortie_report_name (sortie_pilot_ref (sortie_campaign_of (game)->squadron->pilots[i])), ==,
        odd_names[i]);

  /* The autopilot has bought more for the others. */
  assert_fault (&reread, id, NULL);
  reread.n_members = lineup.n_members = 1;
  assert_same_members (&lineup, &reread);
}

static void
test_shelf (void)
{
  SortieLineup lineup = fill (MIDWAY);
  g_autofree char *first = sortie_shelf_add (&lineup, NULL);
  g_autofree char *second = sortie_shelf_add (&lineup, NULL);

  g_file_set_contents (first, "<squadron", -1, NULL);

  g_autoptr (GPtrArray) shelf = sortie_shelf_list ();

  g_assert_cmpuint (shelf->len, ==, 2);
  g_assert_cmpstr (((SortieShelved *)shelf->pdata[0])->lineup.name, ==, "O'Neil & <Söhne> (2)");
  g_assert_cmpstr (((SortieShelved *)shelf->pdata[0])->path, ==, second);
  g_assert_nonnull (((SortieShelved *)shelf->pdata[1])->error);
}

#define HEAD                                                                                       \
  "<squadron format='1' game='zero'>\n<plan name='A' campaign='midway-1942' length='short'/>\n"

static void
test_bad_files (void)
{
  static const char *const cases[][2] = {
    { "", "*:1: The file is empty." },
    { HEAD "<pilot card='baba'", "*:3: The file is cut short*" },
    { "<squadron format='99' game='zero'/>", "*:1: This file is in format 99*" },
    { "<squadron format='1' game='zero'/>", "*:1: <squadron> needs the element <plan>." },
    { "<pack format='1' game='zero'/>", "*:1: This is a pack of cards, not a squadron." },
    { "<squadron format='1' game='fulcrum'/>", "*:1: This file is for Fulcrum Leader, not Zero*" },
    { HEAD "<pilot card='baba' rank='boss'/></squadron>", "*:3: “rank” cannot be “boss”*" },
    { HEAD "<pilot card='nemo' rank='green'/></squadron>", "*:3: No <pilot> has the id “nemo”*" },
    { HEAD "<pilot card='baba' rank='green' skills='x'/></squadron>", "*:3: No <skill> has*" },
    { HEAD "<pilot card='baba' rank='green'><portrait>abcdefgh</portrait></pilot></squadron>",
      "*:3: A <portrait> holds*" },
  };
  const SortieScenario *scenario = sortie_library_find_scenario (library, MIDWAY);
  g_autofree char *path = get_path ("bad.xml");
  SortieLineup lineup;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_file_set_contents (path, cases[i][0], -1, NULL);
      g_assert_false (
          sortie_lineup_read_for (&lineup, path, scenario->rules, scenario->content, &error));

      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("%s", error->message);
    }
}

static void
test_tidy_names (void)
{
  g_assert_cmpstr (sortie_tidy_name (" a\x01\n  b "), ==, "a b");
  g_assert_null (sortie_tidy_name (" \t"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  library = sortie_library_load (NULL, NULL);

  g_test_add_func ("/squadron/make-up", test_make_up);
  g_test_add_func ("/squadron/purchases", test_purchases);
  g_test_add_func ("/squadron/posts", test_posts);
  g_test_add_func ("/squadron/expansions", test_expansions);
  g_test_add_data_func ("/squadron/round-trip/zero", MIDWAY, test_round_trip);
  g_test_add_data_func ("/squadron/round-trip/fulcrum", ARCHER, test_round_trip);
  g_test_add_func ("/squadron/shelf", test_shelf);
  g_test_add_func ("/squadron/bad-files", test_bad_files);
  g_test_add_func ("/squadron/tidy-names", test_tidy_names);

  int status = g_test_run ();

  sortie_library_free (library);

  return status;
}
