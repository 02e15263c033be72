#include "app/editor/user-pack.h"

#define SAVE_DELAY_MS 300
#define RETRY_DELAY_MS 3000

struct _SortieUserPack
{
  GObject parent_instance;

  char *path;
  char *file_name;
  gboolean on;
  SortieDraft *draft;
  GError *error;
  guint pending_save;
  GBytes *erased;
};

G_DEFINE_FINAL_TYPE (SortieUserPack, sortie_user_pack, G_TYPE_OBJECT)

static guint changed_signal;

static GFile *
get_file (SortieUserPack *self, gboolean on)
{
  g_autofree char *path = g_strconcat (self->path, on ? "" : SORTIE_PACK_OFF_SUFFIX, NULL);

  return g_file_new_for_path (path);
}

static void
save (gpointer user_data)
{
  SortieUserPack *self = user_data;
  g_autoptr (GFile) file = get_file (self, self->on);
  g_autoptr (GError) earlier = g_steal_pointer (&self->error);

  self->pending_save = sortie_draft_save (self->draft, g_file_peek_path (file), &self->error)
                           ? 0
                           : g_timeout_add_once (RETRY_DELAY_MS, save, self);

  if ((earlier != NULL) != (self->error != NULL))
    g_signal_emit (self, changed_signal, 0);
}

static void
draft_changed (SortieUserPack *self)
{
  if (self->pending_save == 0)
    self->pending_save = g_timeout_add_once (SAVE_DELAY_MS, save, self);

  g_signal_emit (self, changed_signal, 0);
}

void
sortie_user_pack_flush (SortieUserPack *self)
{
  if (self->pending_save == 0)
    return;

  g_source_remove (self->pending_save);
  save (self);
}

SortieUserPack *
sortie_user_pack_load (const char *path)
{
  SortieUserPack *self = g_object_new (SORTIE_TYPE_USER_PACK, NULL);

  self->on = !g_str_has_suffix (path, SORTIE_PACK_OFF_SUFFIX);
  self->path = g_strndup (path, strlen (path) - (self->on ? 0 : strlen (SORTIE_PACK_OFF_SUFFIX)));
  self->file_name = g_filename_display_basename (self->path);
  self->draft = sortie_draft_load (path, &self->error);

  if (self->draft != NULL)
    {
      g_signal_connect_object (self->draft, "changed", G_CALLBACK (draft_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->draft, "notify::name", G_CALLBACK (draft_changed), self,
                               G_CONNECT_SWAPPED);
    }

  return self;
}

const char *
sortie_user_pack_get_path (SortieUserPack *self)
{
  return self->path;
}

const char *
sortie_user_pack_get_name (SortieUserPack *self)
{
  const char *name = self->draft != NULL ? sortie_draft_get_name (self->draft) : "";

  return *name != '\0' ? name : self->file_name;
}

SortieDraft *
sortie_user_pack_get_draft (SortieUserPack *self)
{
  return self->draft;
}

const char *
sortie_user_pack_get_error (SortieUserPack *self)
{
  return self->error != NULL ? self->error->message : NULL;
}

gboolean
sortie_user_pack_is_on (SortieUserPack *self)
{
  return self->on;
}

gboolean
sortie_user_pack_switch (SortieUserPack *self, gboolean on, GError **error)
{
  g_autoptr (GFile) from = get_file (self, self->on);
  g_autoptr (GFile) to = get_file (self, on);

  if (on == self->on)
    return TRUE;
  if (!g_file_move (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
    return FALSE;

  self->on = on;
  g_signal_emit (self, changed_signal, 0);

  return TRUE;
}

gboolean
sortie_user_pack_erase (SortieUserPack *self, GError **error)
{
  g_autoptr (GFile) file = get_file (self, self->on);

  g_clear_pointer (&self->erased, g_bytes_unref);
  self->erased = self->pending_save != 0 ? sortie_draft_serialize (self->draft)
                                         : g_file_load_bytes (file, NULL, NULL, error);
  if (self->erased == NULL || !g_file_delete (file, NULL, error))
    return FALSE;

  g_clear_handle_id (&self->pending_save, g_source_remove);

  return TRUE;
}

gboolean
sortie_user_pack_rewrite (SortieUserPack *self, GError **error)
{
  g_autoptr (GFile) file = get_file (self, self->on);

  return g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (self->erased, NULL),
                              (gssize)g_bytes_get_size (self->erased), error);
}

static void
sortie_user_pack_finalize (GObject *object)
{
  SortieUserPack *self = SORTIE_USER_PACK (object);

  g_clear_handle_id (&self->pending_save, g_source_remove);
  g_clear_pointer (&self->erased, g_bytes_unref);
  g_clear_object (&self->draft);
  g_clear_error (&self->error);
  g_free (self->file_name);
  g_free (self->path);

  G_OBJECT_CLASS (sortie_user_pack_parent_class)->finalize (object);
}

static void
sortie_user_pack_class_init (SortieUserPackClass *pack_class)
{
  G_OBJECT_CLASS (pack_class)->finalize = sortie_user_pack_finalize;

  changed_signal = g_signal_new ("changed", SORTIE_TYPE_USER_PACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sortie_user_pack_init (SortieUserPack *self)
{
}
