/* A session that plays nothing, and shows whichever past event it is given. */
#include "app/session-private.h"
#include "core/view.h"

SortieSession *
sortie_session_new_for_replay (SortieMatch *match)
{
  SortieSession *self = sortie_session_new_idle (match);

  sortie_session_seat_onlookers (self);
  g_array_set_size (self->log, 0);
  self->n_shown = 0;
  self->wait = SORTIE_WAIT_EVENTS;
  self->held = TRUE;

  return self;
}

guint
sortie_session_log_past_event (SortieSession *session, const SortieEvent *event)
{
  if (!sortie_view_shows_event (sortie_match_get_game (session->match), session->audience, event))
    return 0;

  sortie_log_append (session->log, event);

  return session->log->len;
}

void
sortie_session_show_past (SortieSession *session, guint n_events, GBytes *position)
{
  gboolean goes_back = n_events < session->n_shown;

  /* With the game's result, a past position has no more secrets than the last. */
  sortie_game_restore (session->scratch, position);
  session->scratch->result = sortie_match_get_game (session->match)->result;
  sortie_view_hide (session->scratch, session->audience);

  g_autoptr (GBytes) view = sortie_game_store (session->scratch);

  session->n_shown = n_events;
  sortie_game_sync (session->shown, view);

  if (goes_back)
    g_signal_emit_by_name (session, "log-reset");

  g_signal_emit_by_name (session, "changed");
}
