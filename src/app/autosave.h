#pragma once

#include "files/save.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_AUTOSAVE (sortie_autosave_get_type ())

/**
 * SortieAutosave:
 *
 * Keeps a file up to date with a campaign, pack or squadron. One write runs at a time, on another
 * thread. After a request that comes meanwhile, the main loop waits for that write before it does
 * anything else. A write that fails is tried again every few seconds. If somebody else has changed
 * the file, that is left alone, and saving goes on in a new file under the name of a copy.
 *
 * Signals:
 * - `changed ()`: the error is different.
 * - `moved (const char *old_path, const char *notice)`: it has saved to a new file. The notice is
 *   for the player, and is NULL if the first path was only taken before anything was saved there.
 */
G_DECLARE_FINAL_TYPE (SortieAutosave, sortie_autosave, SORTIE, AUTOSAVE, GObject)

/* What is saved. Each function is given the owner, on the main thread. */
typedef struct
{
  const char *suffix; /* of a copy, from save-chooser.h */
  const char *(*get_name) (gpointer owner);
  void (*set_name) (gpointer owner, const char *name);
  char *(*make_path) (gpointer owner); /* one that is free */

  /* One of these two. */
  const SortieMatch *(*get_match) (gpointer owner);
  GBytes *(*serialize) (gpointer owner);
} SortieSavable;

/* @stamp is that of the file as @owner read it. @owner must last until sortie_autosave_stop(). */
SortieAutosave *sortie_autosave_new (const SortieSavable *savable,
                                     gpointer owner,
                                     const char *path,
                                     SortieStamp stamp);

void sortie_autosave_request (SortieAutosave *autosave);

/* Returns once the file is up to date, or with FALSE after one more try has failed. */
gboolean sortie_autosave_flush (SortieAutosave *autosave);

/* Flushes every one that there is, and lists those that failed. */
GPtrArray *sortie_autosave_flush_all (void);

/* Waits for the write under way, and gives up whatever else is not saved. */
void sortie_autosave_stop (SortieAutosave *autosave);

/* For a file that the owner has moved or written itself, after a flush. */
void sortie_autosave_set_file (SortieAutosave *autosave, const char *path, SortieStamp stamp);
const char *sortie_autosave_get_path (SortieAutosave *autosave);
SortieStamp sortie_autosave_get_stamp (SortieAutosave *autosave);

/* NULL unless the last write failed. */
const char *sortie_autosave_get_error (SortieAutosave *autosave);

/* For a copy elsewhere. Only for one that has an error, and so still has its owner. */
const char *sortie_autosave_get_name (SortieAutosave *autosave);
const char *sortie_autosave_get_suffix (SortieAutosave *autosave);
GBytes *sortie_autosave_serialize (SortieAutosave *autosave);

G_END_DECLS
