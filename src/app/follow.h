#pragma once

#include "app/session.h"

G_BEGIN_DECLS

typedef void (*SortieRefreshFunc) (gpointer widget);

/* Calls @refresh now, and once for each change of @session while @widget is mapped. One that has
 * missed a change is refreshed when it is mapped again. */
void sortie_follow (gpointer widget, SortieSession *session, SortieRefreshFunc refresh);

/* Refreshes the followers in @widget, which is about to be mapped, the outermost first. Mapping
 * would begin with the innermost, which their parents may be about to replace or hide. */
void sortie_follow_catch_up (GtkWidget *widget);

/* Has the follower @widget refreshed before it is next seen. */
void sortie_follow_fall_behind (GtkWidget *widget);

G_END_DECLS
