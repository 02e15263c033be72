#include <glib/gstdio.h>

#include "app/library/replay.h"
#include "app/library/save-list.h"
#include "app/library/save-tasks.h"
#include "app/pace.h"
#include "app/post.h"
#include "app/saves.h"
#include "app/settings.h"
#include "core/correction.h"
#include "core/replay.h"
#include "core/view.h"
#include "files/backups.h"
#include "files/library.h"
#include "leader/campaign.h"
#include "mustangs/campaign.h"
#include "players/players.h"

#define MIDWAY "zero/midway-1942"
#define FIGHT "mustangs/basic"
#define CAMPAIGN "mustangs/campaign"
#define TO_THE_END G_MAXINT

static SortieLibrary *library;

/* The autopilot gives at most @n_answers. */
static void
play (SortieMatch *match, int n_answers)
{
  const SortieQuestion *question;

  while (n_answers-- > 0 && (question = sortie_match_get_question (match)) != NULL)
    sortie_match_choose (match, sortie_autopilot (sortie_match_get_game (match), question, NULL),
                         SORTIE_ENTRY_ANSWER);
}

static SortieMatch *
new_match (const char *id, guint options)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  int length = g_str_equal (id, CAMPAIGN) ? MUSTANGS_LENGTH_SHORT : 0;
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);

  return sortie_match_new (game, 1, FALSE);
}

static char *
add_save (const char *id, int n_answers, const char *name)
{
  g_autoptr (SortieMatch) match = new_match (id, 0);

  play (match, n_answers);
  sortie_match_set_name (match, name);

  return sortie_saves_add (match, NULL);
}

static char *
read_file (const char *path)
{
  char *contents;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));

  return contents;
}

static void
set_played (const char *path, guint64 seconds)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, seconds, 0, NULL, NULL));
}

static void
assert_listed (const char *text,
               const char *game,
               SortieSaveState state,
               SortieSaveOrder order,
               const char *expected)
{
  g_assert_true (sortie_save_list_reload (NULL));

  GtkFilterListModel *found = gtk_filter_list_model_new (
      g_object_ref (sortie_save_list_get ()),
      sortie_save_filter_new (text, game != NULL ? sortie_find_rules (game) : NULL, state));
  g_autoptr (GListModel) list =
      G_LIST_MODEL (gtk_sort_list_model_new (G_LIST_MODEL (found), sortie_save_sorter_new (order)));
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (SortieSavedGame) saved = g_list_model_get_item (list, i);

      g_string_append_printf (names, "%s%s", i > 0 ? "|" : "", sortie_saved_game_get_name (saved));
    }

  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_all (const char *expected)
{
  assert_listed ("", NULL, SORTIE_SAVE_ANY, SORTIE_SORT_LAST_PLAYED, expected);
}

static void
test_search_filter_sort (void)
{
  g_autofree char *finished = add_save (MIDWAY, TO_THE_END, "Söhne");
  g_autofree char *fresh = add_save (MIDWAY, 0, NULL);
  g_autofree char *fight = add_save (FIGHT, 0, "坂井");
  g_autofree char *torn = sortie_saves_get_path ("Torn.xml");
  g_autofree char *whole = read_file (fresh);

  g_assert_true (g_file_set_contents (torn, whole, (gssize)strlen (whole) / 2, NULL));
  set_played (finished, 1000);
  set_played (fight, 2000);
  set_played (fresh, 3000);

  assert_all ("Torn.xml|Midway|坂井|Söhne");
  assert_listed ("", NULL, SORTIE_SAVE_ANY, SORTIE_SORT_NAME, "Midway|Söhne|Torn.xml|坂井");
  assert_listed ("", NULL, SORTIE_SAVE_ANY, SORTIE_SORT_PROGRESS, "Söhne|Midway|坂井|Torn.xml");
  assert_listed ("", "zero", SORTIE_SAVE_ANY, SORTIE_SORT_SCORE, "Söhne|Midway");
  assert_listed ("", NULL, SORTIE_SAVE_RUNNING, 0, "Midway|坂井");
  assert_listed ("", NULL, SORTIE_SAVE_FINISHED, 0, "Söhne");
  assert_listed ("", NULL, SORTIE_SAVE_DAMAGED, 0, "Torn.xml");
  assert_listed ("zero MID", NULL, SORTIE_SAVE_ANY, 0, "Midway|Söhne");
  assert_listed ("sohne", NULL, SORTIE_SAVE_ANY, 0, "Söhne");
  assert_listed ("井", NULL, SORTIE_SAVE_ANY, 0, "坂井");
  assert_listed ("%", NULL, SORTIE_SAVE_ANY, 0, "");

  g_autoptr (SortieSavedGame) damaged = sortie_save_list_find (torn);
  g_autofree char *cause = sortie_saved_game_describe (damaged);

  g_assert_nonnull (strstr (cause, "The file is cut short"));
}

static void
test_rename (void)
{
  static const char *const names[][2] = {
    { "O'Neil & <Söhne>", "O'Neil & <Söhne>|Later" },
    { "坂井", "坂井|Later" },
    { "%s", "%s|Later" },
    { "=1+1", "=1+1|Later" },
    { " a\001b\n", "a b|Later" },
    { " ", "Midway|Later" },
  };
  g_autofree char *path = add_save (MIDWAY, 0, NULL);
  g_autofree char *other = add_save (MIDWAY, 0, "Later");
  GStatBuf status;

  set_played (path, 2000);
  set_played (other, 1000);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_true (sortie_save_rename (path, names[i][0], NULL, NULL));
      assert_all (names[i][1]);
    }

  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_mtime, ==, 2000);
}

static void
test_duplicate_is_another_game (void)
{
  g_autoptr (SortieMatch) match = new_match (FIGHT, 0);

  play (match, 20);
  sortie_match_set_name (match, "%s");
  sortie_match_set_seating (match, &(SortieSeating){ { SORTIE_SITTER_PERSON, SORTIE_SITTER_FRIEND },
                                                     2,
                                                     g_intern_string ("id") });

  g_autofree char *path = sortie_saves_add (match, NULL);
  g_autofree char *copy_path = sortie_save_duplicate (path, NULL, NULL);
  g_autoptr (SortieMatch) copy = sortie_save_read (copy_path, NULL, NULL);

  g_assert_cmpstr (copy_path, !=, path);
  g_assert_cmpstr (sortie_match_get_title (copy), ==, "%s (copy)");
  g_assert_null (sortie_match_get_history (copy)->seating.game_id);
  g_assert_true (
      sortie_history_continues (sortie_match_get_history (copy), sortie_match_get_history (match)));
}

static void
test_export_and_import (void)
{
  g_autofree char *path = add_save (MIDWAY, 30, "Mine");
  g_autofree char *outside = g_build_filename (g_get_user_data_dir (), "sent.xml", NULL);
  g_autoptr (GError) error = NULL;
  gboolean restarted;

  g_assert_true (sortie_save_export (path, outside, NULL));

  g_autofree char *added = sortie_save_import (outside, &restarted, NULL);
  g_autofree char *before = read_file (path);
  g_autofree char *after = read_file (added);

  g_assert_cmpstr (after, ==, before);
  g_assert_false (restarted);
  g_free (sortie_save_import (path, &restarted, NULL));
  assert_all ("Mine|Mine");

  g_assert_true (g_file_set_contents (outside, before, (gssize)strlen (before) / 2, NULL));
  g_assert_null (sortie_save_import (outside, &restarted, &error));
  g_assert_nonnull (strstr (error->message, "sent.xml:"));
  assert_all ("Mine|Mine");
}

static void
test_dropped_answers_are_reported (void)
{
  g_autoptr (SortieMatch) match = new_match (FIGHT, 0);
  g_autofree char *outside = g_build_filename (g_get_user_data_dir (), "sent.xml", NULL);
  g_autofree char *letter = g_build_filename (g_get_user_data_dir (), "letter.xml", NULL);
  SortieSeating by_file = { { SORTIE_SITTER_PERSON, SORTIE_SITTER_FRIEND },
                            2,
                            g_intern_string ("id") };
  gboolean duplicated = FALSE;
  gboolean imported = FALSE;
  gboolean renamed = FALSE;
  SortieOpening opening;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  play (match, 20);
  sortie_match_set_seating (match, &by_file);
  g_assert_true (sortie_save_write (match, letter, NULL));
  sortie_chapter_add_entry (sortie_history_get_last_chapter (sortie_match_get_history (match)),
                            &(SortieEntry){ SORTIE_ENTRY_ANSWER, (char *)"gone", (char *)"a" });

  g_autofree char *path = sortie_saves_add (match, NULL);

  /* The friend's file is sound, but it is the library's game that opens. */
  sortie_match_free (sortie_post_open (letter, &opening, NULL));
  g_free (opening.path);
  g_assert_cmpint (opening.arrival, ==, SORTIE_ARRIVAL_STALE);
  g_assert_nonnull (strstr (sortie_opening_get_notice (&opening), "no longer fit the rules"));

  sortie_match_set_seating (match, &(SortieSeating){ 0 });
  g_assert_true (sortie_save_write (match, outside, NULL));
  g_free (sortie_save_import (outside, &imported, NULL));
  g_free (sortie_save_duplicate (path, &duplicated, NULL));
  g_assert_true (sortie_save_rename (path, "Mine", &renamed, NULL));
  g_assert_true (imported);
  g_assert_true (duplicated);
  g_assert_true (renamed);
}

static void
test_delete_and_undo (void)
{
  g_autofree char *path = add_save (MIDWAY, 30, "Old");
  g_autofree char *before = read_file (path);

  /* GIO finds the trash by the home folder. */
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  set_played (path, 1000);

  g_autoptr (SortieDeletedSave) deleted = sortie_save_delete (path, NULL);

  assert_all ("");

  g_autofree char *successor = add_save (MIDWAY, 0, "New");

  g_assert_cmpstr (successor, ==, path);
  g_assert_true (sortie_deleted_save_restore (deleted, NULL));
  assert_all ("New|Old");

  g_autoptr (SortieSavedGame) restored = g_list_model_get_item (sortie_save_list_get (), 1);
  g_autofree char *after = read_file (sortie_saved_game_get_path (restored));

  g_assert_cmpstr (after, ==, before);
}

static void
test_backups_follow_a_deletion (void)
{
  g_autofree char *path = add_save (MIDWAY, 30, NULL);
  g_autofree char *backups = sortie_backups_get_folder (path);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (g_file_set_contents (path, "<save", -1, NULL));

  SortieDeletedSave *deleted = sortie_save_delete (path, NULL);

  g_assert_true (sortie_deleted_save_restore (deleted, NULL));
  sortie_deleted_save_free (deleted);
  g_assert_true (sortie_save_list_reload (NULL));

  g_autoptr (SortieSavedGame) damaged = sortie_save_list_find (path);

  g_assert_true (sortie_saved_game_can_recover (damaged));
  sortie_deleted_save_free (sortie_save_delete (path, NULL));
  g_assert_false (g_file_test (backups, G_FILE_TEST_EXISTS));
}

/* Replays */

typedef struct
{
  GArray *events;
  GPtrArray *positions;
} Film;

static void
film_event (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  Film *film = user_data;

  sortie_log_append (film->events, event);
  g_ptr_array_add (film->positions, sortie_game_store (game));
}

static const SortieEpisode *
find_replayable (const GArray *episodes)
{
  for (guint i = 0; i < episodes->len; i++)
    if (g_array_index (episodes, SortieEpisode, i).can_replay)
      return &g_array_index (episodes, SortieEpisode, i);

  g_assert_not_reached ();
}

static gboolean
is_same_position (const SortieGame *one, const SortieGame *other)
{
  /* The first piece has the result, which a replay knows beforehand. */
  for (guint i = 1; i < one->slots->len; i++)
    {
      SortiePiece *piece = g_array_index (one->slots, SortieSlot, i).piece;
      const SortieLayout *layout = sortie_piece_get_layout (piece);

      for (int j = 0; j < layout->n_fields; j++)
        if (!sortie_field_equal (&layout->fields[j], piece,
                                 g_array_index (other->slots, SortieSlot, i).piece))
          return FALSE;
    }

  return TRUE;
}

/* Every frame, from the last to the first, is a position that play went through, in that order. */
static void
test_replay_is_what_happened (gconstpointer id)
{
  g_autoptr (SortieMatch) match = new_match (id, 0);
  g_autoptr (GArray) events = sortie_log_new ();
  g_autoptr (GPtrArray) positions = g_ptr_array_new_with_free_func ((GDestroyNotify)g_bytes_unref);

  sortie_match_watch (match, film_event, &(Film){ events, positions });
  play (match, TO_THE_END);

  g_autoptr (GArray) episodes = sortie_list_episodes (match);
  g_autoptr (SortieGame) scratch = sortie_game_duplicate (sortie_match_get_game (match));
  g_autoptr (SortieReplay) replay = sortie_replay_new (match, find_replayable (episodes));
  SortieSession *session = sortie_replay_get_session (replay);
  guint left = positions->len;

  g_assert_false (sortie_replay_is_cut_short (replay));
  g_assert_true (sortie_event_opens_action (sortie_session_get_event (session)));
  sortie_replay_seek (replay, G_MAXINT);
  g_assert_true (sortie_event_closes_action (sortie_session_get_event (session)));

  for (int frame = sortie_replay_count_frames (replay) - 1; frame >= 0; frame--)
    {
      sortie_replay_seek (replay, frame);
      g_assert_null (sortie_session_get_question (session));

      for (gboolean found = FALSE; !found;)
        {
          g_assert_cmpuint (left--, >, 0);
          sortie_game_restore (scratch, positions->pdata[left]);
          found = is_same_position (sortie_session_get_game (session), scratch)
                  && sortie_ref_equal (g_array_index (events, SortieEvent, left).kind,
                                       sortie_session_get_event (session)->kind);
        }
    }
}

static void
test_saved_game_replays_whole (gconstpointer id)
{
  g_autofree char *path = add_save (id, TO_THE_END, NULL);
  g_autoptr (SortieMatch) match = sortie_save_read (path, NULL, NULL);
  g_autoptr (GArray) episodes = sortie_list_episodes (match);
  int n_replays = 0;

  for (guint i = 0; i < episodes->len; i++)
    if (g_array_index (episodes, SortieEpisode, i).can_replay)
      {
        g_autoptr (SortieReplay) replay =
            sortie_replay_new (match, &g_array_index (episodes, SortieEpisode, i));

        g_assert_false (sortie_replay_is_cut_short (replay));
        g_assert_nonnull (g_array_index (episodes, SortieEpisode, i).outcome);
        n_replays++;
      }

  g_assert_cmpint (n_replays, >, 0);
}

static void
test_replay_plays_and_turns (void)
{
  g_autoptr (SortieMatch) match = new_match (FIGHT, 0);

  play (match, TO_THE_END);
  g_settings_set_string (sortie_settings_get (), "pace", "instant");

  g_autoptr (GArray) episodes = sortie_list_episodes (match);
  g_autoptr (SortieReplay) replay = sortie_replay_new (match, find_replayable (episodes));
  int last = sortie_replay_count_frames (replay) - 1;
  int second_turn = sortie_replay_find_turn (replay, 0, 1);

  sortie_replay_seek (replay, second_turn);

  const SortieEvent *event = sortie_session_get_event (sortie_replay_get_session (replay));

  g_assert_cmpint (sortie_event_get_fight_kind (event), ==, MUSTANGS_EVENT_TURN);
  g_assert_cmpint (event->amount, ==, 2);
  g_assert_cmpint (sortie_replay_find_turn (replay, second_turn, -1), ==, 0);

  sortie_replay_seek (replay, last - 1);
  sortie_replay_set_playing (replay, TRUE);
  while (sortie_replay_is_playing (replay))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (sortie_replay_get_frame (replay), ==, last);

  sortie_replay_set_playing (replay, TRUE);
  g_assert_cmpint (sortie_replay_get_frame (replay), ==, 0);
}

/* A log that today's rules would not have written stands for one from before a correction. */
static void
test_replay_stops_at_corrected_rule (void)
{
  g_autoptr (SortieMatch) match = new_match (MIDWAY, 0);

  play (match, TO_THE_END);

  g_autoptr (GArray) episodes = sortie_list_episodes (match);
  const SortieEpisode *episode = find_replayable (episodes);
  const SortieChapter *chapter =
      sortie_match_get_history (match)->chapters->pdata[episode->chapter];
  guint changed = (guint)(episode->outcome - &g_array_index (chapter->log, SortieEvent, 0)) / 2;

  g_array_index (chapter->log, SortieEvent, changed).total++;

  g_autoptr (SortieReplay) replay = sortie_replay_new (match, episode);

  g_assert_true (sortie_replay_is_cut_short (replay));
  g_assert_cmpint (sortie_replay_count_frames (replay), >, 0);
  sortie_replay_seek (replay, G_MAXINT);
  g_assert_cmpuint (sortie_session_count_events (sortie_replay_get_session (replay)), <=, changed);
}

static void
test_replay_follows_a_corrected_figure (void)
{
  g_autoptr (SortieMatch) match = new_match (MIDWAY, 0);
  SortieCorrection correction = { .figure = sortie_ref_word (&sortie_stocks, SORTIE_STOCK_VP), 70 };

  while (sortie_campaign_of (sortie_match_get_game (match))->mission->target == NULL
         || !sortie_match_can_correct (match))
    play (match, 1);

  g_autoptr (SortieMatch) corrected = sortie_match_correct (match, &correction, NULL);

  play (corrected, TO_THE_END);

  g_autoptr (GArray) episodes = sortie_list_episodes (corrected);
  g_autoptr (SortieReplay) replay = sortie_replay_new (corrected, find_replayable (episodes));
  const SortieCampaign *shown =
      sortie_campaign_of (sortie_session_get_game (sortie_replay_get_session (replay)));

  g_assert_false (sortie_replay_is_cut_short (replay));
  g_assert_cmpint (shown->vp, ==, 0);
  sortie_replay_seek (replay, G_MAXINT);
  g_assert_cmpint (shown->vp, >=, 70);
}

/* How often the Allies are shown an Axis tally or a roll to spot. */
static int
count_secrets (const SortieMatch *match)
{
  g_autoptr (GArray) episodes = sortie_list_episodes (match);
  g_autoptr (SortieReplay) replay = sortie_replay_new (match, find_replayable (episodes));
  SortieSession *session = sortie_replay_get_session (replay);
  int n_secrets = 0;

  for (int frame = 0; frame < sortie_replay_count_frames (replay); frame++)
    {
      sortie_replay_seek (replay, frame);

      MUSTANGS_EACH_UNIT (unit, mustangs_fight_of (sortie_session_get_game (session)))
        n_secrets += mustangs_unit_get_side (unit) == MUSTANGS_AXIS && unit->tallies != 0;
    }

  for (guint i = 0; i < sortie_session_count_events (session); i++)
    {
      const SortieRoll *roll = sortie_session_get_logged (session, i)->roll;

      n_secrets +=
          roll != NULL && sortie_ref_equal (roll->kind, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_SPOT));
    }

  return n_secrets;
}

static void
test_replay_keeps_secrets (void)
{
  g_autoptr (SortieMatch) match =
      new_match (FIGHT, 1U << MUSTANGS_OPTION_UMPIRE | 1U << MUSTANGS_OPTION_SPOTTING);
  SortieSeating seating = sortie_seating_against_computer (MUSTANGS_SEAT_ALLIES);

  sortie_match_set_seating (match, &seating);
  while (mustangs_fight_of (sortie_match_get_game (match))->turn < 3)
    play (match, 1);

  g_assert_cmpint (count_secrets (match), ==, 0);
  play (match, TO_THE_END);
  g_assert_cmpint (count_secrets (match), >, 0);
}

static void
test_branch (gconstpointer id)
{
  g_autofree char *path = add_save (id, TO_THE_END, "Root");
  g_autoptr (SortieMatch) match = sortie_save_read (path, NULL, NULL);
  g_autoptr (GBytes) before = sortie_save_serialize (match);
  g_autoptr (GArray) episodes = sortie_list_episodes (match);
  const SortieEpisode *episode = &g_array_index (episodes, SortieEpisode, episodes->len - 1);

  while (!episode->can_branch)
    episode--;

  g_autofree char *branch_path = sortie_save_branch (match, episode, 7, NULL);
  g_autoptr (SortieMatch) branch = sortie_save_read (branch_path, NULL, NULL);
  g_autoptr (GArray) kept = sortie_list_episodes (branch);
  const SortieGame *game = sortie_match_get_game (branch);
  g_autofree char *name = g_strdup_printf ("Root (from day %d", episode->day);

  g_assert_true (g_str_has_prefix (sortie_match_get_title (branch), name));
  g_assert_cmpint (game->rules->get_score (game).day, ==, episode->day);
  g_assert_cmpuint (kept->len, >, episode - &g_array_index (episodes, SortieEpisode, 0));
  g_assert_cmpuint (sortie_match_get_history (branch)->seed, ==, 7);

  if (episode->is_day)
    g_assert_nonnull (sortie_match_get_question (branch));

  play (branch, TO_THE_END);

  g_autoptr (GBytes) after = sortie_save_serialize (match);
  g_autofree char *on_disk = read_file (path);

  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpmem (on_disk, strlen (on_disk), g_bytes_get_data (before, NULL),
                   g_bytes_get_size (before));
}

int
main (int argc, char **argv)
{
  static const char *const campaigns[] = { MIDWAY, "fulcrum/danube-1968", CAMPAIGN };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_autoptr (SortieLibrary) loaded = library = sortie_library_load (NULL, NULL);

  g_test_add_func ("/library/search-filter-sort", test_search_filter_sort);
  g_test_add_func ("/library/rename", test_rename);
  g_test_add_func ("/library/duplicate-is-another-game", test_duplicate_is_another_game);
  g_test_add_func ("/library/export-and-import", test_export_and_import);
  g_test_add_func ("/library/dropped-answers-are-reported", test_dropped_answers_are_reported);
  g_test_add_func ("/library/delete-and-undo", test_delete_and_undo);
  g_test_add_func ("/library/backups-follow-a-deletion", test_backups_follow_a_deletion);
  g_test_add_func ("/replay/plays-and-turns", test_replay_plays_and_turns);
  g_test_add_func ("/replay/stops-at-corrected-rule", test_replay_stops_at_corrected_rule);
  g_test_add_func ("/replay/follows-a-corrected-figure", test_replay_follows_a_corrected_figure);
  g_test_add_func ("/replay/keeps-secrets", test_replay_keeps_secrets);

  for (gsize i = 0; i < G_N_ELEMENTS (campaigns); i++)
    {
      g_autofree char *faithful = g_strconcat ("/replay/is-what-happened/", campaigns[i], NULL);
      g_autofree char *whole = g_strconcat ("/replay/saved-game/", campaigns[i], NULL);
      g_autofree char *branch = g_strconcat ("/branch/", campaigns[i], NULL);

      g_test_add_data_func (faithful, campaigns[i], test_replay_is_what_happened);
      g_test_add_data_func (whole, campaigns[i], test_saved_game_replays_whole);
      g_test_add_data_func (branch, campaigns[i], test_branch);
    }

  return g_test_run ();
}
