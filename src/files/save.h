/* A campaign as one XML file. An error's message names the file, the line if any, and the cause. */
#pragma once

#include <gio/gio.h>

#include "core/match.h"
#include "files/disk.h"

G_BEGIN_DECLS

/* The start of a save, which is all that a list of campaigns needs to read. */
typedef struct
{
  const SortieRules *rules;
  char *scenario_id; /* "zero/midway-1942" */
  char *title;       /* untranslated */
  gboolean built_in; /* the title can be looked up in the translations */
  SortieRef length;
  SortieRef result; /* nothing while it is under way */
  SortieScore score;
  const char *game_id; /* as in SortieSeating */
  const char *name;    /* as in SortieHistory */
  gboolean contest;    /* a Leader game for two, whose points are the first side's lead */
} SortieSaveSummary;

SortieSaveSummary *sortie_save_read_summary (const char *path, GError **error);
void sortie_save_summary_free (SortieSaveSummary *summary);

/* @restarted (may be NULL) is as for sortie_match_resume(). */
SortieMatch *sortie_save_read (const char *path, gboolean *restarted, GError **error);

/* The same for a file's contents; @name is for messages. */
SortieMatch *sortie_save_parse (GBytes *xml, const char *name, gboolean *restarted, GError **error);

GBytes *sortie_save_serialize (const SortieMatch *match);

/* Saves a campaign where it is played: as sortie_disk_replace() does, and then its backups. */
gboolean
sortie_save_store (const SortieMatch *match, const char *path, SortieStamp *stamp, GError **error);

/* The same for a new file. It fails if @path is taken. */
gboolean sortie_save_create (const SortieMatch *match, const char *path, GError **error);

/* A copy to give away: it replaces whatever is at @path, and gets no backups. */
gboolean sortie_save_write (const SortieMatch *match, const char *path, GError **error);

/* All of a match that is saved, so that another thread can store it, once, while play goes on. */
typedef struct _SortieSnapshot SortieSnapshot;

SortieSnapshot *sortie_snapshot_new (const SortieMatch *match);
gboolean sortie_snapshot_store (SortieSnapshot *snapshot,
                                const char *path,
                                SortieStamp *stamp,
                                GError **error);
void sortie_snapshot_free (SortieSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieSnapshot, sortie_snapshot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieSaveSummary, sortie_save_summary_free)

G_END_DECLS
