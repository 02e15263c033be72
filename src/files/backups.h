/* The start of each day of a campaign, as saves in a folder beside its file. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* For the backups of one campaign together. The oldest give way, and the newest always stays. */
#define SORTIE_MAX_BACKUP_MEGABYTES 50

/* That of the save at @path. It need not exist. */
char *sortie_backups_get_folder (const char *path);

/* Writes the backups that @history calls for and the folder lacks, and then removes all others.
 * What fails is left for the next call. @game is any game of that history. */
void sortie_backups_update (const char *path, const SortieGame *game, const SortieHistory *history);

typedef struct
{
  char *path;
  SortieMatch *match;
} SortieBackup;

/* The newest one that opens, for a save that failed to with @failure. NULL if there is none, or if
 * the save is sound but from a newer version. */
SortieBackup *sortie_backups_find (const char *path, const GError *failure);

/* A sentence that says from when it is. */
char *sortie_backup_describe (const SortieBackup *backup);
void sortie_backup_free (SortieBackup *backup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieBackup, sortie_backup_free)

G_END_DECLS
