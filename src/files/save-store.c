/* Puts saves on disk, with their backups. */
#include <libxml/parser.h>

#include "files/backups.h"
#include "files/save-parts.h"
#include "files/save.h"

struct _SortieSnapshot
{
  SortieGame *game;
  SortieHistory *history;
};

SortieSnapshot *
sortie_snapshot_new (const SortieMatch *match)
{
  SortieSnapshot *snapshot = g_new (SortieSnapshot, 1);

  snapshot->game = sortie_game_duplicate (sortie_match_get_game (match));
  snapshot->history = sortie_history_copy (sortie_match_get_history (match));

  /* libxml2 must be set up before a second thread uses it. */
  xmlInitParser ();

  return snapshot;
}

void
sortie_snapshot_free (SortieSnapshot *snapshot)
{
  g_object_unref (snapshot->game);
  sortie_history_free (snapshot->history);
  g_free (snapshot);
}

gboolean
sortie_snapshot_store (SortieSnapshot *snapshot,
                       const char *path,
                       SortieStamp *stamp,
                       GError **error)
{
  g_autoptr (GBytes) xml = sortie_save_serialize_history (snapshot->game, snapshot->history);

  if (!sortie_disk_replace_document (path, stamp, xml, error))
    return FALSE;

  sortie_backups_update (path, snapshot->game, snapshot->history);

  return TRUE;
}

gboolean
sortie_save_store (const SortieMatch *match, const char *path, SortieStamp *stamp, GError **error)
{
  g_autoptr (SortieSnapshot) snapshot = sortie_snapshot_new (match);

  return sortie_snapshot_store (snapshot, path, stamp, error);
}

gboolean
sortie_save_create (const SortieMatch *match, const char *path, GError **error)
{
  return sortie_save_store (match, path, &SORTIE_NO_FILE, error);
}

gboolean
sortie_save_write (const SortieMatch *match, const char *path, GError **error)
{
  g_autoptr (GBytes) xml = sortie_save_serialize (match);

  return sortie_disk_replace_document (path, NULL, xml, error);
}
