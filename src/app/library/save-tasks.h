/* What the manager does to saves. A returned path is the caller's to free, and is NULL on failure.
 * @restarted is as for sortie_match_resume(): what is written then lacks the last answers. */
#pragma once

#include "app/library/episodes.h"
#include "files/save.h"

G_BEGIN_DECLS

/* A blank @name gives back the scenario's title. It does not count as playing the game. */
gboolean
sortie_save_rename (const char *path, const char *name, gboolean *restarted, GError **error);

/* These two make a game of its own in the library, which no friend's reply can overwrite. */
char *sortie_save_duplicate (const char *path, gboolean *restarted, GError **error);
char *sortie_save_branch (const SortieMatch *match,
                          const SortieEpisode *episode,
                          guint64 seed,
                          GError **error);

/* Copies the file as it is, even a damaged one. */
gboolean sortie_save_export (const char *path, const char *destination, GError **error);

/* Adds the save at @path to the library, and leaves that file as it is. */
char *sortie_save_import (const char *path, gboolean *restarted, GError **error);

typedef struct _SortieDeletedSave SortieDeletedSave;

/* Moves the file to the trash, and returns what it takes to bring it back. The backups
 * follow when that is freed, unless the file is back by then. */
SortieDeletedSave *sortie_save_delete (const char *path, GError **error);

/* Under another file name, if its own has been taken meanwhile. */
gboolean sortie_deleted_save_restore (const SortieDeletedSave *deleted, GError **error);
void sortie_deleted_save_free (SortieDeletedSave *deleted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieDeletedSave, sortie_deleted_save_free)

G_END_DECLS
