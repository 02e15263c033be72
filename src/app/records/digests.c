#include "app/records/digests.h"

#include "app/saves.h"
#include "files/save.h"

typedef struct
{
  char *etag;
  SortieDigest *digest; /* NULL if the save cannot be read */
} Reading;

/* By path. The lock is held for a whole task, so that a canceled one is gone before the next. */
static GHashTable *readings;
G_LOCK_DEFINE_STATIC (readings);

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_free (reading->etag);
  g_clear_pointer (&reading->digest, sortie_digest_unref);
  g_free (reading);
}

static SortieChronicle *
read_chronicle (const char *path, GError **error)
{
  g_autoptr (SortieMatch) match = sortie_save_read (path, NULL, error);

  return match != NULL ? sortie_chronicle_new_for_sitters (match) : NULL;
}

static SortieDigest *
look_up_digest (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  Reading *reading = g_hash_table_lookup (readings, path);

  if (info == NULL)
    return NULL;

  if (reading == NULL || g_strcmp0 (reading->etag, g_file_info_get_etag (info)) != 0)
    {
      g_autoptr (SortieChronicle) chronicle = read_chronicle (path, NULL);

      reading = g_new (Reading, 1);
      *reading = (Reading){ g_strdup (g_file_info_get_etag (info)),
                            chronicle != NULL ? sortie_digest_new (chronicle, path) : NULL };
      g_hash_table_replace (readings, g_strdup (path), reading);
    }

  return reading->digest;
}

static void
read_digests (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  int *n_unread = task_data;
  GError *error = NULL;
  g_autoptr (GPtrArray) files = sortie_saves_list (&error);

  if (files == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  GPtrArray *digests = g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_digest_unref);

  G_LOCK (readings);

  if (readings == NULL)
    readings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_reading);

  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autofree char *path = sortie_saves_get_path (g_file_info_get_name (files->pdata[i]));
      SortieDigest *digest = look_up_digest (path);

      if (digest != NULL)
        g_ptr_array_add (digests, sortie_digest_ref (digest));
      else
        ++*n_unread;
    }

  G_UNLOCK (readings);
  g_task_return_pointer (task, digests, (GDestroyNotify)g_ptr_array_unref);
}

void
sortie_digests_read_async (gpointer source,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, user_data);

  g_task_set_task_data (task, g_new0 (int, 1), g_free);
  g_task_run_in_thread (task, read_digests);
}

GPtrArray *
sortie_digests_read_finish (GAsyncResult *result, int *n_unread, GError **error)
{
  *n_unread = *(int *)g_task_get_task_data (G_TASK (result));

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
read_one (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;

  G_LOCK (readings);

  SortieChronicle *chronicle = read_chronicle (path, &error);

  G_UNLOCK (readings);

  if (chronicle != NULL)
    g_task_return_pointer (task, chronicle, (GDestroyNotify)sortie_chronicle_unref);
  else
    g_task_return_error (task, error);
}

void
sortie_chronicle_read_async (gpointer source,
                             const char *path,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, user_data);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, read_one);
}

SortieChronicle *
sortie_chronicle_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
