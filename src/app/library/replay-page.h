#pragma once

#include "app/library/replay.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_REPLAY_PAGE (sortie_replay_page_get_type ())

/**
 * SortieReplayPage:
 *
 * The mission page or the fight page over the controls of a replay. It is for
 * sortie_window_push_page().
 *
 * Actions:
 * - `replay.play`: plays or pauses.
 * - `replay.step (i)`, `replay.turn (i)`, `replay.end (i)`: forwards for 1, and back for -1.
 */
G_DECLARE_FINAL_TYPE (SortieReplayPage, sortie_replay_page, SORTIE, REPLAY_PAGE, GtkBox)

/* @replay has at least one frame. */
GtkWidget *sortie_replay_page_new (SortieReplay *replay, const char *title);

G_END_DECLS
