#include <glib/gstdio.h>
#include <unistd.h>

#include "files/check.h"
#include "files/library.h"
#include "leader/sheet.h"
#include "scratch.h"
#include "zero/zero.h"

/* The cards start on line 2. */
#define PACK(cards) "<pack game='zero' format='1'>\n" cards "\n</pack>\n"
#define SITE(rest) PACK ("<site id='gun' name='Gun' " rest)
#define TEN_LETTERS "abcdefghij"

typedef struct
{
  const char *name;
  const char *xml;
  const char *message; /* how it starts, after the file's name */
} BadPack;

static const BadPack bad_packs[] = {
  { "empty", "", ":1: The file is empty." },
  { "not-xml", "id,name\n", ":1: This is not a Sortie pack or save: it is not XML." },
  { "cut-short", "<pack game='zero' format='1'>\n<site id='gu", ":2: The file is cut short" },
  { "unclosed", "<pack game='zero' format='1'>\n<site/>", ":2: The file is cut short" },
  { "mismatch", PACK ("<site></sight>"), ":2: The XML is damaged here: " },
  { "ampersand", PACK ("<site name='R & R'/>"), ":2: The XML is damaged here. In text, write &" },
  { "doctype", "\n<!DOCTYPE pack [<!ENTITY a 'b'>]>" PACK (""), ":2: This file has a DOCTYPE" },
  { "foreign", "<svg/>", ":1: This is not a Sortie pack or save: it begins with <svg>." },
  { "save", "<save game='zero' format='1'/>", ":1: This is a saved campaign, not a pack" },
  { "no-format", "<pack game='zero'/>", ":1: <pack> needs the number of its format" },
  { "newer", "<pack game='chess' format='2'/>", ":1: This file is in format 2, from a newer" },
  { "no-game", "<pack format='1'/>", ":1: <pack> needs the attribute “game”." },
  { "game", "<pack game='chess' format='1'/>", ":1: This version of Sortie has no game “chess”." },
  { "kind", PACK ("<ship/>"), ":2: <ship> does not belong in <pack>. The choices are: " },
  { "other-game", PACK ("<zampolit id='z' name='Z'/>"),
    ":2: <zampolit> is a card of the game “fulcrum”, but this file is for “zero”." },
  { "no-id", PACK ("<site name='Gun'/>"), ":2: <site> needs the attribute “id”." },
  { "id-syntax", PACK ("<site id='Big Gun'/>"), ":2: The id “Big Gun” may hold only" },
  { "id-length", PACK ("<site id='" TEN_LETTERS TEN_LETTERS TEN_LETTERS TEN_LETTERS "abcdefghi'/>"),
    ":2: The id “" TEN_LETTERS TEN_LETTERS TEN_LETTERS TEN_LETTERS "abcdefghi” is too long." },
  { "doubled-id", SITE ("/>\n<site id='gun' name='Other'/>"),
    ":3: The <site> on line 2 already has the id “gun”." },
  { "no-name", PACK ("<site id='gun'/>"), ":2: <site> needs the attribute “name”." },
  { "blank-name", PACK ("<site id='gun' name=' '/>"), ":2: “name” cannot be empty." },
  { "attribute", SITE ("rnage='1'/>"),
    ":2: <site> has no attribute “rnage”. The choices are: id, name, origin, numbers, range," },
  { "built-in", SITE ("built-in='true'/>"), ":2: <site> has no attribute “built-in”." },
  { "element", SITE ("><range/></site>"),
    ":2: <range> does not belong in <site>. The choices are: text." },
  { "loose-text", SITE (">Loud</site>"), ":2: The text “Loud” does not belong in <site>." },
  { "markup", SITE ("><text><b>Loud</b></text></site>"), ":2: <b> does not belong in <text>." },
  { "range", SITE ("range='6'/>"), ":2: “range” takes a whole number from 0 to 5, not “6”." },
  { "fraction", SITE ("range='1.5'/>"), ":2: “range” takes a whole number from 0 to 5, not “1.5”" },
  { "dash", SITE ("range='-'/>"), ":2: “range” takes a whole number from 0 to 5, not “-”." },
  { "flag", SITE ("altitudes='high medium'/>"),
    ":2: “altitudes” cannot be “medium”. The choices are: high, low." },
  { "word", SITE ("origin='me'/>"),
    ":2: “origin” cannot be “me”. The choices are: user, sortie, rulebook." },
  { "boolean", PACK ("<counter id='c' name='C' copies='1' naval='yes'/>"),
    ":2: “naval” cannot be “yes”. The choices are: true, false." },
  { "too-many", SITE ("numbers='1 2 3 4'/>"),
    ":2: <site> has too many in “numbers”: 4, where the most is 3." },
  { "twice", SITE ("><text>A</text><text>B</text></site>"),
    ":2: <site> has too many in “text”: 2, where the most is 1." },
  { "too-few", PACK ("<bandit id='b' name='B' fighter='f2a' rank='green' numbers='1 2'/>"),
    ":2: <bandit> has too few in “numbers”: 2, where the least is 3." },
  { "no-element", PACK ("<skill id='s' name='S'/>"), ":2: <skill> needs the element <rule>." },
  { "reference", PACK ("<counter id='c' name='C' copies='1' site='f2a'/>"),
    ":2: “site” names “f2a”, but no <site> has that id." },
  { "unplayable", SITE ("numbers='9 5 1' altitudes='low'/>"), ":2: The attack numbers must run" },
};

static SortieLibrary *
load (const char *path, GError **error)
{
  return sortie_library_load ((const char *const[]){ path, NULL }, error);
}

static void
assert_refused (const char *path, const char *message)
{
  g_autofree char *expected = g_strconcat (path, message, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (load (path, &error));
  g_assert_true (error->domain == SORTIE_FILE_ERROR);
  ASSERT_CONTAINS (error->message, expected);
}

static void
test_bad_pack (gconstpointer data)
{
  const BadPack *pack = data;

  assert_refused (scratch_write ("bad.xml", pack->xml), pack->message);
}

static void
test_decimal_comma (void)
{
  g_autofree char *sample = scratch_read (scratch_get_user_pack ());
  g_autoptr (GString) xml = g_string_new (sample);

  g_string_replace (xml, "28.25", "28,25", 1);
  assert_refused (scratch_write ("comma.xml", xml->str),
                  ":15: “latitude” takes a number from -85 to 85, with a point");
}

static const char *
get_fulcrum_pack (void)
{
  return g_test_get_filename (G_TEST_DIST, "files", "fulcrum-pack.xml", NULL);
}

/* Writes the sample again with every @text replaced, and returns the path. */
static const char *
retype_fulcrum_pack (const char *text, const char *replacement)
{
  g_autofree char *sample = scratch_read (get_fulcrum_pack ());
  g_autoptr (GString) xml = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (xml, text, replacement, 0), >, 0);

  return scratch_write ("retyped.xml", xml->str);
}

static void
test_fulcrum_pack_from_windows (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieLibrary) library = load (retype_fulcrum_pack ("\n", "\r\n"), &error);

  g_assert_no_error (error);

  const SortieSheet *sheet =
      (const SortieSheet *)sortie_library_find_scenario (library, "fulcrum/drill")->card;

  g_assert_cmpstr (sheet->assets[0]->card.term.id, ==, "mortars");
  g_assert_cmpint (sheet->assets[0]->veteran.numbers[1], ==, 8);
  g_assert_cmpint (sheet->zones[0].places[0].target->moves[SORTIE_TRACK_LOYALTY], ==, 1);
}

static void
test_early_year (void)
{
  assert_refused (retype_fulcrum_pack ("1975", "1940"),
                  ":6: The charts have no “short” squadron as early as 1940.");
}

static void
test_unreadable (void)
{
  const char *large = scratch_write ("large.xml", PACK (""));

  assert_refused (scratch_path ("absent.xml"), ": No such file");
  assert_refused (scratch_get_folder (), ": This is a folder");
  g_assert_no_errno (truncate (large, 16 * 1000 * 1000 + 1));
  assert_refused (large, ":1: The file is too large.");
}

static void
test_high_line_number (void)
{
  g_autofree char *gap = g_strnfill (70000, '\n');
  g_autofree char *xml = g_strdup_printf (PACK ("%s<ship>Akagi</ship>"), gap);

  assert_refused (scratch_write ("long.xml", xml), ":70002: <ship>");
}

static void
test_built_in (void)
{
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, NULL);
  const SortieScenario *first = sortie_library_get_scenarios (library)->pdata[0];

  g_assert_true (g_pattern_match_simple ("zero/*-1941", first->id));
  g_assert_true (first->card->built_in);
  g_assert_true (sortie_library_find_scenario (library, first->id) == first);
  g_assert_null (sortie_library_find_scenario (library, "midway-1942"));
}

static void
test_one_game (void)
{
  const SortieRules *fulcrum = sortie_find_rules ("fulcrum");
  g_autoptr (SortieLibrary) library = sortie_library_load_game (fulcrum, NULL);

  g_assert_nonnull (sortie_library_find_scenario (library, "fulcrum/able-archer-1983"));
  g_assert_null (sortie_library_get_content (library, sortie_find_rules ("zero")));
}

static void
test_values (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieLibrary) library = load (scratch_get_user_pack (), &error);

  g_assert_no_error (error);

  const SortieSheet *sheet =
      (const SortieSheet *)sortie_library_find_scenario (library, "zero/drill")->card;
  const SortieTargetCard *target = sheet->zones[0].places[0].target;

  g_assert_cmpstr (sheet->card.term.name, ==, "Übung <1> & \"零戦\" 100%s");
  g_assert_cmpstr (sheet->card.text, ==, "Two days over a <b>practice</b> range.");
  g_assert_cmpint (sheet->card.origin, ==, SORTIE_ORIGIN_USER);
  g_assert_false (sheet->card.built_in);
  g_assert_cmpfloat (sheet->base.longitude, ==, -177.5);
  g_assert_cmpint (sheet->tracks[SORTIE_TRACK_RECON].n_spaces, ==, 2);
  g_assert_cmpint (sheet->durations[0].length, ==, SORTIE_LENGTH_MEDIUM);
  g_assert_cmpint (target->stress, ==, SORTIE_DASH);
  g_assert_cmpuint (target->traits, ==,
                    1U << SORTIE_TARGET_TRAIT_NAVAL | 1U << SORTIE_TARGET_TRAIT_SOFT);
  g_assert_cmpint (target->reward.effects[0].kind, ==, SORTIE_EFFECT_SO);
}

static void
test_built_in_cards_see_replacements (void)
{
  g_autoptr (SortieLibrary) library = load (scratch_get_user_pack (), NULL);
  const SortieScenario *midway = sortie_library_find_scenario (library, "zero/midway-1942");
  const SortieTargetCard *hulk =
      sortie_content_find (midway->content, &sortie_target_cards, "crippled-carrier");

  g_assert_cmpstr (hulk->card.term.name, ==, "Old Hulk");
  g_assert_false (hulk->card.built_in);
  g_assert_nonnull (sortie_sheet_find_place ((const SortieSheet *)midway->card, hulk, NULL));
}

static void
test_packs_from_memory (void)
{
  const char *packs[] = {
    SITE ("numbers='1 2 3' altitudes='low' range='1'/>"),
    SITE ("numbers='1 2 3' altitudes='low' range='2'/>"),
    NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieLibrary) library = sortie_library_parse (packs, &error);

  g_assert_no_error (error);

  SortieCardList sites = sortie_content_list (
      sortie_library_get_content (library, &sortie_zero_leader.rules), &sortie_site_cards);

  g_assert_cmpint (sites.n_cards, ==, 1);
  g_assert_cmpint (((const SortieSiteCard *)sites.cards[0])->range, ==, 2);
}

static void
test_check_lists_every_fault (void)
{
  const char *paths[] = {
    scratch_write ("a.xml", SITE ("range='9' altitudes='up'/>\n<skill id='s' name='S'/>")),
    scratch_write ("b.xml", "<svg/>"),
    scratch_get_user_pack (),
    NULL,
  };
  g_autoptr (GPtrArray) faults = sortie_check_files (paths);

  g_assert_cmpuint (faults->len, ==, 4);
  ASSERT_CONTAINS (((GError *)faults->pdata[0])->message, "b.xml:1: ");
  ASSERT_CONTAINS (((GError *)faults->pdata[3])->message, "a.xml:3: ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (bad_packs); i++)
    {
      g_autofree char *path = g_strconcat ("/library/refuses/", bad_packs[i].name, NULL);

      g_test_add_data_func (path, &bad_packs[i], test_bad_pack);
    }

  g_test_add_func ("/library/refuses/decimal-comma", test_decimal_comma);
  g_test_add_func ("/library/refuses/early-year", test_early_year);
  g_test_add_func ("/library/refuses/unreadable", test_unreadable);
  g_test_add_func ("/library/high-line-number", test_high_line_number);
  g_test_add_func ("/library/built-in", test_built_in);
  g_test_add_func ("/library/one-game", test_one_game);
  g_test_add_func ("/library/values", test_values);
  g_test_add_func ("/library/fulcrum-pack-from-windows", test_fulcrum_pack_from_windows);
  g_test_add_func ("/library/replacements", test_built_in_cards_see_replacements);
  g_test_add_func ("/library/from-memory", test_packs_from_memory);
  g_test_add_func ("/library/check-lists-every-fault", test_check_lists_every_fault);

  return g_test_run ();
}
