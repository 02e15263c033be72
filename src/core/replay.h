/* Going back into a match's history, which stays as it is. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* Tells @func of the events of chapter @index again, each with the position that it left. It runs
 * the journal, and stops with FALSE where today's rules tell another story than the log. */
gboolean sortie_match_replay (const SortieMatch *match,
                              guint index,
                              SortieWatchFunc func,
                              gpointer user_data);

SortieMatch *sortie_match_copy (const SortieMatch *match);

/* A match with the same past up to the start of chapter @index, and the dice of @seed from there.
 */
SortieMatch *sortie_match_branch (const SortieMatch *match, guint index, guint64 seed);

/* The same from a history alone, whose positions belong to games like @model. */
SortieMatch *sortie_history_branch (const SortieGame *model,
                                    const SortieHistory *past,
                                    guint index,
                                    guint64 seed);

G_END_DECLS
