#pragma once

#include "core/match.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_AUTOSAVE (sortie_autosave_get_type ())

/**
 * SortieAutosave:
 *
 * Keeps a file up to date with a match. One write runs at a time, on another thread; requests that
 * come meanwhile share the next. A write that fails is tried again every few seconds.
 *
 * Signals:
 * - `changed ()`: the error is different.
 */
G_DECLARE_FINAL_TYPE (SortieAutosave, sortie_autosave, SORTIE, AUTOSAVE, GObject)

SortieAutosave *sortie_autosave_new (const char *path);

/* @match must last until the next request, or until sortie_autosave_stop(). */
void sortie_autosave_request (SortieAutosave *autosave, const SortieMatch *match);

/* Runs the main loop until the file is up to date, or one more try has failed. */
gboolean sortie_autosave_flush (SortieAutosave *autosave);

/* Starts no further write. */
void sortie_autosave_stop (SortieAutosave *autosave);

/* NULL unless the last write failed. */
const char *sortie_autosave_get_error (SortieAutosave *autosave);

G_END_DECLS
