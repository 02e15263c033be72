/* A campaign as one XML file. An error's message names the file, the line if any, and the cause. */
#pragma once

#include <gio/gio.h>

#include "core/match.h"
#include "files/faults.h"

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

/* Replaces the file atomically, so that a failure leaves the last good one. */
gboolean sortie_save_write (const SortieMatch *match, const char *path, GError **error);

/* Writes a new file, and fails if @path is taken. */
gboolean sortie_save_create (const SortieMatch *match, const char *path, GError **error);

/* sortie_save_write() on another thread. It copies what it needs before it returns, so play can go
 * on. */
void sortie_save_write_async (const SortieMatch *match,
                              const char *path,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean sortie_save_write_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieSaveSummary, sortie_save_summary_free)

G_END_DECLS
