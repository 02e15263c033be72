#include <glib/gstdio.h>

#include "app/computer.h"
#include "app/post.h"
#include "app/saves.h"
#include "app/session-private.h"
#include "app/settings.h"
#include "core/view.h"
#include "files/library.h"
#include "files/save.h"
#include "mustangs/campaign.h"
#include "players/players.h"

#define BASIC "mustangs/basic"
#define CAMPAIGN "mustangs/campaign"
#define ALLIES MUSTANGS_SEAT_ALLIES
#define AXIS MUSTANGS_SEAT_AXIS
#define PERSON SORTIE_SITTER_PERSON
#define FRIEND SORTIE_SITTER_FRIEND
#define EASY SORTIE_SITTER_EASY
#define FOG (1U << MUSTANGS_OPTION_UMPIRE | 1U << MUSTANGS_OPTION_AMMUNITION)

/* Enough fights for each side to be hit in one. */
#define N_SEEDS 4

static SortieLibrary *library;

static SortieMatch *
new_match (const char *id, guint options, guint64 seed, gboolean free_undo)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  int length = g_str_equal (id, CAMPAIGN) ? MUSTANGS_LENGTH_SHORT : MUSTANGS_LENGTH_SINGLE;
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);

  g_settings_set_string (sortie_settings_get (), "pace", "instant");

  return sortie_match_new (game, seed, free_undo);
}

static SortieSession *
open_match (SortieMatch *match)
{
  g_autofree char *path = sortie_saves_get_path ("test.xml");

  return sortie_session_new (match, path);
}

/* @match lasts as long as the session, and tells a test the truth. */
static SortieSession *
seat (SortieMatch *match, SortieSitter allies, SortieSitter axis)
{
  sortie_match_set_seating (match, &(SortieSeating){ { allies, axis }, 2 });

  return open_match (match);
}

static void
end (SortieSession *session)
{
  g_assert_true (sortie_session_flush (session));
  g_assert_finalize_object (session);
}

static void
answer (SortieSession *session)
{
  sortie_session_choose (session, sortie_session_get_suggestion (session));
}

/* Does whatever the wait is for. FALSE if nobody here can. */
static gboolean
step (SortieSession *session)
{
  switch (sortie_session_get_wait (session))
    {
    case SORTIE_WAIT_ANSWER:
      answer (session);
      return TRUE;
    case SORTIE_WAIT_CURTAIN:
      sortie_session_lift_curtain (session);
      return TRUE;
    case SORTIE_WAIT_EVENTS:
      sortie_session_skip (session);
      return TRUE;
    case SORTIE_WAIT_COMPUTER:
      g_main_context_iteration (NULL, TRUE);
      return TRUE;
    default:
      return FALSE;
    }
}

static void
play_until (SortieSession *session, SortieWait wait)
{
  while (sortie_session_get_wait (session) != wait)
    g_assert_true (step (session));
}

static void
autopilot (SortieMatch *match)
{
  sortie_match_choose (
      match,
      sortie_autopilot (sortie_match_get_game (match), sortie_match_get_question (match), NULL),
      SORTIE_ENTRY_ANSWER);
}

/* On to where @first has marked a maneuver, and its enemy is asked to mark the next. */
static SortieMatch *
play_to_handover (SortieMatch *match, int first)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  gboolean marked = FALSE;

  while (!marked || question->kind != MUSTANGS_ASK_MARK || question->seat == first)
    {
      marked = question->kind == MUSTANGS_ASK_MARK && question->seat == first;
      autopilot (match);
    }

  return match;
}

static guint
count_entries (const SortieMatch *match)
{
  return sortie_history_get_last_chapter (sortie_match_get_history (match))->journal->len;
}

static guint
count_logged (const SortieMatch *match)
{
  const GPtrArray *chapters = sortie_match_get_history (match)->chapters;
  guint count = 0;

  for (guint i = 0; i < chapters->len; i++)
    count += ((SortieChapter *)chapters->pdata[i])->log->len;

  return count;
}

static void
count_call (int *count)
{
  (*count)++;
}

/* Seats */

static void
test_default_seats (void)
{
  SortieSession *session = open_match (new_match (BASIC, 0, 1, FALSE));

  g_assert_cmpint (sortie_session_get_sitter (session, ALLIES), ==, PERSON);
  g_assert_cmpint (sortie_session_get_sitter (session, AXIS), ==, SORTIE_SITTER_MEDIUM);
  g_assert_true (sortie_session_has_seat (session, AXIS));
  g_assert_false (sortie_session_has_seat (session, MUSTANGS_SEAT_ALLIES_2));
  end (session);

  /* A game under way goes to whoever is asked. */
  session = open_match (play_to_handover (new_match (BASIC, 0, 1, FALSE), ALLIES));
  g_assert_cmpint (sortie_session_get_wait (session), ==, SORTIE_WAIT_ANSWER);
  g_assert_cmpint (sortie_session_get_viewer (session), ==, AXIS);
  g_assert_cmpint (sortie_session_get_sitter (session, ALLIES), ==, SORTIE_SITTER_MEDIUM);
  end (session);
}

static void
test_seats_are_saved (void)
{
  SortieSession *session = seat (new_match (BASIC, 0, 1, FALSE), PERSON, PERSON);
  g_autofree char *path = sortie_saves_get_path ("test.xml");

  sortie_session_set_sitter (session, ALLIES, FRIEND);
  sortie_session_set_sitter (session, AXIS, SORTIE_SITTER_HARD);
  end (session);

  session = open_match (sortie_save_read (path, NULL, NULL));
  g_assert_cmpint (sortie_session_get_sitter (session, ALLIES), ==, FRIEND);
  g_assert_cmpint (sortie_session_get_sitter (session, AXIS), ==, SORTIE_SITTER_HARD);
  end (session);
}

/* The computer */

static void
test_every_strength_answers (void)
{
  for (SortieSitter strength = EASY; strength < SORTIE_N_SITTERS; strength++)
    {
      SortieMatch *match = play_to_handover (new_match (BASIC, 0, 1, FALSE), ALLIES);
      guint n_entries = count_entries (match);
      SortieSession *session = seat (match, PERSON, strength);

      g_assert_true (sortie_session_is_thinking (session));
      g_assert_cmpint (sortie_session_get_awaited_seat (session), ==, AXIS);
      g_assert_null (sortie_session_get_question (session));
      g_assert_null (sortie_session_get_suggestion (session));

      while (count_entries (match) == n_entries)
        g_main_context_iteration (NULL, TRUE);

      end (session);
    }
}

static void
test_computers_can_be_watched (void)
{
  SortieMatch *match = new_match (BASIC, FOG, 1, FALSE);
  SortieSession *session = seat (match, EASY, EASY);
  int n_events = 0;

  g_signal_connect_swapped (session, "event", G_CALLBACK (count_call), &n_events);
  n_events = (int)sortie_session_count_events (session);

  while (sortie_session_get_wait (session) == SORTIE_WAIT_COMPUTER)
    step (session);

  g_assert_cmpint (sortie_session_get_wait (session), ==, SORTIE_WAIT_OVER);
  g_assert_cmpint (n_events, ==, count_logged (match));
  end (session);
}

static void
note_finalized (gpointer finalized, GObject *object)
{
  g_atomic_int_set ((int *)finalized, TRUE);
  g_main_context_wakeup (NULL);
}

static void
thought (GObject *source, GAsyncResult *result, gpointer index)
{
  *(int *)index = sortie_computer_think_finish (result);
}

static void
test_search_is_cancelled (void)
{
  g_autoptr (SortieMatch) match = play_to_handover (new_match (BASIC, 0, 1, FALSE), ALLIES);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  int index = G_MAXINT;

  sortie_computer_think_async (match, SORTIE_SITTER_HARD, cancellable, thought, &index);
  g_cancellable_cancel (cancellable);

  while (index == G_MAXINT)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (index, ==, -1);
}

/* Runs the main loop until the search that was under way before @interrupt has ended. */
static void
interrupt_search (SortieSession *session, void (*interrupt) (SortieSession *session))
{
  int ended = FALSE;

  /* The search holds on to this until its callback has run. */
  g_object_weak_ref (G_OBJECT (session->thinking), note_finalized, &ended);
  interrupt (session);

  while (!g_atomic_int_get (&ended))
    g_main_context_iteration (NULL, TRUE);
}

static void
pause_computer (SortieSession *session)
{
  sortie_session_set_paused (session, TRUE);
}

static void
take_over (SortieSession *session)
{
  sortie_session_set_sitter (session, AXIS, PERSON);
}

static void
leave (SortieSession *session)
{
  g_assert_finalize_object (session);
}

static void
test_thinking_is_interrupted (void)
{
  SortieMatch *match = play_to_handover (new_match (BASIC, 0, 1, FALSE), ALLIES);
  guint n_entries = count_entries (match);
  SortieSession *session = seat (match, PERSON, SORTIE_SITTER_HARD);

  interrupt_search (session, pause_computer);
  g_assert_false (sortie_session_is_thinking (session));
  g_assert_cmpuint (count_entries (match), ==, n_entries);

  sortie_session_set_paused (session, FALSE);
  interrupt_search (session, take_over);
  g_assert_cmpint (sortie_session_get_question (session)->seat, ==, AXIS);
  g_assert_cmpuint (count_entries (match), ==, n_entries);

  sortie_session_set_sitter (session, AXIS, SORTIE_SITTER_HARD);
  interrupt_search (session, sortie_session_undo);
  g_assert_cmpint (sortie_session_get_question (session)->seat, ==, ALLIES);
  g_assert_cmpuint (count_entries (match), ==, n_entries - 1);

  answer (session);
  g_assert_true (sortie_session_flush (session));
  interrupt_search (session, leave);
}

/* Undo */

static void
test_undo_stops_at_another_seat (void)
{
  SortieMatch *match = play_to_handover (new_match (BASIC, 0, 1, FALSE), ALLIES);
  guint n_entries = count_entries (match);
  SortieSession *session = seat (match, PERSON, PERSON);

  answer (session);
  sortie_session_undo (session);
  g_assert_cmpuint (count_entries (match), ==, n_entries);

  g_assert_false (sortie_session_can_undo (session));
  sortie_session_undo (session);
  g_assert_cmpuint (count_entries (match), ==, n_entries);

  /* The seats are in the file, too. */
  autopilot (match);

  g_autoptr (GBytes) xml = sortie_save_serialize (match);
  g_autoptr (SortieMatch) reread = sortie_save_parse (xml, "test.xml", NULL, NULL);

  g_assert_true (sortie_match_can_undo_as (reread, AXIS));
  g_assert_false (sortie_match_can_undo_as (reread, ALLIES));
  end (session);
}

static void
test_free_undo_passes_the_computer (void)
{
  SortieMatch *match = play_to_handover (new_match (BASIC, 0, 1, TRUE), ALLIES);
  guint n_entries = count_entries (match);
  SortieSession *session = seat (match, PERSON, EASY);

  play_until (session, SORTIE_WAIT_ANSWER);
  sortie_session_undo (session);
  g_assert_cmpint (sortie_session_get_question (session)->seat, ==, ALLIES);
  g_assert_cmpuint (count_entries (match), ==, n_entries - 1);
  g_assert_cmpint (sortie_session_count_rewinds (session), ==, 1);
  end (session);
}

/* Secrets */

/* The shots and hits on record for @side. */
static int
count_secrets (const SortieGame *game, int side)
{
  int count = 0;

  MUSTANGS_EACH_UNIT (unit, mustangs_fight_of (game))
    if ((int)mustangs_unit_get_side (unit) == side)
      count += unit->shots + unit->hits;

  return count;
}

static void
assert_log_keeps_secrets (SortieSession *session, int side)
{
  for (guint i = 0; i < sortie_session_count_events (session); i++)
    {
      const SortieEvent *event = sortie_session_get_logged (session, i);
      const MustangsFighter *about = sortie_ref_get_card (event->subject, &mustangs_fighter_cards);

      if (event->roll != NULL)
        g_assert_cmpstr (event->roll->kind.term->id, !=, "fire");
      else if (sortie_ref_get_value (event->kind) == MUSTANGS_EVENT_HIT)
        g_assert_cmpint (about->side, !=, side);
    }
}

typedef struct
{
  const SortieMatch *match;
  int n_kept;    /* looks at which the viewer's enemy had a secret */
  int n_own;     /* looks at which the viewer was shown its own */
  int n_unknown; /* odds that said that they were uncertain */
} Watch;

static void
look_at_odds (SortieSession *session, Watch *watch)
{
  const SortieAction *suggestion = sortie_session_get_suggestion (session);
  SortieOdds odds;

  if (!sortie_session_get_odds (session, suggestion, &odds))
    return;

  watch->n_unknown += sortie_session_odds_are_uncertain (session, suggestion);

  for (int i = 0; i < odds.rolls[0].n_modifiers; i++)
    g_assert_cmpint (sortie_ref_get_value (odds.rolls[0].modifiers[i].source), !=,
                     MUSTANGS_MODIFIER_HITS);
}

static void
look (SortieSession *session, Watch *watch)
{
  const SortieGame *shown = sortie_session_get_game (session);
  const SortieQuestion *question = sortie_session_get_question (session);
  int viewer = sortie_session_get_viewer (session);

  if (sortie_game_is_over (shown))
    return;

  g_assert_cmpint (count_secrets (shown, !viewer), ==, 0);
  assert_log_keeps_secrets (session, !viewer);
  watch->n_kept += count_secrets (sortie_match_get_game (watch->match), !viewer) > 0;
  watch->n_own += count_secrets (shown, viewer) > 0;

  if (sortie_session_get_wait (session) == SORTIE_WAIT_CURTAIN)
    {
      g_assert_null (question);
      g_assert_false (sortie_session_can_undo (session));
      g_assert_cmpint (count_secrets (shown, viewer), ==, 0);
      assert_log_keeps_secrets (session, viewer);
    }

  if (question != NULL)
    {
      g_assert_cmpint (question->seat, ==, viewer);
      look_at_odds (session, watch);
    }
}

static void
look_at_event (SortieSession *session, const SortieEvent *event, Watch *watch)
{
  look (session, watch);
}

static void
test_fog (gconstpointer axis)
{
  Watch watch = { NULL };

  for (int seed = 1; seed <= N_SEEDS; seed++)
    {
      SortieMatch *match = new_match (BASIC, FOG, seed, FALSE);
      SortieSession *session = seat (match, PERSON, GPOINTER_TO_INT (axis));

      watch.match = match;
      g_signal_connect (session, "changed", G_CALLBACK (look), &watch);
      g_signal_connect (session, "event", G_CALLBACK (look_at_event), &watch);
      play_until (session, SORTIE_WAIT_OVER);

      /* The end reveals all. */
      g_assert_cmpuint (sortie_session_count_events (session), ==, count_logged (match));
      g_assert_cmpint (count_secrets (sortie_session_get_game (session), AXIS), ==,
                       count_secrets (sortie_match_get_game (match), AXIS));
      end (session);
    }

  g_assert_cmpint (watch.n_kept, >, 0);
  g_assert_cmpint (watch.n_own, >, 0);
  g_assert_cmpint (watch.n_unknown, >, 0);
}

static void
test_no_curtain_without_need (void)
{
  for (int foggy = 0; foggy <= 1; foggy++)
    {
      SortieSession *session =
          seat (new_match (BASIC, foggy ? FOG : 0, 1, FALSE), PERSON, foggy ? EASY : PERSON);

      do
        g_assert_cmpint (sortie_session_get_wait (session), !=, SORTIE_WAIT_CURTAIN);
      while (step (session));

      end (session);
    }
}

static void
count_marks (SortieSession *session, const SortieEvent *event, int marks[MUSTANGS_N_SIDES])
{
  const MustangsFighter *fighter = sortie_ref_get_card (event->subject, &mustangs_fighter_cards);

  if (event->roll == NULL && sortie_ref_get_value (event->kind) == MUSTANGS_EVENT_MARKED)
    marks[fighter->side]++;
}

static void
test_lifting_replays (void)
{
  SortieMatch *match = new_match (BASIC, FOG, 1, FALSE);
  SortieSession *session = seat (match, PERSON, PERSON);
  int marks[MUSTANGS_N_SIDES] = { 0 };

  /* Each side marks its two aircraft before the first turn. */
  while (sortie_match_get_question (match)->kind != MUSTANGS_ASK_MARK)
    step (session);

  int first = sortie_match_get_question (match)->seat;

  play_until (session, SORTIE_WAIT_ANSWER);
  answer (session);
  answer (session);
  g_assert_cmpint (sortie_session_get_wait (session), ==, SORTIE_WAIT_CURTAIN);
  g_assert_cmpint (sortie_session_get_awaited_seat (session), ==, !first);

  g_signal_connect (session, "event", G_CALLBACK (count_marks), marks);
  sortie_session_lift_curtain (session);
  g_assert_cmpint (marks[first], ==, 2);
  g_assert_cmpint (marks[!first], ==, 0);
  g_assert_cmpint (sortie_session_get_question (session)->seat, ==, !first);
  end (session);
}

static void
test_campaign_hides_assignments (void)
{
  SortieMatch *match = new_match (CAMPAIGN, 0, 1, FALSE);
  SortieSession *session = seat (match, PERSON, PERSON);
  const MustangsCampaign *truth = mustangs_fight_of (sortie_match_get_game (match))->campaign;
  const MustangsCampaign *shown = mustangs_fight_of (sortie_session_get_game (session))->campaign;
  int n_hidden = 0;

  play_until (session, SORTIE_WAIT_CURTAIN);
  g_assert_cmpint (sortie_match_get_question (match)->kind, ==, MUSTANGS_ASK_ASSIGN);

  /* The fight is open to both, so they share the screen, and it shows neither's plans. */
  while (sortie_match_get_question (match)->kind != MUSTANGS_ASK_MARK)
    step (session);

  g_assert_cmpint (sortie_session_get_wait (session), ==, SORTIE_WAIT_ANSWER);

  for (int i = 0; i < truth->n_lines; i++)
    if (truth->lines[i].assignment > truth->mission)
      {
        g_assert_cmpint (shown->lines[i].assignment, ==, 0);
        n_hidden++;
      }

  g_assert_cmpint (n_hidden, >, 0);
  end (session);
}

static void
collect (const SortieEvent *event, const SortieGame *game, gpointer log)
{
  sortie_log_append (log, event);
}

/* What a watcher heard as it happened is what a recap must tell, even across missions. */
static void
test_recap_is_what_happened (void)
{
  g_autoptr (SortieMatch) match = new_match (CAMPAIGN, FOG, 1, FALSE);
  g_autoptr (GArray) heard = sortie_log_new ();
  const SortieQuestion *question;
  gboolean has_answered = FALSE;

  sortie_match_watch (match, collect, heard);

  while ((question = sortie_match_get_question (match)) != NULL
         && sortie_match_get_history (match)->chapters->len < 5)
    {
      g_autoptr (GArray) told = sortie_log_new ();

      has_answered |= question->seat == AXIS;
      if (question->seat == AXIS)
        g_array_set_size (heard, 0);

      autopilot (match);
      if (!has_answered)
        continue;

      sortie_match_recap (match, AXIS, collect, told);
      g_assert_cmpuint (told->len, ==, heard->len);

      for (guint i = 0; i < told->len; i++)
        g_assert_true (sortie_ref_equal (g_array_index (told, SortieEvent, i).kind,
                                         g_array_index (heard, SortieEvent, i).kind));
    }

  g_assert_cmpuint (sortie_match_get_history (match)->chapters->len, >, 2);
}

static void
test_teammates_have_a_curtain (void)
{
  SortieMatch *match = new_match ("mustangs/scenario-one", 1U << MUSTANGS_OPTION_RADIO, 1, FALSE);
  guint viewers = 0;

  while (!sortie_seat_takes_part (sortie_match_get_game (match), MUSTANGS_SEAT_ALLIES_2))
    if (sortie_match_get_question (match)->kind == MUSTANGS_ASK_PLAYERS)
      sortie_match_choose (match, sortie_question_get_action (sortie_match_get_question (match), 1),
                           SORTIE_ENTRY_ANSWER);
    else
      autopilot (match);

  sortie_match_set_seating (match, &(SortieSeating){ { PERSON, EASY, PERSON, EASY }, 4 });

  SortieSession *session = open_match (match);

  while (sortie_session_get_wait (session) != SORTIE_WAIT_OVER)
    {
      int before = sortie_session_get_viewer (session);
      gboolean lifts = sortie_session_get_wait (session) == SORTIE_WAIT_CURTAIN;

      step (session);
      viewers |= 1U << sortie_session_get_viewer (session);
      g_assert_true (lifts || sortie_session_get_viewer (session) == before);
    }

  g_assert_cmphex (viewers, ==, 1U << ALLIES | 1U << MUSTANGS_SEAT_ALLIES_2);
  end (session);
}

/* Play by file */

static char *
get_letter (const char *name)
{
  g_mkdir_with_parents (g_get_home_dir (), 0700);

  return g_build_filename (g_get_home_dir (), name, NULL);
}

/* Plays until it is the friend's turn, writes the file @name, and ends the session. */
static void
send_file (SortieSession *session, const char *name)
{
  g_autofree char *letter = get_letter (name);

  play_until (session, SORTIE_WAIT_FRIEND);
  g_assert_null (sortie_session_get_question (session));
  g_assert_true (sortie_session_write_for_friend (session, letter, NULL));
  end (session);
}

/* As the friend, whose library is out of sight. */
static SortieSession *
open_as_friend (const char *name)
{
  g_autofree char *letter = get_letter (name);
  g_autofree char *path = get_letter ("theirs.xml");

  return sortie_session_new (sortie_save_read (letter, NULL, NULL), path);
}

static SortieSession *
receive (const char *name, SortieArrival arrival, guint n_saves)
{
  g_autofree char *letter = get_letter (name);
  SortieOpening opening;
  SortieMatch *match = sortie_post_open (letter, &opening, NULL);
  g_autofree char *path = opening.path;
  g_autoptr (GPtrArray) saves = sortie_saves_list (NULL);

  g_assert_cmpint (opening.arrival, ==, arrival);
  g_assert_cmpuint (saves->len, ==, n_saves);

  return sortie_session_new (match, path);
}

static SortieSession *
begin_by_file (void)
{
  return seat (play_to_handover (new_match (BASIC, 0, 1, FALSE), ALLIES), PERSON, FRIEND);
}

static void
test_reply (void)
{
  int marks[MUSTANGS_N_SIDES] = { 0 };

  send_file (begin_by_file (), "out.xml");

  SortieSession *session = open_as_friend ("out.xml");

  g_assert_cmpint (sortie_session_get_question (session)->seat, ==, AXIS);
  g_assert_cmpint (sortie_session_get_sitter (session, ALLIES), ==, FRIEND);
  send_file (session, "back.xml");

  g_settings_set_string (sortie_settings_get (), "pace", "normal");
  session = receive ("back.xml", SORTIE_ARRIVAL_REPLY, 1);
  g_assert_cmpint (sortie_session_get_wait (session), ==, SORTIE_WAIT_EVENTS);
  g_signal_connect (session, "event", G_CALLBACK (count_marks), marks);
  sortie_session_skip (session);
  g_assert_cmpint (marks[AXIS], >=, 2);
  g_assert_cmpint (sortie_session_get_question (session)->seat, ==, ALLIES);
  g_assert_cmpint (sortie_session_get_sitter (session, AXIS), ==, FRIEND);
  send_file (session, "out.xml");

  /* Neither an old reply nor one's own file turns the game back, or round. */
  for (const char *const *name = (const char *const[]){ "back.xml", "out.xml", NULL };
       *name != NULL; name++)
    {
      session = receive (*name, SORTIE_ARRIVAL_STALE, 1);
      g_assert_cmpint (sortie_session_get_wait (session), ==, SORTIE_WAIT_FRIEND);
      g_assert_cmpint (sortie_session_get_viewer (session), ==, ALLIES);
      end (session);
    }
}

static void
test_invitation (void)
{
  g_autofree char *path = sortie_saves_get_path ("test.xml");

  send_file (begin_by_file (), "out.xml");
  g_assert_no_errno (g_remove (path));

  SortieSession *session = receive ("out.xml", SORTIE_ARRIVAL_FIRST, 1);

  g_assert_cmpint (sortie_session_get_question (session)->seat, ==, AXIS);
  end (session);
}

static void
test_fork (void)
{
  g_autofree char *path = sortie_saves_get_path ("test.xml");

  send_file (begin_by_file (), "out.xml");
  send_file (open_as_friend ("out.xml"), "back.xml");

  /* Meanwhile the sender thinks better of the last move. */
  SortieSession *session = open_match (sortie_save_read (path, NULL, NULL));

  sortie_session_undo (session);

  const SortieAction *other = sortie_question_get_action (sortie_session_get_question (session), 0);

  sortie_session_choose (session, other + (other == sortie_session_get_suggestion (session)));
  end (session);

  end (receive ("back.xml", SORTIE_ARRIVAL_FORKED, 2));
  end (receive ("back.xml", SORTIE_ARRIVAL_STALE, 2));
}

static void
test_end_is_sent (void)
{
  SortieMatch *match = new_match (BASIC, FOG, 1, FALSE);
  g_autofree char *letter = get_letter ("end.xml");
  g_autofree char *nowhere = get_letter ("no/folder.xml");
  g_autoptr (GError) error = NULL;

  while (sortie_match_get_question (match) != NULL)
    autopilot (match);

  SortieSession *session = seat (match, PERSON, FRIEND);

  g_assert_cmpint (sortie_session_get_addressee (session), ==, AXIS);
  g_assert_false (sortie_session_write_for_friend (session, nowhere, &error));
  g_assert_error (error, SORTIE_FILE_ERROR, SORTIE_FILE_ERROR_UNWRITABLE);
  g_assert_cmpint (sortie_session_get_sitter (session, ALLIES), ==, PERSON);
  g_assert_true (sortie_session_write_for_friend (session, letter, NULL));
  end (session);

  session = open_as_friend ("end.xml");
  g_assert_cmpint (sortie_session_get_wait (session), ==, SORTIE_WAIT_OVER);
  g_assert_cmpint (sortie_session_get_viewer (session), ==, AXIS);
  end (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_autoptr (SortieLibrary) loaded = library = sortie_library_load (NULL, NULL);

  g_test_add_func ("/seats/default", test_default_seats);
  g_test_add_func ("/seats/saved", test_seats_are_saved);
  g_test_add_func ("/seats/computer/every-strength-answers", test_every_strength_answers);
  g_test_add_func ("/seats/computer/can-be-watched", test_computers_can_be_watched);
  g_test_add_func ("/seats/computer/search-is-cancelled", test_search_is_cancelled);
  g_test_add_func ("/seats/computer/is-interrupted", test_thinking_is_interrupted);
  g_test_add_func ("/seats/undo/stops-at-another-seat", test_undo_stops_at_another_seat);
  g_test_add_func ("/seats/undo/free-passes-the-computer", test_free_undo_passes_the_computer);
  g_test_add_data_func ("/seats/secrets/from-a-person", GINT_TO_POINTER (PERSON), test_fog);
  g_test_add_data_func ("/seats/secrets/of-the-computer", GINT_TO_POINTER (EASY), test_fog);
  g_test_add_func ("/seats/secrets/campaign", test_campaign_hides_assignments);
  g_test_add_func ("/seats/curtain/only-at-need", test_no_curtain_without_need);
  g_test_add_func ("/seats/curtain/lifting-replays", test_lifting_replays);
  g_test_add_func ("/seats/curtain/between-teammates", test_teammates_have_a_curtain);
  g_test_add_func ("/seats/recap-is-what-happened", test_recap_is_what_happened);
  g_test_add_func ("/seats/file/reply", test_reply);
  g_test_add_func ("/seats/file/invitation", test_invitation);
  g_test_add_func ("/seats/file/fork", test_fork);
  g_test_add_func ("/seats/file/end", test_end_is_sent);

  return g_test_run ();
}
