#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PLAY_VIEW (sortie_play_view_get_type ())

/**
 * SortiePlayView:
 *
 * An open campaign: the header, the pages, and the question bar. It turns to the page on which
 * each question is answered, and builds a page when it is first seen.
 */
G_DECLARE_FINAL_TYPE (SortiePlayView, sortie_play_view, SORTIE, PLAY_VIEW, GtkBox)

GtkWidget *sortie_play_view_new (SortieSession *session);

G_END_DECLS
