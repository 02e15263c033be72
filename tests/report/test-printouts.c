#include <glib/gstdio.h>

#include "played.h"
#include "report/printouts.h"

#define N_ROWS 150

/* Takes over @paper, and reads it back from a PDF on Letter. Each page ends with a form feed. */
static char *
read_back (SortiePaper *paper)
{
  g_autofree char *path = NULL;
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_close (g_file_open_tmp ("sortie-XXXXXX.pdf", &path, NULL), NULL);
  sortie_paper_write_pdf (paper, 612, 792, path, &error);
  g_assert_no_error (error);
  g_spawn_sync (NULL, (char *[]){ "pdftotext", "-layout", path, "-", NULL }, NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, &error);
  g_assert_no_error (error);
  g_unlink (path);
  sortie_paper_free (paper);

  return text;
}

static void
assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in:\n%s", part, text);
}

static void
test_names_stay_as_typed (void)
{
  const char *const names[] = { "O'Neil & <Söhne>", "坂井", "%s", "=1+1" };
  g_autoptr (SortieMatch) match = play_out (new_campaign (MIDWAY, SORTIE_LENGTH_SHORT), 1);
  const SortieSquadron *squadron = sortie_campaign_of (sortie_match_get_game (match))->squadron;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    sortie_match_set_persona (match, sortie_pilot_ref (squadron->pilots[i]),
                              sortie_persona_make (names[i], NULL, NULL));

  sortie_match_set_name (match, "<b>%d</b>");

  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);

  /* The chronicle needs nothing of its match. */
  g_clear_pointer (&match, sortie_match_free);

  g_autofree char *text = read_back (sortie_print_player_log (chronicle));

  assert_has (text, "<b>%d</b>");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *sentence = g_strconcat (names[i], " was with the squadron", NULL);

      assert_has (text, sentence);
    }
}

static void
test_page_breaks (void)
{
  SortiePaper *paper = sortie_paper_new ("Title");
  g_autofree char *long_word = g_strnfill (300, 'W');

  sortie_paper_begin_table (paper, (SortiePaperColumn[]){ { "Heading", 1 } }, 1);
  sortie_paper_add_cell (paper, long_word);

  for (int i = 0; i < N_ROWS; i++)
    sortie_paper_take_cell (paper, g_strdup_printf ("row %d.", i));

  g_autofree char *text = read_back (paper);
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);
  g_auto (GStrv) between_letters = g_strsplit (text, "W", -1);
  guint n_pages = g_strv_length (pages) - 1;

  g_assert_cmpuint (n_pages, >, 1);
  g_assert_cmpuint (g_strv_length (between_letters) - 1, ==, strlen (long_word));

  for (guint i = 0; i < n_pages; i++)
    {
      g_autofree char *number = g_strdup_printf ("Page %u of %u", i + 1, n_pages);

      assert_has (pages[i], "Heading");
      assert_has (pages[i], number);
    }

  for (int i = 0; i < N_ROWS; i++)
    {
      g_autofree char *row = g_strdup_printf ("row %d.", i);

      assert_has (text, row);
    }
}

static void
assert_prints (SortieGame *start, const char *result)
{
  g_autoptr (SortieMatch) match = play_out (start, 1);
  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);

  chronicle->n_rewinds = 2;

  g_autofree char *log = read_back (sortie_print_player_log (chronicle));
  g_autofree char *report =
      read_back (sortie_print_mission_report (chronicle, chronicle->missions->pdata[0]));

  assert_has (log, "Service Records");
  assert_has (log, sortie_report_name (sortie_match_get_game (match)->result));
  assert_has (log, "Undo went back past dice or draws 2 times.");
  assert_has (report, "Undo went back past dice or draws 2 times.");
  assert_has (report, result);
}

static void
test_all_games (void)
{
  assert_prints (new_campaign (MIDWAY, SORTIE_LENGTH_SHORT), "Debriefing: the target");
  assert_prints (new_campaign ("zero/rabaul-1943-duel", SORTIE_LENGTH_SHORT),
                 "Victory points: Japan");
  assert_prints (new_campaign (ABLE_ARCHER, SORTIE_LENGTH_SHORT), "Debriefing: the mission");
  assert_prints (new_mustangs ("mustangs/rabaul-1944", 0), "Points: Allies");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/printouts/names-stay-as-typed", test_names_stay_as_typed);
  g_test_add_func ("/report/printouts/page-breaks", test_page_breaks);
  g_test_add_func ("/report/printouts/all-games", test_all_games);

  return g_test_run ();
}
