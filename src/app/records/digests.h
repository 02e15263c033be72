/* Reads the saves in the user's data folder for the records, on another thread. */
#pragma once

#include <gio/gio.h>

#include "report/honors.h"

G_BEGIN_DECLS

/* A save is read again only if it has changed since an earlier call. */
void sortie_digests_read_async (gpointer source,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* Of SortieDigest, the last played first. Saves that cannot be read are counted in @n_unread. */
GPtrArray *sortie_digests_read_finish (GAsyncResult *result, int *n_unread, GError **error);

/* The whole chronicle of the save at @path, as its people know it. */
void sortie_chronicle_read_async (gpointer source,
                                  const char *path,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
SortieChronicle *sortie_chronicle_read_finish (GAsyncResult *result, GError **error);

G_END_DECLS
