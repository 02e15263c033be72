#include "app/library/save-tasks.h"

#include <glib/gi18n.h>

#include "app/post.h"
#include "app/saves.h"
#include "core/replay.h"
#include "files/backups.h"

struct _SortieDeletedSave
{
  char *path;
  GBytes *contents;
  GFileInfo *played;
};

static GFileInfo *
get_last_played (GFile *file, GError **error)
{
  return g_file_query_info (file,
                            G_FILE_ATTRIBUTE_TIME_MODIFIED "," G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC,
                            G_FILE_QUERY_INFO_NONE, NULL, error);
}

static gboolean
set_last_played (const char *path, GFileInfo *played, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_set_attributes_from_info (file, played, G_FILE_QUERY_INFO_NONE, NULL, error);
}

gboolean
sortie_save_rename (const char *path, const char *name, gboolean *restarted, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  SortieStamp stamp = sortie_stamp_of_file (path);
  g_autoptr (SortieMatch) match = sortie_save_read (path, restarted, error);
  g_autoptr (GFileInfo) played = match != NULL ? get_last_played (file, error) : NULL;

  if (played == NULL)
    return FALSE;

  sortie_match_set_name (match, sortie_tidy_name (name));

  return sortie_save_store (match, path, &stamp, error) && set_last_played (path, played, error);
}

static char *
add_offspring (SortieMatch *match, const char *name, GError **error)
{
  SortieSeating seating = sortie_match_get_history (match)->seating;

  seating.game_id = NULL;
  sortie_match_set_seating (match, &seating);
  sortie_match_set_name (match, sortie_tidy_name (name));

  return sortie_saves_add (match, error);
}

char *
sortie_save_duplicate (const char *path, gboolean *restarted, GError **error)
{
  g_autoptr (SortieMatch) match = sortie_save_read (path, restarted, error);

  if (match == NULL)
    return NULL;

  /* Translators: the name of a duplicate of the campaign %s. */
  g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), sortie_match_get_title (match));

  return add_offspring (match, name, error);
}

char *
sortie_save_branch (const SortieMatch *match,
                    const SortieEpisode *episode,
                    guint64 seed,
                    GError **error)
{
  g_autoptr (SortieMatch) branch = sortie_match_branch (match, episode->chapter, seed);
  const char *title = sortie_match_get_title (match);
  g_autofree char *name = NULL;

  if (episode->is_day)
    /* Translators: the name of a branch of the campaign %1$s. */
    name = g_strdup_printf (_ ("%1$s (from day %2$d)"), title, episode->day);
  else
    /* Translators: the name of a branch of the campaign %1$s. */
    name = g_strdup_printf (_ ("%1$s (from day %2$d, mission %3$d)"), title, episode->day,
                            episode->heading->subject.number);

  return add_offspring (branch, name, error);
}

gboolean
sortie_save_export (const char *path, const char *destination, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, error);

  return contents != NULL && sortie_disk_replace (destination, NULL, contents, error);
}

char *
sortie_save_import (const char *path, gboolean *restarted, GError **error)
{
  SortieOpening opening;
  g_autoptr (SortieMatch) match = sortie_post_open (path, &opening, error);

  *restarted = opening.restarted;

  /* A game that is played by file has gone to the library already. */
  if (match == NULL || opening.arrival != SORTIE_ARRIVAL_NONE || sortie_saves_contain (path))
    return opening.path;

  g_free (opening.path);

  return sortie_saves_add (match, error);
}

SortieDeletedSave *
sortie_save_delete (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (SortieDeletedSave) deleted = g_new0 (SortieDeletedSave, 1);

  deleted->path = g_strdup (path);
  deleted->played = get_last_played (file, error);
  if (deleted->played != NULL)
    deleted->contents = g_file_load_bytes (file, NULL, NULL, error);

  return deleted->contents != NULL && g_file_trash (file, NULL, error) ? g_steal_pointer (&deleted)
                                                                       : NULL;
}

gboolean
sortie_deleted_save_restore (const SortieDeletedSave *deleted, GError **error)
{
  g_autofree char *path = g_file_test (deleted->path, G_FILE_TEST_EXISTS)
                              ? sortie_saves_make_path ("restored")
                              : g_strdup (deleted->path);

  return sortie_disk_replace (path, &SORTIE_NO_FILE, deleted->contents, error)
         && set_last_played (path, deleted->played, error);
}

void
sortie_deleted_save_free (SortieDeletedSave *deleted)
{
  g_autofree char *backups = sortie_backups_get_folder (deleted->path);
  g_autoptr (GFile) folder = g_file_new_for_path (backups);

  /* If this fails, the next campaign of that file name clears them away. */
  if (!g_file_test (deleted->path, G_FILE_TEST_EXISTS))
    g_file_trash (folder, NULL, NULL);

  g_free (deleted->path);
  g_clear_pointer (&deleted->contents, g_bytes_unref);
  g_clear_object (&deleted->played);
  g_free (deleted);
}
