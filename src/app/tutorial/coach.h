#pragma once

#include "app/column.h"
#include "app/play-frame.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_COACH (sortie_coach_get_type ())

/**
 * SortieCoach:
 *
 * The card with a tutorial's lesson. It takes its own room under the header, so it covers nothing.
 */
G_DECLARE_FINAL_TYPE (SortieCoach, sortie_coach, SORTIE, COACH, SortieColumn)

/* Gives @frame a coach, and returns the page to show in its place. */
GtkWidget *sortie_coach_attach (SortiePlayFrame *frame, SortieSession *session);

G_END_DECLS
