/* Renames and corrections in a game under way. */
#include <glib/gstdio.h>

#include "app/mustangs/muster/plan.h"
#include "app/portrait.h"
#include "core/correction.h"
#include "core/stage.h"
#include "files/library.h"
#include "files/save.h"
#include "leader/campaign.h"
#include "leader/questions.h"
#include "players/players.h"
#include "report/report.h"

#define MIDWAY "zero/midway-1942"
#define ARCHER "fulcrum/able-archer-1983"

static SortieLibrary *library;

static const SortieCampaign *
get_campaign (const SortieMatch *match)
{
  return sortie_campaign_of (sortie_match_get_game (match));
}

static void
answer (SortieMatch *match)
{
  sortie_match_choose (
      match,
      sortie_autopilot (sortie_match_get_game (match), sortie_match_get_question (match), NULL),
      SORTIE_ENTRY_ANSWER);
}

static SortieMatch *
play_to_flight (const char *id)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, SORTIE_LENGTH_SHORT, 0);
  SortieMatch *match = sortie_match_new (game, 1, TRUE);

  while (sortie_match_get_question (match)->kind != SORTIE_QUESTION_FLIGHT)
    answer (match);

  return match;
}

static void
reload (SortieMatch **match)
{
  g_autoptr (GBytes) xml = sortie_save_serialize (*match);
  g_autoptr (GError) error = NULL;
  gboolean restarted = FALSE;

  sortie_match_free (*match);
  *match = sortie_save_parse (xml, "test", &restarted, &error);
  g_assert_no_error (error);
  g_assert_false (restarted);
}

static SortieRef
get_first_pilot (const SortieMatch *match)
{
  return sortie_pilot_ref (get_campaign (match)->squadron->pilots[0]);
}

static gboolean
correct (SortieMatch **match, SortieRef subject, SortieEffectKind figure, int value)
{
  SortieCorrection correction = { subject, sortie_ref_word (&sortie_effect_kinds, figure), value };
  SortieMatch *corrected = sortie_match_correct (*match, &correction, NULL);

  if (corrected != NULL)
    {
      sortie_match_free (*match);
      *match = corrected;
    }

  return corrected != NULL;
}

static void
test_correction (void)
{
  g_autoptr (SortieMatch) match = play_to_flight (MIDWAY);

  g_assert_true (correct (&match, get_first_pilot (match), SORTIE_EFFECT_STRESS, 2));
  g_assert_true (correct (&match, SORTIE_NOTHING, SORTIE_EFFECT_VP, 5));

  const GArray *log = sortie_history_get_last_chapter (sortie_match_get_history (match))->log;
  g_autofree char *line = sortie_report_event (&g_array_index (log, SortieEvent, log->len - 1));

  g_assert_cmpstr (line, ==, "Corrected by hand: Victory points, from 0 to 5.");

  answer (match);
  reload (&match);
  g_assert_true (sortie_match_undo (match, NULL));
  g_assert_cmpint (get_campaign (match)->vp, ==, 5);
  g_assert_cmpint (sortie_history_count_corrections (sortie_match_get_history (match)), ==, 2);

  g_assert_true (sortie_match_undo (match, NULL));
  g_assert_cmpint (get_campaign (match)->vp, ==, 0);
  g_assert_cmpint (get_campaign (match)->squadron->pilots[0]->stress, ==, 2);
  g_assert_cmpint (sortie_history_count_corrections (sortie_match_get_history (match)), ==, 1);
}

static void
test_ranges (void)
{
  g_autoptr (SortieMatch) match = play_to_flight (MIDWAY);
  int last =
      sortie_campaign_get_sheet (get_campaign (match))->tracks[SORTIE_TRACK_INTEL].n_spaces - 1;
  SortieCorrection intel = { .figure =
                                 sortie_ref_word (&sortie_effect_kinds, SORTIE_EFFECT_INTEL) };
  int least;
  int most;

  g_assert_true (sortie_match_look_up_figure (match, &intel, &least, &most));
  g_assert_cmpint (least, ==, 0);
  g_assert_cmpint (most, ==, last);

  g_assert_true (correct (&match, SORTIE_NOTHING, SORTIE_EFFECT_INTEL, last));
  g_assert_false (correct (&match, SORTIE_NOTHING, SORTIE_EFFECT_INTEL, last + 1));
  g_assert_false (correct (&match, SORTIE_NOTHING, SORTIE_EFFECT_SO, -1));
  g_assert_false (correct (&match, SORTIE_NOTHING, SORTIE_EFFECT_LOYALTY, 1));
  g_assert_false (correct (&match, get_first_pilot (match), SORTIE_EFFECT_STRESS, -1));
}

/* The save from its first chapter on, without the count of undos. */
static char *
describe_play (const SortieMatch *match)
{
  g_autoptr (GBytes) xml = sortie_save_serialize (match);
  g_autofree char *text = g_strndup (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));

  return g_strdup (strstr (text, "<chapter>"));
}

/* Undo plays the chapter again, so it comes out alike only if each correction falls in its place.
 */
static void
test_replay (gconstpointer id)
{
  g_autoptr (SortieMatch) match = play_to_flight (id);
  int n_corrected = 0;

  for (int i = 0; i < 90 && sortie_match_get_question (match) != NULL; i++)
    {
      n_corrected += correct (&match, get_first_pilot (match), SORTIE_EFFECT_STRESS, i % 3);

      if (i % 5 == 0)
        {
          g_autofree char *before = describe_play (match);

          answer (match);
          g_assert_true (sortie_match_undo (match, NULL));

          g_autofree char *after = describe_play (match);

          g_assert_true (g_str_equal (before, after));
        }

      answer (match);
    }

  reload (&match);
  g_assert_cmpint (n_corrected, >, 20);
  g_assert_cmpint (sortie_history_count_corrections (sortie_match_get_history (match)), ==,
                   n_corrected);
}

static void
test_rename (void)
{
  SortieMatch *match = play_to_flight (MIDWAY);
  SortieRef printed = get_first_pilot (match);

  sortie_match_set_persona (match, printed, (SortiePersona){ "坂井" });
  g_assert_true (sortie_match_undo (match, NULL));
  reload (&match);
  g_assert_cmpstr (sortie_report_name (get_first_pilot (match)), ==, "坂井");
  g_assert_cmpint (sortie_history_count_corrections (sortie_match_get_history (match)), ==, 0);

  /* The library's card is as it was, for the next campaign. */
  g_assert_cmpstr (sortie_report_name (printed), ==, printed.term->name);

  sortie_match_set_persona (match, get_first_pilot (match), (SortiePersona){ NULL });
  g_assert_cmpstr (sortie_report_name (get_first_pilot (match)), ==, printed.term->name);
  sortie_match_free (match);
}

static gpointer
rename_elsewhere (gpointer pilot)
{
  return sortie_cast_with (NULL, *(SortieRef *)pilot, (SortiePersona){ "Elsewhere" });
}

static void
test_two_games (void)
{
  g_autoptr (SortieMatch) named = play_to_flight (MIDWAY);
  g_autoptr (SortieMatch) plain = play_to_flight (MIDWAY);
  SortieRef pilot = get_first_pilot (named);

  sortie_match_set_persona (named, pilot, (SortiePersona){ "Sakai" });

  SortieCast *foreign = g_thread_join (g_thread_new ("reader", rename_elsewhere, &pilot));

  g_assert_cmpstr (sortie_report_name (pilot), ==, "Sakai");

  sortie_stage_take (named, sortie_match_get_history (named)->cast);
  sortie_stage_take (plain, sortie_match_get_history (plain)->cast);
  g_assert_cmpstr (sortie_report_name (pilot), ==, pilot.term->name);

  sortie_match_set_persona (plain, pilot, (SortiePersona){ "Nishizawa" });
  sortie_stage_leave (plain);
  g_assert_cmpstr (sortie_report_name (pilot), ==, "Sakai");

  sortie_stage_leave (named);
  sortie_cast_unref (foreign);
}

static void
test_mustangs_names (void)
{
  const GPtrArray *scenarios = sortie_library_get_scenarios (library);

  for (guint i = 0; i < scenarios->len; i++)
    {
      const SortieScenario *scenario = scenarios->pdata[i];

      if (sortie_is_leader_game (scenario->rules))
        continue;

      SortiePlan plan = sortie_plan_new (scenario->content,
                                         (const MustangsScenario *)scenario->card, MUSTANGS_ALLIES);

      plan.personas[MUSTANGS_AXIS][1].name = "%s";

      g_autoptr (SortieMatch) match = sortie_plan_start (&plan, 1, NULL, NULL);

      reload (&match);

      SortieFliers fliers =
          sortie_fliers_of (mustangs_fight_of (sortie_match_get_game (match)), MUSTANGS_AXIS);
      g_autofree char *first = sortie_report_numbered_name (fliers.subjects[0]);
      g_autofree char *second = sortie_report_numbered_name (fliers.subjects[1]);

      g_assert_false (g_str_has_prefix (first, "%s"));
      g_assert_true (g_str_has_prefix (second, "%s"));
    }
}

static void
assert_too_large (const char *path)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sortie_portrait_load (path, &error));
  g_assert_nonnull (strstr (error->message, "is too large"));
}

/* Isolated folders would hide the database by which GdkPixbuf tells formats apart. */
static void
test_portrait (void)
{
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1500, 300);
  g_autofree char *path = NULL;
  g_autoptr (GError) error = NULL;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  gdk_pixbuf_fill (photo, 0x336699ff);
  g_assert_true (gdk_pixbuf_save (photo, path, "png", NULL, NULL));

  GdkTexture *texture = sortie_portrait_get_texture (sortie_portrait_load (path, NULL));

  g_assert_cmpint (gdk_texture_get_width (texture), ==, SORTIE_PORTRAIT_PIXELS);
  g_assert_cmpint (gdk_texture_get_height (texture), ==, SORTIE_PORTRAIT_PIXELS);
  g_assert_null (sortie_portrait_get_texture ("iVBORw0KGgo="));

  g_file_set_contents (path, "No picture", -1, NULL);
  g_assert_null (sortie_portrait_load (path, &error));
  g_assert_nonnull (error);

  /* The header of a picture of 64.008 megapixels, and then a file of just over 50 MB. */
  g_file_set_contents (path, "P5\n8001 8000\n255\naaaa", -1, NULL);
  assert_too_large (path);
  g_file_set_contents (path, "P5\n2 2\n255\naaaa", -1, NULL);
  g_assert_no_errno (truncate (path, 50000001));
  assert_too_large (path);
  g_unlink (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  library = sortie_library_load (NULL, NULL);

  g_test_add_func ("/amends/correction", test_correction);
  g_test_add_func ("/amends/ranges", test_ranges);
  g_test_add_data_func ("/amends/replay/zero", MIDWAY, test_replay);
  g_test_add_data_func ("/amends/replay/fulcrum", ARCHER, test_replay);
  g_test_add_func ("/amends/portrait", test_portrait);
  g_test_add_func ("/amends/rename", test_rename);
  g_test_add_func ("/amends/two-games", test_two_games);
  g_test_add_func ("/amends/mustangs-names", test_mustangs_names);

  int status = g_test_run ();

  sortie_library_free (library);

  return status;
}
