#include "app/user-pack.h"

#include "app/save-chooser.h"

#define PREFIX "pack-"

struct _SortieUserPack
{
  GObject parent_instance;

  char *path;
  char *file_name;
  gboolean on;
  SortieDraft *draft;
  GError *error;            /* if there is no draft */
  SortieAutosave *autosave; /* if there is one */
  GBytes *erased;
  gboolean erased_unsaved; /* those bytes are the draft's, and not the file's */
};

G_DEFINE_FINAL_TYPE (SortieUserPack, sortie_user_pack, G_TYPE_OBJECT)

static guint changed_signal;

static GFile *
get_file (SortieUserPack *self, gboolean on)
{
  g_autofree char *path = g_strconcat (self->path, on ? "" : SORTIE_PACK_OFF_SUFFIX, NULL);

  return g_file_new_for_path (path);
}

char *
sortie_user_pack_make_path (const char *folder)
{
  /* Never used twice, since a deleted pack can come back. */
  static guint64 last_number;
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    if (g_str_has_prefix (name, PREFIX))
      last_number = MAX (last_number, g_ascii_strtoull (name + strlen (PREFIX), NULL, 10));

  g_autofree char *name = g_strdup_printf (PREFIX "%" G_GUINT64_FORMAT ".xml", ++last_number);

  return g_build_filename (folder, name, NULL);
}

static const char *
get_name (gpointer pack)
{
  return sortie_user_pack_get_name (pack);
}

static void
set_name (gpointer pack, const char *name)
{
  sortie_draft_set_name (SORTIE_USER_PACK (pack)->draft, name);
}

static char *
make_path (gpointer pack)
{
  SortieUserPack *self = pack;
  g_autofree char *folder = g_path_get_dirname (self->path);

  g_free (self->path);
  self->path = sortie_user_pack_make_path (folder);

  g_autoptr (GFile) file = get_file (self, self->on);

  return g_file_get_path (file);
}

static GBytes *
serialize (gpointer pack)
{
  return sortie_draft_serialize (SORTIE_USER_PACK (pack)->draft);
}

static const SortieSavable savable = {
  .suffix = SORTIE_PACK_SUFFIX,
  .get_name = get_name,
  .set_name = set_name,
  .make_path = make_path,
  .serialize = serialize,
};

static void
emit_changed (SortieUserPack *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
draft_changed (SortieUserPack *self)
{
  sortie_autosave_request (self->autosave);
  emit_changed (self);
}

gboolean
sortie_user_pack_flush (SortieUserPack *self)
{
  return self->autosave == NULL || sortie_autosave_flush (self->autosave);
}

SortieAutosave *
sortie_user_pack_get_autosave (SortieUserPack *self)
{
  return self->autosave;
}

SortieUserPack *
sortie_user_pack_load (const char *path)
{
  SortieUserPack *self = g_object_new (SORTIE_TYPE_USER_PACK, NULL);
  SortieStamp stamp = sortie_stamp_of_file (path);

  self->on = !g_str_has_suffix (path, SORTIE_PACK_OFF_SUFFIX);
  self->path = g_strndup (path, strlen (path) - (self->on ? 0 : strlen (SORTIE_PACK_OFF_SUFFIX)));
  self->file_name = g_filename_display_basename (self->path);
  self->draft = sortie_draft_load (path, &self->error);

  if (self->draft != NULL)
    {
      self->autosave = sortie_autosave_new (&savable, self, path, stamp);
      g_signal_connect_object (self->autosave, "changed", G_CALLBACK (emit_changed), self,
                               G_CONNECT_SWAPPED);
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
  return self->error != NULL ? self->error->message : sortie_autosave_get_error (self->autosave);
}

gboolean
sortie_user_pack_is_on (SortieUserPack *self)
{
  return self->on;
}

gboolean
sortie_user_pack_switch (SortieUserPack *self, gboolean on, GError **error)
{
  if (on == self->on)
    return TRUE;

  sortie_user_pack_flush (self);

  g_autoptr (GFile) from = get_file (self, self->on);
  g_autoptr (GFile) to = get_file (self, on);

  if (!g_file_move (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
    return FALSE;

  if (self->autosave != NULL)
    sortie_autosave_set_file (self->autosave, g_file_peek_path (to),
                              sortie_autosave_get_stamp (self->autosave));

  self->on = on;
  emit_changed (self);

  return TRUE;
}

gboolean
sortie_user_pack_erase (SortieUserPack *self, GError **error)
{
  self->erased_unsaved = !sortie_user_pack_flush (self);

  g_autoptr (GFile) file = get_file (self, self->on);

  g_clear_pointer (&self->erased, g_bytes_unref);
  self->erased =
      self->erased_unsaved ? serialize (self) : g_file_load_bytes (file, NULL, NULL, error);
  if (self->erased == NULL || !g_file_delete (file, NULL, error))
    return FALSE;

  if (self->autosave != NULL)
    sortie_autosave_stop (self->autosave);

  return TRUE;
}

gboolean
sortie_user_pack_rewrite (SortieUserPack *self, GError **error)
{
  g_autoptr (GFile) file = get_file (self, self->on);
  SortieStamp stamp = SORTIE_NO_FILE;

  if (!sortie_disk_replace (g_file_peek_path (file), &stamp, self->erased, error))
    return FALSE;

  if (self->erased_unsaved)
    sortie_autosave_set_file (self->autosave, g_file_peek_path (file), stamp);

  return TRUE;
}

static void
sortie_user_pack_finalize (GObject *object)
{
  SortieUserPack *self = SORTIE_USER_PACK (object);

  if (self->autosave != NULL)
    sortie_autosave_stop (self->autosave);
  g_clear_object (&self->autosave);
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
