/* The session as an object: answering and undoing. */
#include "app/orders.h"
#include "app/session-private.h"
#include "core/stage.h"
#include "core/view.h"
#include "files/games.h"
#include "players/players.h"
#include "report/report.h"

G_DEFINE_FINAL_TYPE (SortieSession, sortie_session, G_TYPE_OBJECT)

/* Playing */

static gboolean
is_leader_game (SortieSession *self)
{
  return sortie_is_leader_game (self->shown->rules);
}

void
sortie_session_prepare_question (SortieSession *self)
{
  const SortieQuestion *question = sortie_session_get_question (self);

  if (is_leader_game (self))
    sortie_session_prepare_leader_question (self, question);
  else if (question != NULL)
    self->suggestion = sortie_autopilot (self->shown, question, NULL);

  self->asked = question != NULL ? question->kind : -1;
  self->moment++;
}

void
sortie_session_save_and_show (SortieSession *self)
{
  sortie_autosave_request (self->autosave);
  sortie_session_show_frames (self);
}

/* Standing orders speak only for the people at this screen. */
static const SortieAction *
find_order (SortieSession *self)
{
  const SortieQuestion *question = sortie_match_get_question (self->match);

  if (question == NULL || sortie_session_get_sitter (self, question->seat) != SORTIE_SITTER_PERSON)
    return NULL;

  return sortie_orders_find_answer (self->match);
}

void
sortie_session_play_on (SortieSession *self)
{
  const SortieAction *order;

  if (is_leader_game (self))
    sortie_session_obey_leader_orders (self);

  while ((order = find_order (self)) != NULL)
    sortie_match_choose (self->match, order, SORTIE_ENTRY_ORDER);

  sortie_session_save_and_show (self);
}

void
sortie_session_begin (SortieSession *session)
{
  sortie_session_play_on (session);
}

void
sortie_session_choose (SortieSession *session, const SortieAction *action)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  g_return_if_fail (question != NULL);

  if (action->refusal != SORTIE_ALLOWED)
    {
      g_autofree char *reason = sortie_report_refusal (session->shown, question, action);

      g_signal_emit_by_name (session, "notice", reason);
      return;
    }

  gboolean is_held_back = FALSE;

  g_signal_emit_by_name (session, "choosing", action, &is_held_back);
  if (!is_held_back)
    sortie_session_insist (session, action);
}

void
sortie_session_insist (SortieSession *session, const SortieAction *action)
{
  session->mover = sortie_session_get_question (session)->seat;

  if (is_leader_game (session))
    sortie_session_choose_as_leader (session, action);
  else
    sortie_match_choose (session->match, action, SORTIE_ENTRY_ANSWER);

  sortie_session_play_on (session);
}

void
sortie_session_choose_id (SortieSession *session, const char *action_id)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieAction *action = question != NULL ? sortie_question_find (question, action_id) : NULL;

  /* A click can arrive after its question has gone. */
  if (action != NULL)
    sortie_session_choose (session, action);
}

void
sortie_session_apply_orders (SortieSession *session)
{
  if (session->wait == SORTIE_WAIT_ANSWER && find_order (session) != NULL)
    sortie_session_play_on (session);
}

void
sortie_session_follow_deputy (SortieSession *self, gboolean first)
{
  const SortieQuestion *question;
  const SortieAction *action;

  while ((question = sortie_match_get_question (self->match)) != NULL
         && question->seat == self->mover && (action = self->deputy (self, first)) != NULL)
    {
      sortie_match_choose (self->match, action, first ? SORTIE_ENTRY_ANSWER : SORTIE_ENTRY_ORDER);
      first = FALSE;
    }

  if (sortie_match_get_call (self->match) == NULL)
    self->deputy = NULL;
}

void
sortie_session_hand_over (SortieSession *self, SortieDeputyFunc deputy)
{
  const SortieQuestion *question = sortie_session_get_question (self);

  if (question == NULL)
    return;

  self->mover = question->seat;
  self->deputy = deputy;
  sortie_session_follow_deputy (self, TRUE);
  sortie_session_play_on (self);
}

static const SortieAction *
finish_question (SortieSession *self, gboolean first)
{
  const SortieQuestion *question = sortie_match_get_question (self->match);

  if (is_leader_game (self))
    return sortie_session_finish_leader_question (self, first);

  return question->kind == self->asked
             ? sortie_autopilot (sortie_match_get_game (self->match), question, NULL)
             : NULL;
}

void
sortie_session_follow_suggestions (SortieSession *session)
{
  sortie_session_hand_over (session, finish_question);
}

/* Going back */

/* At a shared screen, whoever answered last can take it back until the next person answers. */
static int
get_undoing_seat (SortieSession *self)
{
  return self->mover >= 0 && self->audience & 1U << self->mover ? self->mover : self->viewer;
}

static gboolean
has_person_at_screen (SortieSession *self)
{
  return self->wait != SORTIE_WAIT_CURTAIN
         && sortie_session_get_sitter (self, get_undoing_seat (self)) == SORTIE_SITTER_PERSON;
}

gboolean
sortie_session_can_undo (SortieSession *session)
{
  return has_person_at_screen (session)
         && sortie_match_can_undo_as (session->match, get_undoing_seat (session));
}

void
sortie_session_undo (SortieSession *session)
{
  g_autoptr (GError) error = NULL;

  if (!has_person_at_screen (session))
    return;

  if (!sortie_match_undo_as (session->match, get_undoing_seat (session), &error))
    {
      g_signal_emit_by_name (session, "notice", error->message);
      return;
    }

  session->deputy = NULL;
  sortie_session_end_reliefs (session);
  sortie_session_stop_thinking (session);
  sortie_session_drop_frames (session);
  sortie_session_save_and_show (session);
}

gboolean
sortie_session_has_free_undo (SortieSession *session)
{
  return sortie_match_get_history (session->match)->free_undo;
}

int
sortie_session_count_rewinds (SortieSession *session)
{
  return sortie_match_get_history (session->match)->n_rewinds;
}

/* Looking */

SortieGame *
sortie_session_get_game (SortieSession *session)
{
  return session->shown;
}

const SortieMatch *
sortie_session_get_match (SortieSession *session)
{
  return session->match;
}

const SortieQuestion *
sortie_session_get_question (SortieSession *session)
{
  return session->wait == SORTIE_WAIT_ANSWER ? sortie_match_get_question (session->match) : NULL;
}

guint
sortie_session_get_moment (SortieSession *session)
{
  return session->wait == SORTIE_WAIT_ANSWER ? session->moment : 0;
}

const SortieAction *
sortie_session_get_suggestion (SortieSession *session)
{
  return session->wait == SORTIE_WAIT_ANSWER ? session->suggestion : NULL;
}

static gboolean
get_odds (SortieSession *self, const SortieAction *action, SortieOdds *odds, gboolean *uncertain)
{
  if (self->wait != SORTIE_WAIT_ANSWER || !sortie_match_get_odds (self->match, action, odds))
    return FALSE;

  *uncertain = sortie_view_hide_odds (sortie_match_get_game (self->match), self->viewer, odds);

  return TRUE;
}

gboolean
sortie_session_get_odds (SortieSession *session, const SortieAction *action, SortieOdds *odds)
{
  gboolean uncertain;

  return get_odds (session, action, odds, &uncertain);
}

gboolean
sortie_session_odds_are_uncertain (SortieSession *session, const SortieAction *action)
{
  SortieOdds odds;
  gboolean uncertain;

  return get_odds (session, action, &odds, &uncertain) && uncertain;
}

SortieRef
sortie_session_get_selection (SortieSession *session)
{
  return session->selection;
}

void
sortie_session_select (SortieSession *session, SortieRef pilot)
{
  if (sortie_ref_equal (session->selection, pilot))
    return;

  session->selection = pilot;
  g_signal_emit_by_name (session, "changed");
}

static void
sortie_session_finalize (GObject *object)
{
  SortieSession *self = SORTIE_SESSION (object);

  sortie_session_stop_thinking (self);
  g_clear_handle_id (&self->dwell_source, g_source_remove);
  g_queue_clear_full (&self->frames, (GDestroyNotify)g_bytes_unref);
  if (self->autosave != NULL)
    sortie_autosave_stop (self->autosave);
  g_clear_object (&self->autosave);
  g_object_unref (self->shown);
  g_object_unref (self->scratch);
  g_array_unref (self->log);
  sortie_stage_leave (self);
  sortie_match_free (self->match);

  G_OBJECT_CLASS (sortie_session_parent_class)->finalize (object);
}

static void
add_signal (const char *name, guint n_parameters, GType parameter)
{
  g_signal_new (name, SORTIE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                n_parameters, parameter);
}

static void
count_change (SortieSession *self)
{
  self->n_changes++;
}

static void
sortie_session_class_init (SortieSessionClass *session_class)
{
  G_OBJECT_CLASS (session_class)->finalize = sortie_session_finalize;

  g_signal_new_class_handler ("changed", SORTIE_TYPE_SESSION, G_SIGNAL_RUN_FIRST,
                              G_CALLBACK (count_change), NULL, NULL, NULL, G_TYPE_NONE, 0);
  add_signal ("event", 1, G_TYPE_POINTER);
  add_signal ("sound", 1, G_TYPE_INT);
  add_signal ("log-reset", 0, G_TYPE_NONE);
  add_signal ("notice", 1, G_TYPE_STRING);
  g_signal_new ("choosing", SORTIE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
}

static void
sortie_session_init (SortieSession *self)
{
  self->log = sortie_log_new ();
  self->mover = -1;
}

SortieSession *
sortie_session_new_idle (SortieMatch *match)
{
  SortieSession *self = g_object_new (SORTIE_TYPE_SESSION, NULL);

  self->shown = sortie_game_duplicate (sortie_match_get_game (match));
  self->scratch = sortie_game_duplicate (self->shown);
  sortie_session_adopt_match (self, match);

  return self;
}
