#include "app/squadron/shelf.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "sortie", "squadrons", NULL);
}

static void
free_shelved (gpointer data)
{
  SortieShelved *shelved = data;

  g_free (shelved->path);
  g_clear_error (&shelved->error);
  g_free (shelved);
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
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  GPtrArray *shelf = g_ptr_array_new_with_free_func (free_shelved);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    if (g_str_has_suffix (name, ".xml"))
      {
        SortieShelved *shelved = g_new0 (SortieShelved, 1);

        shelved->path = g_build_filename (folder, name, NULL);
        sortie_lineup_read (&shelved->lineup, shelved->path, &shelved->error);
        g_ptr_array_add (shelf, shelved);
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
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, id, ".xml", NULL);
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
