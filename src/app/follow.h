#pragma once

#include "app/session.h"

G_BEGIN_DECLS

typedef void (*SortieRefreshFunc) (gpointer widget);

/* Calls @refresh now, whenever @widget is mapped, and on each change of @session while it is. */
void sortie_follow (gpointer widget, SortieSession *session, SortieRefreshFunc refresh);

G_END_DECLS
