#pragma once

#include "app/library/episodes.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_REPLAY (sortie_replay_get_type ())

/**
 * SortieReplay:
 *
 * One past mission or fight, as a row of frames: an event each, with the position that it left.
 * Its session shows the current frame to the same views as in play, and asks nothing.
 */
G_DECLARE_FINAL_TYPE (SortieReplay, sortie_replay, SORTIE, REPLAY, GObject)

/* It keeps a copy of @match, and stands at the first frame. */
SortieReplay *sortie_replay_new (const SortieMatch *match, const SortieEpisode *episode);

/* It emits `changed` for a new frame, and when playing starts or stops. */
SortieSession *sortie_replay_get_session (SortieReplay *replay);

/* 0 only if it is cut short. */
int sortie_replay_count_frames (SortieReplay *replay);

/* Whether it ends early, because the rules have changed since it was played. */
gboolean sortie_replay_is_cut_short (SortieReplay *replay);

int sortie_replay_get_frame (SortieReplay *replay);

/* Pauses at @frame, or at the nearer end. */
void sortie_replay_seek (SortieReplay *replay, int frame);

/* The first frame of the next turn (@direction 1) or the one before (-1), or else that end. */
int sortie_replay_find_turn (SortieReplay *replay, int from, int direction);

/* The frame that is on show after the first @n_events of the episode's chapters. */
int sortie_replay_find_event (SortieReplay *replay, guint n_events);

/* It plays at the player's pace, from the start if it stands at the end. */
void sortie_replay_set_playing (SortieReplay *replay, gboolean playing);
gboolean sortie_replay_is_playing (SortieReplay *replay);

G_END_DECLS
