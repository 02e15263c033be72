/* Private to the session's own files, and follow.c. */
#pragma once

#include "app/advice/relief.h"
#include "app/session.h"

G_BEGIN_DECLS

typedef const SortieAction *(*SortieDeputyFunc) (SortieSession *self, gboolean first);

struct _SortieSession
{
  GObject parent_instance;

  SortieMatch *match;       /* already at the next question while events are shown */
  SortieAutosave *autosave; /* NULL in a replay */
  SortieWait wait;
  guint n_changes; /* for follow.c; counted before any handler of `changed` runs */

  SortieGame *shown;
  SortieGame *scratch;
  GArray *log;   /* of SortieEvent: those that the audience may know */
  guint n_shown; /* of those */
  GQueue frames; /* of GBytes: the position at each of the rest */
  gboolean held;
  guint dwell_source;

  guint audience; /* as in core/view.h */
  guint absent;   /* the seats of people who have missed events */
  int viewer;
  int mover; /* the seat that last answered at this screen, or -1 */
  gboolean paused;
  GCancellable *thinking; /* NULL unless the computer is */
  SortieRelief reliefs[SORTIE_MAX_SEATS];

  int asked; /* the kind of question that was last shown */
  guint moment;
  const SortieAction *suggestion;
  gboolean has_own_salvo; /* the player has changed it against the suggestion */
  SortieRef selection;
  SortieDeputyFunc deputy; /* whose answers a call has broken off, or NULL */
};

/* session.c */

/* It has taken over @match, and neither saves nor shows it yet. */
SortieSession *sortie_session_new_idle (SortieMatch *match);

void sortie_session_prepare_question (SortieSession *self);
void sortie_session_save_and_show (SortieSession *self);

/* The same, after giving every answer that the player need not. */
void sortie_session_play_on (SortieSession *self);

/* Gives the answers of @deputy for the asked seat, until it has none, as one step for undo. */
void sortie_session_hand_over (SortieSession *self, SortieDeputyFunc deputy);
void sortie_session_follow_deputy (SortieSession *self, gboolean first);

/* session-frames.c */

/* Takes over @match in place of the present one. */
void sortie_session_adopt_match (SortieSession *self, SortieMatch *match);

/* Forgets the events still to be shown, and shows the whole log as the audience knows it. */
void sortie_session_drop_frames (SortieSession *self);

/* Takes the log back to the viewer's last move, so that what came since is shown again. */
void sortie_session_queue_recap (SortieSession *self);

/* Goes on to the next event that is worth a pause, or else to the question. */
void sortie_session_show_frames (SortieSession *self);

/* session-seats.c */

/* Starts a session that has just got its match. */
void sortie_session_take_seats (SortieSession *self);

/* For a replay: the audience is all who share the screen, or anybody once the game is over. */
void sortie_session_seat_onlookers (SortieSession *self);

/* After the last event: settles the wait and the audience, and sets the computer thinking. */
void sortie_session_call_seat (SortieSession *self);

/* Does nothing unless the computer is to answer. */
void sortie_session_start_thinking (SortieSession *self);
void sortie_session_stop_thinking (SortieSession *self);

/* advice/session-relief.c */

void sortie_session_answer_in_relief (SortieSession *self, const SortieAction *action);

/* Ends those whose turn or mission is over. */
void sortie_session_expire_reliefs (SortieSession *self);
void sortie_session_end_reliefs (SortieSession *self);

/* session-leader.c */

void sortie_session_prepare_leader_question (SortieSession *self, const SortieQuestion *question);
void sortie_session_choose_as_leader (SortieSession *self, const SortieAction *action);
void sortie_session_obey_leader_orders (SortieSession *self);
const SortieAction *sortie_session_finish_leader_question (SortieSession *self, gboolean first);

G_END_DECLS
