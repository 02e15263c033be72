/* The computer in a seat, thinking on another thread. */
#pragma once

#include <gio/gio.h>

#include "core/match.h"

G_BEGIN_DECLS

/* Finds an answer to the question of @match at @strength. It copies what it needs at once. */
void sortie_computer_think_async (const SortieMatch *match,
                                  SortieSitter strength,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* The index of the chosen action, or -1 if it has been cancelled by now. */
int sortie_computer_think_finish (GAsyncResult *result);

G_END_DECLS
