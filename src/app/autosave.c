#include "app/autosave.h"

#include <glib/gi18n.h>

#define RETRY_MS 3000

/* One write. It belongs to its thread until it has come through its queue. */
typedef struct
{
  SortieAutosave *autosave;
  GAsyncQueue *done;
  SortieSnapshot *snapshot; /* this or the bytes */
  GBytes *bytes;
  char *path;
  SortieStamp stamp;
  GError *error;
  guint done_source;
} Write;

struct _SortieAutosave
{
  GObject parent_instance;

  const SortieSavable *savable;
  gpointer owner;
  char *path;
  SortieStamp stamp;

  GThreadPool *writer;
  Write *write;    /* under way */
  gboolean behind; /* the file lacks something that no write under way has */
  guint timer;
  char *error;

  /* From a move until the first write to the new file. */
  char *old_path;
  char *notice;
};

G_DEFINE_FINAL_TYPE (SortieAutosave, sortie_autosave, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;
static GList *all;

static void conclude_write (SortieAutosave *autosave);

static gboolean
written (gpointer autosave)
{
  conclude_write (autosave);

  return G_SOURCE_REMOVE;
}

static void
run_write (gpointer data, gpointer pool_data)
{
  Write *write = data;
  g_autoptr (GAsyncQueue) done = g_async_queue_ref (write->done);
  g_autofree char *folder = g_path_get_dirname (write->path);

  /* If this fails so does the write, which reports it. */
  g_mkdir_with_parents (folder, 0700);

  if (write->snapshot != NULL)
    sortie_snapshot_store (write->snapshot, write->path, &write->stamp, &write->error);
  else
    sortie_disk_replace_document (write->path, &write->stamp, write->bytes, &write->error);

  write->done_source = g_idle_add_full (G_PRIORITY_DEFAULT, written, write->autosave, NULL);
  g_async_queue_push (done, write);
}

static void
start_write (SortieAutosave *self)
{
  Write *write = g_new0 (Write, 1);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->behind = FALSE;
  self->write = write;

  if (self->savable->get_match != NULL)
    write->snapshot = sortie_snapshot_new (self->savable->get_match (self->owner));
  else
    write->bytes = self->savable->serialize (self->owner);

  write->autosave = self;
  write->path = g_strdup (self->path);
  write->stamp = self->stamp;
  write->done = g_async_queue_new ();

  /* Its thread stays, since starting one for each write would take longer than the rules do. */
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (run_write, NULL, 1, TRUE, NULL);

  g_thread_pool_push (self->writer, write, NULL);
}

/* Returns its error, or NULL. */
static GError *
join_write (SortieAutosave *self)
{
  g_autofree Write *write = g_steal_pointer (&self->write);

  g_async_queue_pop (write->done);
  g_async_queue_unref (write->done);
  g_source_remove (write->done_source);
  g_clear_pointer (&write->snapshot, sortie_snapshot_free);
  g_clear_pointer (&write->bytes, g_bytes_unref);
  g_free (write->path);
  self->stamp = write->stamp;

  return write->error;
}

static void
time_up (gpointer user_data)
{
  SortieAutosave *self = user_data;

  self->timer = 0;
  start_write (self);
}

static void
move_aside (SortieAutosave *self)
{
  gboolean was_ours = !sortie_stamp_equal (self->stamp, SORTIE_NO_FILE);
  g_autofree char *path = self->savable->make_path (self->owner);

  if (self->old_path == NULL)
    self->old_path = g_strdup (self->path);

  sortie_autosave_set_file (self, path, SORTIE_NO_FILE);

  if (was_ours)
    {
      const char *name = sortie_autosave_get_name (self);
      /* Translators: the name of a duplicate of the campaign, pack or squadron %s. */
      g_autofree char *copy = g_strdup_printf (_ ("%s (copy)"), name);

      self->notice = g_strdup_printf (
          /* Translators: Both are names of a campaign, a pack or a squadron. */
          _ ("Another window or program has changed “%1$s”. That version is left as it is, and "
             "yours is saved as “%2$s”."),
          name, copy);
      self->savable->set_name (self->owner, copy);
    }

  start_write (self);
}

static void
conclude_write (SortieAutosave *autosave)
{
  /* A handler may drop the owner's reference. */
  g_autoptr (SortieAutosave) self = g_object_ref (autosave);
  g_autoptr (GError) error = join_write (self);
  const char *message = error != NULL ? error->message : NULL;

  if (g_error_matches (error, SORTIE_FILE_ERROR, SORTIE_FILE_ERROR_CHANGED))
    {
      move_aside (self);
      return;
    }

  if (self->behind)
    start_write (self);
  else if (error != NULL)
    {
      self->behind = TRUE;
      self->timer = g_timeout_add_once (RETRY_MS, time_up, self);
    }

  if (g_strcmp0 (message, self->error) != 0)
    {
      g_free (self->error);
      self->error = g_strdup (message);
      g_signal_emit (self, changed_signal, 0);
    }

  if (error == NULL && self->old_path != NULL)
    {
      g_autofree char *old_path = g_steal_pointer (&self->old_path);
      g_autofree char *notice = g_steal_pointer (&self->notice);

      g_signal_emit (self, moved_signal, 0, old_path, notice);
    }
}

static gboolean
catch_up (gpointer user_data)
{
  SortieAutosave *self = user_data;

  self->timer = 0;
  conclude_write (self);

  return G_SOURCE_REMOVE;
}

/* An action that overtakes the write of the one before must wait for it, ahead of all painting and
 * input. So the file is never more than one action behind. While saving fails, nothing waits. */
void
sortie_autosave_request (SortieAutosave *autosave)
{
  autosave->behind = TRUE;

  if (autosave->write == NULL)
    start_write (autosave);
  else if (autosave->error == NULL && autosave->timer == 0)
    autosave->timer = g_idle_add_full (G_PRIORITY_HIGH, catch_up, autosave, NULL);
}

static void
finish_writes (SortieAutosave *self)
{
  while (self->write != NULL)
    conclude_write (self);
}

gboolean
sortie_autosave_flush (SortieAutosave *autosave)
{
  finish_writes (autosave);

  if (autosave->behind)
    start_write (autosave);

  finish_writes (autosave);

  return autosave->error == NULL;
}

GPtrArray *
sortie_autosave_flush_all (void)
{
  GPtrArray *failed = g_ptr_array_new ();

  for (GList *link = all; link != NULL; link = link->next)
    if (!sortie_autosave_flush (link->data))
      g_ptr_array_add (failed, link->data);

  return failed;
}

void
sortie_autosave_stop (SortieAutosave *autosave)
{
  g_autoptr (GError) error = autosave->write != NULL ? join_write (autosave) : NULL;

  autosave->behind = FALSE;
  g_clear_handle_id (&autosave->timer, g_source_remove);
  g_clear_pointer (&autosave->error, g_free);
}

void
sortie_autosave_set_file (SortieAutosave *autosave, const char *path, SortieStamp stamp)
{
  g_autofree char *old_path = autosave->path;

  autosave->path = g_strdup (path);
  autosave->stamp = stamp;
}

const char *
sortie_autosave_get_path (SortieAutosave *autosave)
{
  return autosave->path;
}

SortieStamp
sortie_autosave_get_stamp (SortieAutosave *autosave)
{
  return autosave->stamp;
}

const char *
sortie_autosave_get_error (SortieAutosave *autosave)
{
  return autosave->error;
}

const char *
sortie_autosave_get_name (SortieAutosave *autosave)
{
  return autosave->savable->get_name (autosave->owner);
}

const char *
sortie_autosave_get_suffix (SortieAutosave *autosave)
{
  return autosave->savable->suffix;
}

GBytes *
sortie_autosave_serialize (SortieAutosave *autosave)
{
  const SortieSavable *savable = autosave->savable;

  return savable->get_match != NULL ? sortie_save_serialize (savable->get_match (autosave->owner))
                                    : savable->serialize (autosave->owner);
}

static void
sortie_autosave_finalize (GObject *object)
{
  SortieAutosave *self = SORTIE_AUTOSAVE (object);

  sortie_autosave_stop (self);
  if (self->writer != NULL)
    g_thread_pool_free (self->writer, FALSE, TRUE);
  all = g_list_remove (all, self);
  g_free (self->path);
  g_free (self->old_path);
  g_free (self->notice);

  G_OBJECT_CLASS (sortie_autosave_parent_class)->finalize (object);
}

static void
sortie_autosave_class_init (SortieAutosaveClass *autosave_class)
{
  G_OBJECT_CLASS (autosave_class)->finalize = sortie_autosave_finalize;

  changed_signal = g_signal_new ("changed", SORTIE_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", SORTIE_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
sortie_autosave_init (SortieAutosave *self)
{
  all = g_list_prepend (all, self);
}

SortieAutosave *
sortie_autosave_new (const SortieSavable *savable,
                     gpointer owner,
                     const char *path,
                     SortieStamp stamp)
{
  SortieAutosave *self = g_object_new (SORTIE_TYPE_AUTOSAVE, NULL);

  self->savable = savable;
  self->owner = owner;
  sortie_autosave_set_file (self, path, stamp);

  return self;
}
