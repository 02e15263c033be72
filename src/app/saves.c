#include "app/saves.h"

#include <glib/gstdio.h>

#define SUFFIX ".xml"

static char *
get_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "sortie", name, NULL);
}

char *
sortie_saves_get_path (const char *name)
{
  g_autofree char *folder = get_data_path ("saves");

  return g_build_filename (folder, name, NULL);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  g_autoptr (GDateTime) first = g_file_info_get_modification_date_time (*(GFileInfo *const *)a);
  g_autoptr (GDateTime) second = g_file_info_get_modification_date_time (*(GFileInfo *const *)b);

  return g_date_time_compare (second, first);
}

GPtrArray *
sortie_saves_list (GError **error)
{
  g_autofree char *path = get_data_path ("saves");
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  GPtrArray *saves = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info;

  if (!g_file_query_exists (folder, NULL))
    return saves;

  g_autoptr (GFileEnumerator) files = g_file_enumerate_children (
      folder, "standard::name,standard::display-name,time::*", G_FILE_QUERY_INFO_NONE, NULL, error);

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, NULL, error)
         && info != NULL)
    if (g_str_has_suffix (g_file_info_get_name (info), SUFFIX))
      g_ptr_array_add (saves, g_object_ref (info));

  g_ptr_array_sort (saves, compare_newest_first);

  return saves;
}

char *
sortie_saves_make_path (const char *scenario_id)
{
  for (int number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s-%d" SUFFIX, scenario_id, number);
      g_autofree char *path = sortie_saves_get_path (name);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

/* A failure here costs only a click on the start page, so it is not reported. */
void
sortie_saves_set_open (const char *path)
{
  g_autofree char *folder = get_data_path (NULL);
  g_autofree char *note = get_data_path ("open-save");

  if (path == NULL)
    g_unlink (note);
  else if (g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents (note, path, -1, NULL);
}

char *
sortie_saves_get_open (void)
{
  g_autofree char *note = get_data_path ("open-save");
  char *path = NULL;

  g_file_get_contents (note, &path, NULL, NULL);

  return path;
}
