#include "files/backups.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/replay.h"
#include "files/games.h"
#include "files/save.h"
#include "leader/events.h"

#define MAX_BYTES ((gsize)SORTIE_MAX_BACKUP_MEGABYTES * 1000 * 1000)

/* The number of the chapter, and a hash of the play that led to it. So a name alone tells whether a
 * backup belongs to the campaign as it is now, after an undo, a renaming or a new start. */
#define NAME_FORMAT "%04u-%08x.xml"
#define NAME_PATTERN "^[0-9]{4}-[0-9a-f]{8}\\.xml$"

char *
sortie_backups_get_folder (const char *path)
{
  return g_strconcat (path, ".backups", NULL);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *)b, *(const char *const *)a);
}

static GPtrArray *
list_names (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GRegex) pattern = g_regex_new (NAME_PATTERN, G_REGEX_RAW, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    if (g_regex_match (pattern, name, 0, NULL))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_newest_first);

  return names;
}

/* The set-up and each day; in Mustangs each fight too. */
static gboolean
deserves_backup (const SortieGame *game, const SortieHistory *history, guint index)
{
  const GArray *log = ((const SortieChapter *)history->chapters->pdata[index])->log;

  if (index == 0 || !sortie_is_leader_game (game->rules))
    return TRUE;

  for (guint i = 0; i < log->len; i++)
    if (g_array_index (log, SortieEvent, i).kind.term
        == &sortie_events.terms[SORTIE_EVENT_DAY_BEGAN])
      return TRUE;

  return FALSE;
}

static guint
mix (guint hash, const char *text)
{
  return hash * 16777619 ^ g_str_hash (text != NULL ? text : "");
}

/* For each chapter, the name of its backup or NULL. */
static GPtrArray *
name_backups (const SortieGame *game, const SortieHistory *history)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *terms =
      g_strdup_printf ("%s/%s %s %" G_GUINT64_FORMAT, game->rules->id, game->scenario->term.id,
                       game->length.term->id, history->seed);
  guint hash = mix (mix (g_str_hash (terms), history->name), history->seating.game_id);

  for (guint i = 0; i < history->chapters->len; i++)
    {
      const GArray *journal = ((const SortieChapter *)history->chapters->pdata[i])->journal;

      g_ptr_array_add (names, deserves_backup (game, history, i)
                                  ? g_strdup_printf (NAME_FORMAT, i, hash)
                                  : NULL);

      for (guint j = 0; j < journal->len; j++)
        hash = mix (hash, g_array_index (journal, SortieEntry, j).value);
    }

  return names;
}

/* Returns its size, or 0 if it cannot be written. */
static gsize
provide_backup (const char *path, const SortieGame *game, const SortieHistory *history, guint index)
{
  GStatBuf status;

  if (g_stat (path, &status) == 0 && status.st_size > 0)
    return status.st_size;

  g_autoptr (SortieMatch) morning = sortie_history_branch (game, history, index, history->seed);
  g_autoptr (GBytes) xml = sortie_save_serialize (morning);

  return sortie_disk_replace (path, NULL, xml, NULL) ? g_bytes_get_size (xml) : 0;
}

void
sortie_backups_update (const char *path, const SortieGame *game, const SortieHistory *history)
{
  g_autofree char *folder = sortie_backups_get_folder (path);
  g_autoptr (GPtrArray) names = name_backups (game, history);
  g_autoptr (GHashTable) kept = g_hash_table_new (g_str_hash, g_str_equal);
  gsize total = 0;
  gsize size = 0;

  g_mkdir (folder, 0777);

  /* A save grows with play, so the last size is the most that the next can have. */
  for (guint i = names->len; i-- > 0 && total + size <= MAX_BYTES;)
    if (names->pdata[i] != NULL)
      {
        g_autofree char *file = g_build_filename (folder, names->pdata[i], NULL);

        size = provide_backup (file, game, history, i);
        if (size == 0)
          return;

        total += size;
        g_hash_table_add (kept, names->pdata[i]);
      }

  g_autoptr (GPtrArray) found = list_names (folder);

  for (guint i = 0; i < found->len; i++)
    if (!g_hash_table_contains (kept, found->pdata[i]))
      {
        g_autofree char *file = g_build_filename (folder, found->pdata[i], NULL);

        g_unlink (file);
      }
}

SortieBackup *
sortie_backups_find (const char *path, const GError *failure)
{
  if (g_error_matches (failure, SORTIE_FILE_ERROR, SORTIE_FILE_ERROR_NEWER))
    return NULL;

  g_autofree char *folder = sortie_backups_get_folder (path);
  g_autoptr (GPtrArray) names = list_names (folder);

  for (guint i = 0; i < names->len; i++)
    {
      SortieBackup backup = { g_build_filename (folder, names->pdata[i], NULL) };

      backup.match = sortie_save_read (backup.path, NULL, NULL);
      if (backup.match != NULL)
        return g_memdup2 (&backup, sizeof backup);

      g_free (backup.path);
    }

  return NULL;
}

char *
sortie_backup_describe (const SortieBackup *backup)
{
  const SortieGame *game = sortie_match_get_game (backup->match);
  SortieScore score = game->rules->get_score (game);

  /* In a single fight of Mustangs, the score's day is the turn. */
  if (score.day == 0 || (score.day == 1 && score.missions == 0))
    return g_strdup (_ ("The newest good backup is from the start of the game."));

  return g_strdup_printf (_ ("The newest good backup is from day %d."), score.day);
}

void
sortie_backup_free (SortieBackup *backup)
{
  g_free (backup->path);
  sortie_match_free (backup->match);
  g_free (backup);
}
