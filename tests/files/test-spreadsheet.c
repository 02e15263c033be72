#include "files/cell.h"
#include "files/export.h"
#include "files/file-limits.h"
#include "files/import.h"
#include "files/library.h"
#include "files/writer.h"
#include "scratch.h"

#define COPY_SUFFIX "-copy"

static const SortieKind *
get_kind (SortieDraft *draft, const char *id)
{
  return sortie_rules_find_kind (sortie_draft_get_rules (draft), id);
}

static SortieDraft *
new_zero_draft (void)
{
  return sortie_draft_new (sortie_find_rules ("zero"));
}

static SortieCsv *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return sortie_csv_parse (bytes, "cards.csv", error);
}

/* Returns the faults, one on each line. If there are none, the draft is changed. */
static const char *
import_text (SortieDraft *draft, const char *kind, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieCsv) csv = parse (text, &error);
  g_autoptr (GString) lines = g_string_new (NULL);

  if (csv == NULL)
    return g_intern_string (error->message);

  g_autoptr (SortieImport) import = sortie_import_new (draft, get_kind (draft, kind), csv);

  for (guint i = 0; i < import->faults->len; i++)
    g_string_append_printf (lines, "%s: %s\n",
                            g_array_index (import->faults, SortieImportFault, i).place,
                            g_array_index (import->faults, SortieImportFault, i).message);

  if (lines->len == 0)
    sortie_import_apply (import, draft);

  return g_intern_string (lines->str);
}

static char *
export_text (SortieDraft *draft, const SortieKind *kind)
{
  g_autoptr (GBytes) csv = sortie_export_cards (sortie_draft_get_rules (draft), kind,
                                                sortie_draft_get_cards (draft, kind));

  return g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
}

static const char *
get_value (SortieDraft *draft, const char *kind, const char *id, const char *path)
{
  g_autofree char *value =
      sortie_draft_card_get (sortie_draft_find (draft, get_kind (draft, kind), id), path);

  return g_intern_string (value);
}

/* The card as the game has read it, under the id "card". */
static char *
write_card (const SortieRules *rules, const SortieCard *card)
{
  SortieWriter *writer = sortie_writer_new (rules);
  SortieForm form = sortie_form_of_card (card->term.kind, SORTIE_FILE_PACK);
  g_autofree SortieCard *copy = g_memdup2 (card, card->term.kind->layout->size);

  copy->term.id = "card";
  sortie_writer_write (writer, "card", &form, copy);

  g_autoptr (GBytes) xml = sortie_writer_finish (writer);

  return g_strndup (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));
}

/* Under new ids, no value can come from the built-in card. */
static void
check_copies (const SortieRules *rules,
              const SortieKind *kind,
              SortieCsv *csv,
              SortieContent *built_in)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (rules);
  SortieCardList cards = sortie_content_list (built_in, kind);

  for (int i = 0; i < cards.n_cards; i++)
    {
      GPtrArray *cells = csv->rows->pdata[i + 1];
      g_autofree char *id = cells->pdata[0];

      cells->pdata[0] = g_strconcat (id, COPY_SUFFIX, NULL);
    }

  g_autoptr (SortieImport) import = sortie_import_new (draft, kind, csv);

  /* The rules can object to a second set, as of charts, but each copy must be readable. */
  g_assert_cmpint (sortie_import_count (import, SORTIE_IMPORT_NEW), ==, cards.n_cards);
  sortie_import_apply (import, draft);

  for (int i = 0; i < cards.n_cards; i++)
    {
      const SortieCard *card = cards.cards[i];
      g_autofree char *id = g_strconcat (card->term.id, COPY_SUFFIX, NULL);
      const SortieCard *copy = sortie_draft_card_read (sortie_draft_find (draft, kind, id), NULL);

      g_assert_nonnull (copy);

      g_autofree char *expected = write_card (rules, card);
      g_autofree char *found = write_card (rules, copy);

      g_assert_cmpstr (found, ==, expected);
    }
}

static void
test_round_trip (gconstpointer data)
{
  const SortieRules *rules = data;
  g_autoptr (SortieLibrary) library = sortie_library_load_game (rules, NULL);
  SortieContent *built_in = sortie_library_get_content (library, rules);
  g_autoptr (SortieDraft) draft = sortie_draft_new (rules);

  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    {
      g_autoptr (GBytes) file = sortie_export_content (rules, *kind, built_in);
      g_autoptr (SortieCsv) csv = sortie_csv_parse (file, "cards.csv", NULL);
      g_autoptr (SortieImport) import = sortie_import_new (draft, *kind, csv);

      g_assert_cmpuint (import->faults->len, ==, 0);
      g_assert_cmpint (sortie_import_count (import, SORTIE_IMPORT_UNCHANGED), ==,
                       sortie_content_list (built_in, *kind).n_cards);
      check_copies (rules, *kind, csv, built_in);
    }
}

static void
test_dialects (void)
{
  static const char *const files[] = {
    "id,name,hits,aircraft,vp,recon,traits\nhulk,\"Hulk; 5\"\", old\",3,4,5,-1,naval soft\n",
    "\xef\xbb\xbfid;name;hits;aircraft;vp;recon;traits\r\nhulk;\"Hulk; 5\"\", "
    "old\";3,0;+4;5;−1;Naval, Soft",
    "My targets, 1942\r\rTraits\t VP \tID\tName\tHits\tAircraft\tRecon\t\r\t\t\r"
    "naval soft\t 5\xc2\xa0\tHULK\tHulk; 5\", old\t03\t4\t–1\t\r\r",
    "id,name,hits,aircraft,vp,recon,traits,# Notes\n"
    "hulk,\"Hulk; 5\"\", old\",３,4,5.0E+00,-1,soft naval,to do\n",
    "sep=,\n,id,name,hits,aircraft,vp,recon,traits,Sites Center\n"
    ",hulk, \"Hulk;\n5\"\", old\" ,3,4,5.00,-1,naval soft\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (SortieDraft) draft = new_zero_draft ();

      g_assert_cmpstr (import_text (draft, "target", files[i]), ==, "");

      g_autoptr (GBytes) pack = sortie_draft_serialize (draft);
      g_autofree char *xml = g_strndup (g_bytes_get_data (pack, NULL), g_bytes_get_size (pack));

      g_assert_cmpstr (get_value (draft, "target", "hulk", "name"), ==, "Hulk; 5\", old");
      g_assert_cmpstr (get_value (draft, "target", "hulk", "hits"), ==, "3");
      g_assert_cmpstr (get_value (draft, "target", "hulk", "aircraft"), ==, "4");
      g_assert_cmpstr (get_value (draft, "target", "hulk", "vp"), ==, "5");
      g_assert_cmpstr (get_value (draft, "target", "hulk", "recon"), ==, "-1");
      g_assert_cmpstr (get_value (draft, "target", "hulk", "traits"), ==, "naval soft");
      ASSERT_CONTAINS (xml, "id=\"hulk\"");
    }
}

static void
test_missing_columns_are_kept (void)
{
  g_autoptr (SortieDraft) draft = new_zero_draft ();
  const char *year = get_value (draft, "campaign", "midway-1942", "year");

  g_assert_cmpstr (import_text (draft, "campaign",
                                "id;base.latitude;kamikaze;spirited;rule.effect;year\n"
                                "midway-1942;28,25;TRUE;WAHR;Ground-Attack −1 if=low,bombs\n"),
                   ==, "");
  g_assert_cmpstr (get_value (draft, "campaign", "midway-1942", "base/latitude"), ==, "28.25");
  g_assert_cmpstr (get_value (draft, "campaign", "midway-1942", "kamikaze"), ==, "true");
  g_assert_cmpstr (get_value (draft, "campaign", "midway-1942", "spirited"), ==, "true");
  g_assert_cmpstr (get_value (draft, "campaign", "midway-1942", "rule/effect/0/amount"), ==, "-1");
  g_assert_cmpstr (get_value (draft, "campaign", "midway-1942", "rule/effect/0/if"), ==,
                   "low bombs");
  g_assert_cmpstr (get_value (draft, "campaign", "midway-1942", "year"), ==, year);

  sortie_draft_undo (draft);
  g_assert_false (sortie_draft_can_undo (draft));
  g_assert_null (get_value (draft, "campaign", "midway-1942", "spirited"));
}

static void
test_lists_grow_and_shrink (void)
{
  g_autoptr (SortieDraft) draft = new_zero_draft ();
  SortieDraftCard *midway = sortie_draft_find (draft, get_kind (draft, "campaign"), "midway-1942");
  int n_spaces = sortie_draft_card_count (midway, "intel");
  g_autofree char *grow = g_strdup_printf ("id,intel.%d.effect\nmidway-1942,none", n_spaces + 1);
  g_autofree char *shrink = g_strdup_printf ("id,intel.%d.effect\nmidway-1942,", n_spaces + 1);
  g_autofree char *partial = g_strdup_printf ("id,recon.%d.title\nmidway-1942,Far",
                                              sortie_draft_card_count (midway, "recon") + 1);

  g_assert_cmpstr (import_text (draft, "campaign", grow), ==, "");
  g_assert_cmpint (sortie_draft_card_count (midway, "intel"), ==, n_spaces + 1);
  g_assert_cmpstr (import_text (draft, "campaign", shrink), ==, "");
  g_assert_cmpint (sortie_draft_card_count (midway, "intel"), ==, n_spaces);
  ASSERT_CONTAINS (import_text (draft, "campaign", partial), ".draws”: Enter a whole number");
}

static void
test_text_stays_text (void)
{
  static const char *const names[][2] = {
    { "O'Neil & <Söhne>", ",O'Neil & <Söhne>," },
    { "坂井", ",坂井," },
    { "%s", ",%s," },
    { "=1+1", ",'=1+1," },
    { "+A1", ",'+A1," },
    { "-A1", ",'-A1," },
    { "@SUM(A1)", ",'@SUM(A1)," },
    { "'=1+1", ",''=1+1," },
    { "'Tis", ",''Tis," },
    { "a;=1+1", ",\"a;=1+1\"," },
    { "007", ",'007," },
    { "1-2", ",'1-2," },
    { "May 1942", ",'May 1942," },
    { "True", ",'True," },
    { "5\" gun", ",\"5\"\" gun\"," },
  };
  g_autoptr (SortieDraft) draft = new_zero_draft ();
  const SortieKind *kind = get_kind (draft, "fighter");
  SortieDraftCard *card = sortie_draft_add (draft, kind, "mine");

  sortie_draft_card_set (card, "id", "mine");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SortieDraft) other = new_zero_draft ();

      sortie_draft_card_set (card, "name", names[i][0]);

      g_autofree char *file = export_text (draft, kind);

      ASSERT_CONTAINS (file, names[i][1]);
      g_assert_cmpstr (import_text (other, "fighter", file), ==, "");
      g_assert_cmpstr (get_value (other, "fighter", "mine", "name"), ==, names[i][0]);
    }
}

static void
test_refusals (void)
{
#define HEAD "id,name,hits,aircraft,vp"
  static const char *const cases[][2] = {
    { "", "The file is empty" },
    { "id,name\nx,S\xf6hne\n", "“CSV UTF-8”" },
    { "name,vp\nHulk,1\n", "One of them must be “id”" },
    { HEAD "\na,\"Hulk,3,4,5\nb,B,3,4,5\n", "cards.csv:2: A cell in this row begins with a quot" },
    { HEAD ",colour\n", "Row 1, column F (colour): These cards have no such column." },
    { HEAD ",VP\n", "Row 1, column F (VP): The file has this column twice." },
    { HEAD "\na,A,3,4,5\na,B,3,4,5\n", "Row 3, column A (id): Row 2 already has the id “a”." },
    { HEAD "\n,A,3,4,5\n", "Row 2, column A (id): Each card needs an id." },
    { HEAD "\nold hulk,A,3,4,5\n", "“old hulk” cannot be an id" },
    { "Title\r\n\r\n" HEAD "\r\na,A,3,4,5\r\nb,B,3,4,many\r\n", "Row 5, column E (vp): “many”" },
    { HEAD "\na,A,3,13,5\n", "Row 2, column D (aircraft): “13”" },
    { HEAD "\na,A,3,4,1.000\n", "Row 2, column E (vp): “1.000”" },
    { HEAD "\na,A,3,4,\n", "Row 2, column E (vp): Enter a whole number" },
    { HEAD "\na,A, the old,3,4,5\n", "Row 2, column F: This cell is in a column without a name" },
    { HEAD "\na,A\x01,3,4,5\n", "Row 2, column B (name): This cell holds a control character" },
    { "id,name,hits,aircraft\na,A,3,4\n", "Row 2, missing column “vp”" },
    { HEAD ",traits\na,A,3,4,5,wet\n", "The choices are: naval, " },
    { HEAD ",reward.effect\na,A,3,4,5,so 2; so 99\n",
      "column F (reward.effect): Item 2, “amount”" },
    { HEAD ",reward.effect\na,A,3,4,5,so 2 vp 1\n", "“vp” has no place here" },
    { HEAD ",game\na,A,3,4,5,fulcrum\n", "Row 2, column F (game): This card is for the game" },
    { HEAD "\na,A,0,4,5\n", "Row 2, column C (hits): A target needs hits" },
  };
#undef HEAD
  g_autoptr (SortieDraft) draft = new_zero_draft ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    ASSERT_CONTAINS (import_text (draft, "target", cases[i][0]), cases[i][1]);

  g_assert_false (sortie_draft_can_undo (draft));
}

static void
test_limits (void)
{
  g_autoptr (SortieDraft) draft = new_zero_draft ();
  g_autofree char *huge = g_strnfill (SORTIE_MAX_CSV_BYTES + 1, ',');
  g_autoptr (GString) many = g_string_new ("id,name\n");

  for (int i = 0; i <= SORTIE_MAX_IMPORTED_CARDS; i++)
    g_string_append_printf (many, "f%d,F\n", i);

  ASSERT_CONTAINS (import_text (draft, "fighter", huge), "too large");
  ASSERT_CONTAINS (import_text (draft, "fighter", many->str), "Row 1002: The file has too many");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int i = 0; sortie_games[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/spreadsheet/round-trip/", sortie_games[i]->id, NULL);

      g_test_add_data_func (path, sortie_games[i], test_round_trip);
    }

  g_test_add_func ("/spreadsheet/dialects", test_dialects);
  g_test_add_func ("/spreadsheet/missing-columns-are-kept", test_missing_columns_are_kept);
  g_test_add_func ("/spreadsheet/lists-grow-and-shrink", test_lists_grow_and_shrink);
  g_test_add_func ("/spreadsheet/text-stays-text", test_text_stays_text);
  g_test_add_func ("/spreadsheet/refusals", test_refusals);
  g_test_add_func ("/spreadsheet/limits", test_limits);

  return g_test_run ();
}
