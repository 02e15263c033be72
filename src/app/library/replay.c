#include "app/library/replay.h"

#include "app/pace.h"
#include "core/replay.h"
#include "core/stage.h"
#include "report/report.h"
#include "report/succession.h"

#define TURN_LEVEL 3

typedef struct
{
  guint n_events; /* of the session's log, up to and with this frame's */
  guint n_told;   /* the same, with those that the log may not show */
  GBytes *position;
} Frame;

struct _SortieReplay
{
  GObject parent_instance;

  SortieSession *session;
  GArray *frames; /* of Frame */
  guint n_told;
  gboolean is_complete;
  gboolean is_cut_short;
  int frame;
  guint play_source;
};

G_DEFINE_FINAL_TYPE (SortieReplay, sortie_replay, G_TYPE_OBJECT)

static void
keep_frame (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  SortieReplay *self = user_data;

  if (self->is_complete)
    return;

  guint n_events = sortie_session_log_past_event (self->session, event);

  self->n_told++;
  self->is_complete = sortie_event_closes_action (event);

  if (n_events == 0 || (self->frames->len == 0 && !sortie_event_opens_action (event)))
    return;

  if (self->is_complete || sortie_event_get_replay_dwell (event) > 0)
    g_array_append_vals (self->frames, &(Frame){ n_events, self->n_told, sortie_game_store (game) },
                         1);
}

static const SortieEvent *
get_event (SortieReplay *self, int frame)
{
  return sortie_session_get_logged (self->session,
                                    g_array_index (self->frames, Frame, frame).n_events - 1);
}

static int
get_last (SortieReplay *self)
{
  return (int)self->frames->len - 1;
}

static void play_on (gpointer user_data);

static void
show (SortieReplay *self, int frame, gboolean playing)
{
  g_clear_handle_id (&self->play_source, g_source_remove);

  if (self->frames->len == 0)
    return;

  self->frame = CLAMP (frame, 0, get_last (self));

  const Frame *shown = &g_array_index (self->frames, Frame, self->frame);

  if (playing && self->frame < get_last (self))
    self->play_source = g_timeout_add_once (
        sortie_event_get_replay_dwell (get_event (self, self->frame)), play_on, self);

  sortie_session_show_past (self->session, shown->n_events, shown->position);
}

static void
play_on (gpointer user_data)
{
  SortieReplay *self = user_data;

  self->play_source = 0;
  show (self, self->frame + 1, TRUE);
}

void
sortie_replay_seek (SortieReplay *replay, int frame)
{
  show (replay, frame, FALSE);
}

void
sortie_replay_set_playing (SortieReplay *replay, gboolean playing)
{
  show (replay, playing && replay->frame == get_last (replay) ? 0 : replay->frame, playing);
}

gboolean
sortie_replay_is_playing (SortieReplay *replay)
{
  return replay->play_source != 0;
}

int
sortie_replay_find_turn (SortieReplay *replay, int from, int direction)
{
  int frame = from + direction;

  while (frame > 0 && frame < get_last (replay)
         && sortie_report_heading_level (get_event (replay, frame)) != TURN_LEVEL)
    frame += direction;

  return CLAMP (frame, 0, get_last (replay));
}

int
sortie_replay_find_event (SortieReplay *replay, guint n_events)
{
  int frame = get_last (replay);

  while (frame > 0 && g_array_index (replay->frames, Frame, frame).n_told > n_events)
    frame--;

  return frame;
}

SortieSession *
sortie_replay_get_session (SortieReplay *replay)
{
  return replay->session;
}

int
sortie_replay_count_frames (SortieReplay *replay)
{
  return (int)replay->frames->len;
}

gboolean
sortie_replay_is_cut_short (SortieReplay *replay)
{
  return replay->is_cut_short;
}

int
sortie_replay_get_frame (SortieReplay *replay)
{
  return replay->frame;
}

static void
clear_frame (gpointer frame)
{
  g_bytes_unref (((Frame *)frame)->position);
}

static void
sortie_replay_finalize (GObject *object)
{
  SortieReplay *self = SORTIE_REPLAY (object);

  g_clear_handle_id (&self->play_source, g_source_remove);
  g_array_unref (self->frames);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sortie_replay_parent_class)->finalize (object);
}

static void
sortie_replay_class_init (SortieReplayClass *replay_class)
{
  G_OBJECT_CLASS (replay_class)->finalize = sortie_replay_finalize;
}

static void
sortie_replay_init (SortieReplay *self)
{
  self->frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_array_set_clear_func (self->frames, clear_frame);
}

/* Names the pilots who held the lines at @chapter, and not their replacements. */
static void
take_stage (SortieReplay *self, const SortieHistory *history, guint chapter)
{
  g_autoptr (GArray) past = sortie_log_new ();

  for (guint i = 0; i < chapter; i++)
    {
      const GArray *log = ((SortieChapter *)history->chapters->pdata[i])->log;

      for (guint j = 0; j < log->len; j++)
        sortie_succession_append (past, &g_array_index (log, SortieEvent, j));
    }

  SortieCast *cast = sortie_succession_recast (past, history->cast);

  sortie_stage_take (self->session, cast);
  sortie_cast_unref (cast);
}

SortieReplay *
sortie_replay_new (const SortieMatch *match, const SortieEpisode *episode)
{
  SortieReplay *self = g_object_new (SORTIE_TYPE_REPLAY, NULL);
  gboolean fits = TRUE;

  self->session = sortie_session_new_for_replay (sortie_match_copy (match));
  take_stage (self, sortie_match_get_history (match), episode->chapter);

  for (guint i = 0; i < episode->n_chapters && fits; i++)
    fits = sortie_match_replay (match, episode->chapter + i, keep_frame, self);

  self->is_cut_short = !fits && !self->is_complete;
  show (self, 0, FALSE);

  return self;
}
