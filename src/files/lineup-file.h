/* A saved squadron as one XML file. An error's message is `FILE:LINE: cause`. */
#pragma once

#include "files/disk.h"
#include "leader/lineup.h"

G_BEGIN_DECLS

/* The cards that it names need not exist, so a squadron opens after its pack has gone. */
gboolean sortie_lineup_read (SortieLineup *lineup, const char *path, GError **error);

/* The same, but it must be for the game of @rules, and each card must be in @content. */
gboolean sortie_lineup_read_for (SortieLineup *lineup,
                                 const char *path,
                                 const SortieRules *rules,
                                 const SortieContent *content,
                                 GError **error);

GBytes *sortie_lineup_serialize (const SortieLineup *lineup);

/* Replaces whatever is at @path. */
gboolean sortie_lineup_write (const SortieLineup *lineup, const char *path, GError **error);

G_END_DECLS
