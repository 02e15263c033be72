#include "app/offers.h"
#include "app/saves.h"
#include "app/settings.h"
#include "app/tutorial/guide.h"
#include "app/tutorial/tutorial.h"
#include "files/games.h"
#include "leader/campaign.h"
#include "leader/events.h"
#include "mustangs/mustangs.h"
#include "mustangs/victory.h"

/* About ten minutes, with the reading. */
#define MOST_GUIDED_ANSWERS 60
#define MOST_ANSWERS 2000
#define N_DETOURS 4
#define N_SEEDS_TO_TRY 5000

typedef struct
{
  const SortieRules *rules;
  SortieSession *session;
  SortieGuide *guide;
  GHashTable *met; /* the lessons that were shown */
  int n_answers;
} Pupil;

static void
settle (Pupil *pupil)
{
  while (sortie_session_get_wait (pupil->session) == SORTIE_WAIT_COMPUTER)
    g_main_context_iteration (NULL, TRUE);

  sortie_guide_update (pupil->guide);
}

/* As the window does. */
static void
hold_at_debriefing (SortieSession *session, const SortieEvent *event)
{
  if (sortie_ref_equal (event->kind, sortie_ref_word (&sortie_events, SORTIE_EVENT_DEBRIEFED)))
    sortie_session_hold (session);
}

static void
sit_down (Pupil *pupil, SortieMatch *match)
{
  g_autofree char *path = sortie_tutorial_get_path (pupil->rules);

  pupil->session = sortie_session_new (match, path);
  pupil->guide = sortie_guide_new (pupil->session);
  g_signal_connect (pupil->session, "event", G_CALLBACK (hold_at_debriefing), NULL);
}

static void
get_up (Pupil *pupil)
{
  sortie_guide_free (pupil->guide);
  g_assert_true (sortie_session_flush (pupil->session));
  g_assert_finalize_object (pupil->session);
}

static Pupil
begin (const SortieRules *rules, guint64 seed)
{
  Pupil pupil = { rules, .met = g_hash_table_new (NULL, NULL) };

  g_settings_set_string (sortie_settings_get (), "pace", "instant");
  sortie_guide_forget (rules);
  sit_down (&pupil, sortie_tutorial_start (rules, seed));
  sortie_session_begin (pupil.session);
  settle (&pupil);

  return pupil;
}

static void
end (Pupil *pupil)
{
  get_up (pupil);
  g_hash_table_unref (pupil->met);
}

static void
restart (Pupil *pupil)
{
  get_up (pupil);

  SortieMatch *match = sortie_tutorial_resume (pupil->rules, NULL);

  g_assert_nonnull (match);
  sit_down (pupil, match);
  settle (pupil);
}

/* Reads the notes. Returns whether there is a task after them, and not the end. */
static gboolean
read_on (Pupil *pupil)
{
  g_assert_true (sortie_guide_is_current (pupil->guide));
  g_hash_table_add (pupil->met, (gpointer)sortie_guide_get_lesson (pupil->guide));

  if (!sortie_guide_can_turn (pupil->guide, TRUE))
    return sortie_guide_get_lesson (pupil->guide)->kind == SORTIE_LESSON_TASK;

  sortie_guide_turn (pupil->guide, TRUE);

  return read_on (pupil);
}

static void
take_main_button (Pupil *pupil)
{
  sortie_offer_take (sortie_offers_list (pupil->session).offers[0], pupil->session);
  pupil->n_answers++;
  settle (pupil);
}

static gboolean
has_won (Pupil *pupil)
{
  const SortieGame *game = sortie_session_get_game (pupil->session);

  if (pupil->rules != &sortie_mustangs)
    return sortie_campaign_of (game)->mission->destroyed
           && sortie_campaign_of (game)->mission->losses == 0;

  return mustangs_count_points (game, MUSTANGS_ALLIES)
         > mustangs_count_points (game, MUSTANGS_AXIS);
}

/* What the guided path lacks with @seed, as words to free; empty if nothing. */
static char *
find_gaps (const SortieRules *rules, guint64 seed)
{
  g_autoptr (GPtrArray) lessons = sortie_lessons_list (rules);
  GString *gaps = g_string_new (NULL);
  Pupil pupil = begin (rules, seed);

  while (read_on (&pupil) && pupil.n_answers < MOST_GUIDED_ANSWERS)
    take_main_button (&pupil);

  for (guint i = 0; i < lessons->len; i++)
    {
      const SortieLesson *lesson = lessons->pdata[i];

      if (!lesson->is_aside && !g_hash_table_contains (pupil.met, lesson))
        g_string_append_printf (gaps, " %s", lesson->id);
    }

  if (!has_won (&pupil))
    g_string_append (gaps, " (victory)");

  g_test_message ("%s, seed %" G_GUINT64_FORMAT ": %d answers, %u lessons, lacks:%s", rules->id,
                  seed, pupil.n_answers, g_hash_table_size (pupil.met), gaps->str);
  end (&pupil);

  return g_string_free (gaps, FALSE);
}

static void
test_guided_path (gconstpointer rules)
{
  g_autofree char *gaps = find_gaps (rules, sortie_tutorial_get_seed (rules));
  g_autoptr (GPtrArray) saves = sortie_saves_list (NULL);

  g_assert_cmpstr (gaps, ==, "");
  g_assert_cmpuint (saves->len, ==, 0);
  g_assert_null (sortie_tutorial_resume (rules, NULL));
}

static void
test_damaged_file_is_kept (gconstpointer rules)
{
  g_autofree char *path = sortie_tutorial_get_path (rules);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, "<save", -1, NULL));
  g_assert_null (sortie_tutorial_resume (rules, NULL));

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  g_assert_nonnull (strstr (g_dir_read_name (files), ".damaged-"));
}

/* Not a test: it is for whoever has changed the cards. */
static void
find_seed (gconstpointer rules)
{
  for (guint64 seed = 1; seed <= N_SEEDS_TO_TRY; seed++)
    {
      g_autofree char *gaps = find_gaps (rules, seed);

      if (*gaps == '\0')
        return;
    }

  g_test_fail ();
}

static void
stray (Pupil *pupil, GRand *rand)
{
  const SortieQuestion *question = sortie_session_get_question (pupil->session);
  int whim = g_rand_int_range (rand, 0, 40);

  if (whim == 0)
    restart (pupil);
  else if (whim <= 3)
    sortie_session_undo (pupil->session);
  else if (whim <= 18)
    sortie_session_choose (
        pupil->session,
        sortie_question_get_action (question, g_rand_int_range (rand, 0, question->n_actions)));
  else
    take_main_button (pupil);

  settle (pupil);
}

static void
test_detours (gconstpointer rules)
{
  for (guint32 detour = 1; detour <= N_DETOURS; detour++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (detour);
      Pupil pupil = begin (rules, sortie_tutorial_get_seed (rules));

      for (int i = 0; read_on (&pupil); i++)
        {
          g_assert_cmpint (i, <, MOST_ANSWERS);
          stray (&pupil, rand);
        }

      g_assert_cmpint (sortie_guide_get_lesson (pupil.guide)->kind, ==, SORTIE_LESSON_END);
      g_assert_cmpfloat (sortie_guide_get_progress (pupil.guide), ==, 1);
      end (&pupil);
    }
}

static const char *
get_lesson (const Pupil *pupil)
{
  return sortie_guide_get_lesson (pupil->guide)->id;
}

static void
test_keeps_place (gconstpointer rules)
{
  Pupil pupil = begin (rules, sortie_tutorial_get_seed (rules));

  g_assert_cmpstr (get_lesson (&pupil), ==, "welcome");
  sortie_guide_turn (pupil.guide, TRUE);
  restart (&pupil);
  g_assert_cmpstr (get_lesson (&pupil), ==, "bar");
  sortie_guide_turn (pupil.guide, FALSE);
  g_assert_cmpstr (get_lesson (&pupil), ==, "welcome");
  sortie_guide_turn (pupil.guide, TRUE);
  g_assert_cmpstr (get_lesson (&pupil), ==, "bar");
  read_on (&pupil);

  const char *task = get_lesson (&pupil);

  take_main_button (&pupil);
  sortie_session_undo (pupil.session);
  settle (&pupil);
  g_assert_cmpstr (get_lesson (&pupil), ==, task);
  end (&pupil);
}

static void
add_test (const SortieRules *rules, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/tutorial/%s/%s", rules->id, name);

  g_test_add_data_func (path, rules, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    {
      add_test (*rules, "guided-path", test_guided_path);
      add_test (*rules, "damaged-file-is-kept", test_damaged_file_is_kept);
      add_test (*rules, "detours", test_detours);
      add_test (*rules, "keeps-place", test_keeps_place);
      if (g_test_thorough ())
        add_test (*rules, "find-seed", find_seed);
    }

  return g_test_run ();
}
