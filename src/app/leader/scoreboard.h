#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SCOREBOARD (sortie_scoreboard_get_type ())

/**
 * SortieScoreboard:
 *
 * The day, the Special Option points, and the victory points on the scale of grades.
 */
G_DECLARE_FINAL_TYPE (SortieScoreboard, sortie_scoreboard, SORTIE, SCOREBOARD, GtkBox)

GtkWidget *sortie_scoreboard_new (SortieSession *session);

G_END_DECLS
