/* Shows the session's events one at a time, each with the position that it left. */
#include "app/pace.h"
#include "app/session-amends.h"
#include "app/session-private.h"
#include "app/sound.h"
#include "core/view.h"
#include "report/succession.h"

static GBytes *
store_view (SortieSession *self, const SortieGame *game)
{
  sortie_game_copy (self->scratch, game);
  sortie_view_hide (self->scratch, self->audience);

  return sortie_game_store (self->scratch);
}

static void
keep_frame (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  SortieSession *self = user_data;

  if (!sortie_view_shows_event (game, self->audience, event))
    return;

  if (sortie_succession_append (self->log, event))
    sortie_session_take_stage (self);

  g_queue_push_tail (&self->frames, store_view (self, game));
}

static void
fill_log (SortieSession *self)
{
  const GPtrArray *chapters = sortie_match_get_history (self->match)->chapters;
  const SortieGame *game = sortie_match_get_game (self->match);

  g_clear_handle_id (&self->dwell_source, g_source_remove);
  g_queue_clear_full (&self->frames, (GDestroyNotify)g_bytes_unref);
  g_array_set_size (self->log, 0);

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *log = ((SortieChapter *)chapters->pdata[i])->log;

      for (guint j = 0; j < log->len; j++)
        if (sortie_view_shows_event (game, self->audience, &g_array_index (log, SortieEvent, j)))
          sortie_succession_append (self->log, &g_array_index (log, SortieEvent, j));
    }

  self->held = FALSE;
  self->n_shown = self->log->len;
  sortie_session_take_stage (self);
}

void
sortie_session_drop_frames (SortieSession *self)
{
  fill_log (self);
  g_signal_emit_by_name (self, "log-reset");
}

void
sortie_session_adopt_match (SortieSession *self, SortieMatch *match)
{
  g_clear_pointer (&self->match, sortie_match_free);
  self->match = match;
  sortie_match_watch (match, keep_frame, self);
  sortie_session_drop_frames (self);
}

/* Judged by the present game, as the log is. */
static void
keep_past_frame (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  SortieSession *self = user_data;

  if (sortie_view_shows_event (sortie_match_get_game (self->match), self->audience, event))
    g_queue_push_tail (&self->frames, store_view (self, game));
}

void
sortie_session_queue_recap (SortieSession *self)
{
  fill_log (self);
  sortie_match_recap (self->match, self->viewer, keep_past_frame, self);

  /* A log that was written under other rules may be shorter than its replay. */
  while (self->frames.length > self->log->len)
    g_bytes_unref (g_queue_pop_head (&self->frames));

  self->n_shown -= self->frames.length;
  g_signal_emit_by_name (self, "log-reset");
}

static void
show_question (SortieSession *self)
{
  sortie_session_call_seat (self);

  g_autoptr (GBytes) position = store_view (self, sortie_match_get_game (self->match));

  self->suggestion = NULL;
  sortie_game_sync (self->shown, position);
  sortie_session_prepare_question (self);
}

static const SortieEvent *
show_next_frame (SortieSession *self)
{
  g_autoptr (GBytes) position = g_queue_pop_head (&self->frames);
  const SortieEvent *event = sortie_session_get_logged (self, self->n_shown++);

  self->wait = SORTIE_WAIT_EVENTS;
  sortie_game_sync (self->shown, position);
  g_signal_emit_by_name (self, "event", event);

  return event;
}

static void
dwell_ended (gpointer user_data)
{
  SortieSession *self = user_data;

  self->dwell_source = 0;
  sortie_session_show_frames (self);
}

/* Such an event stays in sight while the viewer answers. */
static gboolean
is_last_before_answer (SortieSession *self)
{
  const SortieQuestion *question = sortie_match_get_question (self->match);

  return g_queue_is_empty (&self->frames) && (question == NULL || question->seat == self->viewer);
}

static void
show_frames (SortieSession *self, gboolean skipping)
{
  SortieSound sound = SORTIE_SOUND_NONE;
  guint dwell = 0;

  g_clear_handle_id (&self->dwell_source, g_source_remove);

  while (dwell == 0 && !self->held && !g_queue_is_empty (&self->frames))
    {
      const SortieEvent *event = show_next_frame (self);

      dwell = skipping ? 0 : sortie_event_get_dwell (event, is_last_before_answer (self));
      sound = MAX (sound, sortie_event_get_sound (event));
    }

  /* Events that pass in one moment share one sound. */
  if (sound != SORTIE_SOUND_NONE && !skipping)
    g_signal_emit_by_name (self, "sound", sound);

  if (dwell > 0 && !self->held)
    self->dwell_source = g_timeout_add_once (dwell, dwell_ended, self);
  else if (!self->held)
    show_question (self);

  g_signal_emit_by_name (self, "changed");
}

void
sortie_session_show_frames (SortieSession *self)
{
  show_frames (self, FALSE);
}

void
sortie_session_skip (SortieSession *session)
{
  if (session->wait == SORTIE_WAIT_EVENTS && !session->held)
    show_frames (session, TRUE);
}

void
sortie_session_hold (SortieSession *session)
{
  session->held = TRUE;
}

gboolean
sortie_session_is_held (SortieSession *session)
{
  return session->held;
}

void
sortie_session_resume (SortieSession *session)
{
  session->held = FALSE;
  show_frames (session, FALSE);
}

const SortieEvent *
sortie_session_get_event (SortieSession *session)
{
  if (session->wait != SORTIE_WAIT_EVENTS || session->n_shown == 0)
    return NULL;

  return sortie_session_get_logged (session, session->n_shown - 1);
}

guint
sortie_session_count_events (SortieSession *session)
{
  return session->n_shown;
}

const SortieEvent *
sortie_session_get_logged (SortieSession *session, guint index)
{
  g_return_val_if_fail (index < session->log->len, NULL);

  return &g_array_index (session->log, SortieEvent, index);
}

SortieChronicle *
sortie_session_write_chronicle (SortieSession *session)
{
  return sortie_chronicle_new (session->shown, sortie_match_get_history (session->match),
                               session->audience, session->log, session->n_shown);
}
