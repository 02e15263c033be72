#include "app/shelf.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "app/save-chooser.h"

/* Of SortieShelved whose edits may not be on disk yet. */
static GList *edited;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "sortie", "squadrons", NULL);
}

static char *
make_free_path (void)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *id = g_uuid_string_random ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, ".xml", NULL);
}

static const char *
get_name (gpointer shelved)
{
  return ((SortieShelved *)shelved)->lineup.name;
}

static void
set_name (gpointer shelved, const char *name)
{
  ((SortieShelved *)shelved)->lineup.name = g_intern_string (name);
}

static char *
make_path (gpointer owner)
{
  SortieShelved *shelved = owner;

  g_free (shelved->path);
  shelved->path = make_free_path ();

  return g_strdup (shelved->path);
}

static GBytes *
serialize (gpointer shelved)
{
  return sortie_lineup_serialize (&((SortieShelved *)shelved)->lineup);
}

static const SortieSavable savable = {
  .suffix = SORTIE_SQUADRON_SUFFIX,
  .get_name = get_name,
  .set_name = set_name,
  .make_path = make_path,
  .serialize = serialize,
};

static void
clear_shelved (gpointer data)
{
  SortieShelved *shelved = data;

  if (shelved->autosave != NULL)
    sortie_autosave_stop (shelved->autosave);
  g_clear_object (&shelved->autosave);
  g_free (shelved->path);
  g_clear_error (&shelved->error);
}

static void
release_shelved (gpointer shelved)
{
  g_rc_box_release_full (shelved, clear_shelved);
}

static SortieShelved *
read_shelved (const char *path)
{
  SortieShelved *shelved = g_rc_box_new0 (SortieShelved);
  SortieStamp stamp = sortie_stamp_of_file (path);

  shelved->path = g_strdup (path);
  if (sortie_lineup_read (&shelved->lineup, path, &shelved->error))
    shelved->autosave = sortie_autosave_new (&savable, shelved, path, stamp);

  return shelved;
}

void
sortie_shelved_edit (SortieShelved *shelved, const SortieLineup *lineup)
{
  shelved->lineup = *lineup;
  if (g_list_find (edited, shelved) == NULL)
    edited = g_list_prepend (edited, g_rc_box_acquire (shelved));

  sortie_autosave_request (shelved->autosave);
}

GBytes *
sortie_shelved_delete (SortieShelved *shelved, GError **error)
{
  gboolean is_saved = shelved->autosave == NULL || sortie_autosave_flush (shelved->autosave);
  g_autoptr (GFile) file = g_file_new_for_path (shelved->path);
  g_autoptr (GBytes) xml =
      is_saved ? g_file_load_bytes (file, NULL, NULL, error) : serialize (shelved);

  if (xml == NULL || !g_file_delete (file, NULL, error))
    return NULL;

  if (shelved->autosave != NULL)
    sortie_autosave_stop (shelved->autosave);

  return g_steal_pointer (&xml);
}

/* Those of the edited squadrons that still cannot be saved. */
static GPtrArray *
list_unsaved (void)
{
  GPtrArray *unsaved = g_ptr_array_new_with_free_func (release_shelved);
  g_autoptr (GList) tried = g_steal_pointer (&edited);

  for (GList *link = tried; link != NULL; link = link->next)
    if (sortie_autosave_flush (((SortieShelved *)link->data)->autosave))
      {
        release_shelved (link->data);
      }
    else
      {
        edited = g_list_prepend (edited, link->data);
        g_ptr_array_add (unsaved, g_rc_box_acquire (link->data));
      }

  return unsaved;
}

static gboolean
has_path (gconstpointer shelved, gconstpointer path)
{
  return g_str_equal (((const SortieShelved *)shelved)->path, path);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const SortieShelved *first = *(SortieShelved *const *)a;
  const SortieShelved *second = *(SortieShelved *const *)b;

  if (first->error != NULL || second->error != NULL)
    return (first->error != NULL) - (second->error != NULL);

  return g_utf8_collate (first->lineup.name, second->lineup.name);
}

GPtrArray *
sortie_shelf_list (void)
{
  GPtrArray *shelf = list_unsaved ();
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, ".xml")
          && !g_ptr_array_find_with_equal_func (shelf, path, has_path, NULL))
        g_ptr_array_add (shelf, read_shelved (path));
    }

  g_ptr_array_sort (shelf, compare_names);

  return shelf;
}

static gboolean
has_name (gconstpointer item, gconstpointer name)
{
  const SortieShelved *shelved = item;

  return shelved->error == NULL && g_str_equal (shelved->lineup.name, name);
}

char *
sortie_shelf_add (const SortieLineup *lineup, GError **error)
{
  g_autoptr (GPtrArray) shelf = sortie_shelf_list ();
  g_autofree char *folder = get_folder ();
  g_autofree char *path = make_free_path ();
  SortieLineup added = *lineup;

  for (int i = 2; g_ptr_array_find_with_equal_func (shelf, added.name, has_name, NULL); i++)
    {
      /* Translators: the name of a squadron, and a number that tells it from its namesakes. */
      g_autofree char *name = g_strdup_printf (C_ ("squadron", "%1$s (%2$d)"), lineup->name, i);

      added.name = g_intern_string (name);
    }

  /* If this fails, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);

  return sortie_lineup_write (&added, path, error) ? g_steal_pointer (&path) : NULL;
}

static GBytes *
load_bytes (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static gboolean
is_copy_of (gconstpointer item, gconstpointer path)
{
  g_autoptr (GBytes) kept = load_bytes (((const SortieShelved *)item)->path);
  g_autoptr (GBytes) given = load_bytes (path);

  return kept != NULL && given != NULL && g_bytes_equal (kept, given);
}

char *
sortie_shelf_add_file (const char *path, GError **error)
{
  g_autoptr (GPtrArray) shelf = sortie_shelf_list ();
  SortieLineup lineup;
  guint index;

  if (!sortie_lineup_read (&lineup, path, error))
    return NULL;

  if (g_ptr_array_find_with_equal_func (shelf, path, is_copy_of, &index))
    return g_strdup (((const SortieShelved *)shelf->pdata[index])->path);

  return sortie_shelf_add (&lineup, error);
}
