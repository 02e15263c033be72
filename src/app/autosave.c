#include "app/autosave.h"

#include "files/save.h"

#define RETRY_SECONDS 3

struct _SortieAutosave
{
  GObject parent_instance;

  char *path;
  const SortieMatch *match;
  gboolean writing;
  gboolean behind; /* the match has changed since the last write began */
  char *error;
  guint retry_source;
};

G_DEFINE_FINAL_TYPE (SortieAutosave, sortie_autosave, G_TYPE_OBJECT)

static guint changed_signal;

static void write_match (SortieAutosave *self);

static void
retry (gpointer user_data)
{
  SortieAutosave *self = user_data;

  self->retry_source = 0;
  write_match (self);
}

static void
written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SortieAutosave) self = user_data;
  g_autoptr (GError) error = NULL;
  const char *message = sortie_save_write_finish (result, &error) ? NULL : error->message;

  self->writing = FALSE;

  if (self->match == NULL)
    return;

  if (self->behind)
    write_match (self);
  else if (message != NULL)
    self->retry_source = g_timeout_add_once (RETRY_SECONDS * 1000, retry, self);

  if (g_strcmp0 (message, self->error) != 0)
    {
      g_free (self->error);
      self->error = g_strdup (message);
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
write_match (SortieAutosave *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->behind = self->writing;

  if (self->writing)
    return;

  /* If this fails so does the write, which reports it. */
  g_mkdir_with_parents (folder, 0700);
  self->writing = TRUE;
  sortie_save_write_async (self->match, self->path, written, g_object_ref (self));
}

void
sortie_autosave_request (SortieAutosave *autosave, const SortieMatch *match)
{
  autosave->match = match;
  write_match (autosave);
}

gboolean
sortie_autosave_flush (SortieAutosave *autosave)
{
  if (autosave->retry_source != 0)
    write_match (autosave);

  while (autosave->writing)
    g_main_context_iteration (NULL, TRUE);

  return autosave->error == NULL;
}

void
sortie_autosave_stop (SortieAutosave *autosave)
{
  autosave->match = NULL;
  g_clear_handle_id (&autosave->retry_source, g_source_remove);
}

const char *
sortie_autosave_get_error (SortieAutosave *autosave)
{
  return autosave->error;
}

static void
sortie_autosave_finalize (GObject *object)
{
  SortieAutosave *self = SORTIE_AUTOSAVE (object);

  sortie_autosave_stop (self);
  g_free (self->path);
  g_free (self->error);

  G_OBJECT_CLASS (sortie_autosave_parent_class)->finalize (object);
}

static void
sortie_autosave_class_init (SortieAutosaveClass *autosave_class)
{
  G_OBJECT_CLASS (autosave_class)->finalize = sortie_autosave_finalize;

  changed_signal = g_signal_new ("changed", SORTIE_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sortie_autosave_init (SortieAutosave *self)
{
}

SortieAutosave *
sortie_autosave_new (const char *path)
{
  SortieAutosave *self = g_object_new (SORTIE_TYPE_AUTOSAVE, NULL);

  self->path = g_strdup (path);

  return self;
}
