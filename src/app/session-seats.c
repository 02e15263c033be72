/* Whose turn it is, and who is looking. People at one screen share it, and see what all of them
 * know, until a question needs privacy: then the curtain falls, and one of them takes the screen.
 */
#include "app/computer.h"
#include "app/session-private.h"
#include "app/sitters.h"
#include "core/view.h"
#include "files/games.h"
#include "files/save.h"

static const SortieSeating *
get_seating (SortieSession *self)
{
  return &sortie_match_get_history (self->match)->seating;
}

gboolean
sortie_session_has_seat (SortieSession *session, int seat)
{
  return sortie_seat_takes_part (sortie_match_get_game (session->match), seat);
}

SortieSitter
sortie_session_get_sitter (SortieSession *session, int seat)
{
  g_return_val_if_fail (seat >= 0 && seat < SORTIE_MAX_SEATS, SORTIE_SITTER_PERSON);

  return get_seating (session)->sitters[seat];
}

static guint
find_seats (SortieSession *self, SortieSitter sitter)
{
  guint seats = 0;

  for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
    if (sortie_session_has_seat (self, seat) && sortie_session_get_sitter (self, seat) == sitter)
      seats |= 1U << seat;

  return seats;
}

/* Who only watches the computer sees everything, but nobody looks into a friend's hand. */
static guint
get_shared_audience (SortieSession *self)
{
  guint people = find_seats (self, SORTIE_SITTER_PERSON);

  return people != 0 || find_seats (self, SORTIE_SITTER_FRIEND) == 0 ? people
                                                                     : (1U << SORTIE_MAX_SEATS) - 1;
}

static void
set_audience (SortieSession *self, guint audience)
{
  if (audience != 0 && (audience & 1U << self->viewer) == 0)
    self->viewer = g_bit_nth_lsf (audience, -1);

  if (audience != 0)
    self->absent |= ~audience;

  if (audience == self->audience)
    return;

  self->audience = audience;
  sortie_session_drop_frames (self);
}

/* The computer */

void
sortie_session_stop_thinking (SortieSession *self)
{
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
}

static gboolean
is_relieved (SortieSession *self, int seat)
{
  return self->reliefs[seat].spell != SORTIE_SPELL_NONE;
}

static SortieSitter
get_answerer (SortieSession *self, int seat)
{
  return is_relieved (self, seat) ? SORTIE_SITTER_MEDIUM
                                  : sortie_sitter_as_offered (
                                      self->shown->rules, sortie_session_get_sitter (self, seat));
}

static void
thought (GObject *source, GAsyncResult *result, gpointer user_data)
{
  int index = sortie_computer_think_finish (result);

  /* The session may be gone. */
  if (index < 0)
    return;

  g_autoptr (SortieSession) self = g_object_ref (user_data);
  const SortieQuestion *question = sortie_match_get_question (self->match);
  const SortieAction *action = sortie_question_get_action (question, index);

  g_clear_object (&self->thinking);

  if (is_relieved (self, question->seat))
    sortie_session_answer_in_relief (self, action);
  else
    sortie_match_choose (self->match, action, SORTIE_ENTRY_ANSWER);

  sortie_session_play_on (self);
}

void
sortie_session_start_thinking (SortieSession *self)
{
  if (self->wait != SORTIE_WAIT_COMPUTER || self->paused || self->thinking != NULL)
    return;

  self->thinking = g_cancellable_new ();
  sortie_computer_think_async (self->match,
                               get_answerer (self, sortie_session_get_awaited_seat (self)),
                               self->thinking, thought, self);
}

gboolean
sortie_session_is_thinking (SortieSession *session)
{
  return session->thinking != NULL;
}

gboolean
sortie_session_is_paused (SortieSession *session)
{
  return session->paused;
}

void
sortie_session_set_paused (SortieSession *session, gboolean paused)
{
  if (session->paused == paused)
    return;

  session->paused = paused;
  sortie_session_stop_thinking (session);
  sortie_session_start_thinking (session);
  g_signal_emit_by_name (session, "changed");
}

/* Taking turns */

static void
call_person (SortieSession *self, const SortieQuestion *question)
{
  const SortieGame *game = sortie_match_get_game (self->match);
  const SortieSeatRules *rules = game->rules->seat_rules;
  guint people = get_shared_audience (self);
  guint wanted =
      rules != NULL && rules->needs_privacy (game, question->kind) ? 1U << question->seat : people;

  self->wait =
      wanted == people || wanted == self->audience ? SORTIE_WAIT_ANSWER : SORTIE_WAIT_CURTAIN;

  if (self->wait == SORTIE_WAIT_ANSWER)
    self->viewer = question->seat;

  set_audience (self, self->wait == SORTIE_WAIT_ANSWER ? wanted : people);
}

void
sortie_session_call_seat (SortieSession *self)
{
  const SortieQuestion *question = sortie_match_get_question (self->match);

  sortie_session_expire_reliefs (self);

  /* Whoever has the screen throws the dice, which are never secret ones. */
  if (sortie_match_get_call (self->match) != NULL)
    {
      self->wait = SORTIE_WAIT_CALL;
      return;
    }

  if (question == NULL)
    {
      self->wait = SORTIE_WAIT_OVER;

      /* The end reveals the whole log. */
      if (sortie_game_has_seats (self->shown))
        set_audience (self, 0);

      return;
    }

  SortieSitter sitter = get_answerer (self, question->seat);

  if (sitter == SORTIE_SITTER_PERSON)
    {
      call_person (self, question);
      return;
    }

  self->wait = sitter == SORTIE_SITTER_FRIEND ? SORTIE_WAIT_FRIEND : SORTIE_WAIT_COMPUTER;

  /* A person who has the screen alone keeps it meanwhile. */
  if (self->audience != 1U << self->viewer
      || (self->audience & find_seats (self, SORTIE_SITTER_PERSON)) == 0)
    set_audience (self, get_shared_audience (self));

  sortie_session_start_thinking (self);
}

void
sortie_session_lift_curtain (SortieSession *session)
{
  if (session->wait != SORTIE_WAIT_CURTAIN)
    return;

  session->viewer = sortie_match_get_question (session->match)->seat;
  session->wait = SORTIE_WAIT_EVENTS;
  set_audience (session, 1U << session->viewer);

  /* The players of a Leader game watch every mission together. */
  if (session->absent & session->audience && !sortie_is_leader_game (session->shown->rules))
    sortie_session_queue_recap (session);

  session->absent &= ~session->audience;
  sortie_session_show_frames (session);
}

static void
give_default_seats (SortieSession *self)
{
  const SortieHistory *history = sortie_match_get_history (self->match);
  const SortieQuestion *question = sortie_match_get_question (self->match);
  gboolean is_new = history->chapters->len == 1
                    && sortie_history_get_last_chapter (history)->journal->len
                           == sortie_history_count_chance (history);
  SortieSeating seating =
      sortie_seating_against_computer (question != NULL && !is_new ? question->seat : 0);

  sortie_match_set_seating (self->match, &seating);
}

void
sortie_session_seat_onlookers (SortieSession *self)
{
  if (!sortie_game_has_seats (self->shown))
    return;

  if (get_seating (self)->n_sitters == 0)
    give_default_seats (self);

  set_audience (self, get_shared_audience (self));

  /* The viewer stays, so that the log still takes the player's side. */
  if (sortie_match_get_question (self->match) == NULL)
    set_audience (self, 0);
}

void
sortie_session_take_seats (SortieSession *self)
{
  const SortieQuestion *question = sortie_match_get_question (self->match);

  if (sortie_game_has_seats (self->shown) && get_seating (self)->n_sitters == 0)
    give_default_seats (self);

  self->absent = G_MAXUINT;
  set_audience (self, get_shared_audience (self));

  /* A file has come back. Several people have their replays behind the curtain, or in the log. */
  if (find_seats (self, SORTIE_SITTER_FRIEND) != 0 && self->audience == 1U << self->viewer
      && (question == NULL
          || sortie_session_get_sitter (self, question->seat) != SORTIE_SITTER_FRIEND))
    sortie_session_queue_recap (self);

  sortie_session_show_frames (self);
}

void
sortie_session_set_sitter (SortieSession *session, int seat, SortieSitter sitter)
{
  SortieSeating seating = *get_seating (session);

  g_return_if_fail (seat >= 0 && seat < SORTIE_MAX_SEATS);

  if (seating.sitters[seat] == sitter)
    return;

  seating.sitters[seat] = sitter;
  seating.n_sitters = SORTIE_MAX_SEATS;
  sortie_match_set_seating (session->match, &seating);
  sortie_session_stop_thinking (session);
  sortie_session_drop_frames (session);
  sortie_session_save_and_show (session);
}

SortieWait
sortie_session_get_wait (SortieSession *session)
{
  return session->wait;
}

int
sortie_session_get_viewer (SortieSession *session)
{
  return session->viewer;
}

int
sortie_session_get_awaited_seat (SortieSession *session)
{
  const SortieQuestion *question = sortie_match_get_question (session->match);

  return question != NULL && session->wait != SORTIE_WAIT_EVENTS ? question->seat : -1;
}

/* Play by file */

int
sortie_session_get_addressee (SortieSession *session)
{
  if (session->wait == SORTIE_WAIT_OVER)
    return g_bit_nth_lsf (find_seats (session, SORTIE_SITTER_FRIEND), -1);

  return session->wait == SORTIE_WAIT_FRIEND ? sortie_session_get_awaited_seat (session) : -1;
}

gboolean
sortie_session_write_for_friend (SortieSession *session, const char *path, GError **error)
{
  int addressee = sortie_session_get_addressee (session);
  SortieSeating ours = *get_seating (session);
  SortieByHand by_hand = sortie_session_get_by_hand (session);

  g_return_val_if_fail (addressee >= 0, FALSE);

  if (ours.game_id == NULL)
    {
      g_autofree char *id = g_uuid_string_random ();

      ours.game_id = g_intern_string (id);
    }

  /* The file is seated as the friend will find it. */
  SortieSeating theirs = ours;

  for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
    if (theirs.sitters[seat] == SORTIE_SITTER_PERSON)
      theirs.sitters[seat] = SORTIE_SITTER_FRIEND;

  theirs.sitters[addressee] = SORTIE_SITTER_PERSON;
  sortie_match_set_seating (session->match, &theirs);
  sortie_match_set_by_hand (session->match, (SortieByHand){ FALSE });

  gboolean written = sortie_save_write (session->match, path, error);

  sortie_match_set_seating (session->match, &ours);
  sortie_match_set_by_hand (session->match, by_hand);
  sortie_autosave_request (session->autosave);

  return written;
}
