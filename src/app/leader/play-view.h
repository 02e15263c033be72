#pragma once

#include "app/play-frame.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PLAY_VIEW (sortie_play_view_get_type ())

/**
 * SortiePlayView:
 *
 * An open campaign of a Leader game. It turns to the page on which each question is answered.
 */
G_DECLARE_FINAL_TYPE (SortiePlayView, sortie_play_view, SORTIE, PLAY_VIEW, SortiePlayFrame)

GtkWidget *sortie_play_view_new (SortieSession *session);

G_END_DECLS
