#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_TRACKS_VIEW (sortie_tracks_view_get_type ())

/**
 * SortieTracksView:
 *
 * The Recon and Intel tracks.
 */
G_DECLARE_FINAL_TYPE (SortieTracksView, sortie_tracks_view, SORTIE, TRACKS_VIEW, GtkGrid)

GtkWidget *sortie_tracks_view_new (SortieSession *session);

G_END_DECLS
