#include "app/user-packs.h"

#include <glib/gstdio.h>

#include "app/save-chooser.h"

#define SUFFIX ".xml"

struct _SortieUserPacks
{
  GObject parent_instance;

  char *folder;
  GListStore *list;
};

G_DEFINE_FINAL_TYPE (SortieUserPacks, sortie_user_packs, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (SortieUserPacks *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static int
compare_packs (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const char *first = sortie_user_pack_get_path ((SortieUserPack *)a);
  const char *second = sortie_user_pack_get_path ((SortieUserPack *)b);

  /* So that pack-10 follows pack-9. */
  return strlen (first) != strlen (second) ? (int)strlen (first) - (int)strlen (second)
                                           : strcmp (first, second);
}

static SortieUserPack *load_pack (SortieUserPacks *self, const char *path);

/* The file that the pack has left holds somebody else's version, which joins the list. */
static void
pack_moved (SortieUserPacks *self, const char *old_path)
{
  g_list_store_sort (self->list, compare_packs, NULL);
  load_pack (self, old_path);
}

static SortieUserPack *
load_pack (SortieUserPacks *self, const char *path)
{
  g_autoptr (SortieUserPack) pack = sortie_user_pack_load (path);
  SortieAutosave *autosave = sortie_user_pack_get_autosave (pack);

  if (autosave != NULL)
    g_signal_connect_object (autosave, "moved", G_CALLBACK (pack_moved), self, G_CONNECT_SWAPPED);

  g_signal_connect_object (pack, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_list_store_insert_sorted (self->list, pack, compare_packs, NULL);

  return pack;
}

/* The list keeps it. NULL past the end. */
static SortieUserPack *
get_pack (SortieUserPacks *self, guint position)
{
  g_autoptr (SortieUserPack) pack = g_list_model_get_item (G_LIST_MODEL (self->list), position);

  return pack;
}

SortieUserPacks *
sortie_user_packs_new (const char *folder)
{
  SortieUserPacks *self = g_object_new (SORTIE_TYPE_USER_PACKS, NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  self->folder = g_strdup (folder);

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, SUFFIX) || g_str_has_suffix (name, SUFFIX SORTIE_PACK_OFF_SUFFIX))
        load_pack (self, path);
    }

  return self;
}

SortieUserPacks *
sortie_user_packs_get_default (void)
{
  static SortieUserPacks *packs;

  if (packs == NULL)
    {
      g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "sortie", "packs", NULL);

      packs = sortie_user_packs_new (folder);
    }

  return packs;
}

GListModel *
sortie_user_packs_get_list (SortieUserPacks *self)
{
  return G_LIST_MODEL (self->list);
}

static SortieUserPack *
add_draft (SortieUserPacks *self, SortieDraft *draft, GError **error)
{
  g_autofree char *path = sortie_user_pack_make_path (self->folder);
  g_autoptr (GBytes) xml = sortie_draft_serialize (draft);

  /* If this fails, saving says why. */
  g_mkdir_with_parents (self->folder, 0700);

  return sortie_disk_replace_document (path, &SORTIE_NO_FILE, xml, error) ? load_pack (self, path)
                                                                          : NULL;
}

SortieUserPack *
sortie_user_packs_create (SortieUserPacks *self,
                          const SortieRules *rules,
                          const char *name,
                          GError **error)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (rules);

  sortie_draft_set_name (draft, name);

  return add_draft (self, draft, error);
}

static gboolean
holds (SortieUserPack *pack, GBytes *xml)
{
  SortieDraft *draft = sortie_user_pack_get_draft (pack);
  g_autoptr (GBytes) own = draft != NULL ? sortie_draft_serialize (draft) : NULL;

  return own != NULL && g_bytes_equal (own, xml);
}

SortieUserPack *
sortie_user_packs_add_file (SortieUserPacks *self, const char *path, GError **error)
{
  g_autoptr (SortieDraft) draft = sortie_draft_load (path, error);
  g_autofree char *name = g_filename_display_basename (path);
  SortieUserPack *pack;

  if (draft == NULL)
    return NULL;

  if (g_str_has_suffix (name, SUFFIX) || g_str_has_suffix (name, "." SORTIE_PACK_SUFFIX))
    *strrchr (name, '.') = '\0';
  if (*sortie_draft_get_name (draft) == '\0')
    sortie_draft_set_name (draft, name);

  g_autoptr (GBytes) xml = sortie_draft_serialize (draft);

  for (guint i = 0; (pack = get_pack (self, i)) != NULL; i++)
    if (holds (pack, xml))
      return pack;

  return add_draft (self, draft, error);
}

gboolean
sortie_user_packs_delete (SortieUserPacks *self, SortieUserPack *pack, GError **error)
{
  guint position;

  if (!sortie_user_pack_erase (pack, error))
    return FALSE;
  if (!g_list_store_find (self->list, pack, &position))
    g_return_val_if_reached (FALSE);

  g_list_store_remove (self->list, position);

  return TRUE;
}

gboolean
sortie_user_packs_restore (SortieUserPacks *self, SortieUserPack *pack, GError **error)
{
  if (!sortie_user_pack_rewrite (pack, error))
    return FALSE;

  g_list_store_insert_sorted (self->list, pack, compare_packs, NULL);

  return TRUE;
}

SortieLibrary *
sortie_user_packs_load_library (SortieUserPacks *self,
                                const SortieRules *rules,
                                GPtrArray *left_out,
                                GError **error)
{
  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func ((GDestroyNotify)g_bytes_unref);
  SortieLibrary *library = NULL;
  SortieUserPack *pack;

  for (guint i = 0; (pack = get_pack (self, i)) != NULL; i++)
    {
      SortieDraft *draft = sortie_user_pack_get_draft (pack);

      if (!sortie_user_pack_is_on (pack)
          || (draft != NULL && sortie_draft_get_rules (draft) != rules))
        continue;

      if (draft != NULL && sortie_draft_get_faults (draft)->len == 0)
        {
          g_ptr_array_add (layers, sortie_draft_serialize (draft));

          SortieLibrary *with_pack = sortie_library_load_layers (rules, layers, NULL);

          if (with_pack != NULL)
            {
              g_clear_pointer (&library, sortie_library_free);
              library = with_pack;
              continue;
            }

          g_ptr_array_remove_index (layers, layers->len - 1);
        }

      if (left_out != NULL)
        g_ptr_array_add (left_out, pack);
    }

  return library != NULL ? library : sortie_library_load_game (rules, error);
}

static void
sortie_user_packs_finalize (GObject *object)
{
  SortieUserPacks *self = SORTIE_USER_PACKS (object);

  g_object_unref (self->list);
  g_free (self->folder);

  G_OBJECT_CLASS (sortie_user_packs_parent_class)->finalize (object);
}

static void
sortie_user_packs_class_init (SortieUserPacksClass *packs_class)
{
  G_OBJECT_CLASS (packs_class)->finalize = sortie_user_packs_finalize;

  changed_signal = g_signal_new ("changed", SORTIE_TYPE_USER_PACKS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sortie_user_packs_init (SortieUserPacks *self)
{
  self->list = g_list_store_new (SORTIE_TYPE_USER_PACK);
  g_signal_connect_object (self->list, "items-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
}
