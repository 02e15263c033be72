#include "app/saves.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "files/save.h"
#include "report/report.h"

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

gboolean
sortie_saves_contain (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *kept = sortie_saves_get_path (name);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  return g_str_equal (absolute, kept);
}

static guint64
get_microseconds (GFileInfo *info)
{
  return g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) * G_USEC_PER_SEC
         + g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  guint64 first = get_microseconds (*(GFileInfo *const *)a);
  guint64 second = get_microseconds (*(GFileInfo *const *)b);

  return (first < second) - (first > second);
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

char *
sortie_saves_add (const SortieMatch *match, GError **error)
{
  g_autofree char *folder = get_data_path ("saves");
  g_autofree char *path = sortie_saves_make_path (sortie_match_get_game (match)->scenario->term.id);

  /* If this fails so does the write, which reports it. */
  g_mkdir_with_parents (folder, 0700);

  return sortie_save_create (match, path, error) ? g_steal_pointer (&path) : NULL;
}

const char *
sortie_match_get_title (const SortieMatch *match)
{
  const char *name = sortie_match_get_history (match)->name;

  return name != NULL
             ? name
             : sortie_report_name (sortie_ref_card (sortie_match_get_game (match)->scenario));
}

const char *
sortie_saves_get_restart_notice (void)
{
  return _ ("The last answers no longer fit the rules, so they are asked again.");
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
