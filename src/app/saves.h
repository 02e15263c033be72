/* The saves in the user's data folder. Every path that is returned is the caller's to free. */
#pragma once

#include <gio/gio.h>

#include "core/match.h"

G_BEGIN_DECLS

/* Of GFileInfo with a name and a modification time, the last played first. */
GPtrArray *sortie_saves_list (GError **error);

char *sortie_saves_get_path (const char *name);
gboolean sortie_saves_contain (const char *path);

/* A path that is not in use, for a campaign of the card @scenario_id. */
char *sortie_saves_make_path (const char *scenario_id);

/* Writes @match to such a path, and returns it; or NULL. */
char *sortie_saves_add (const SortieMatch *match, GError **error);

/* The player's name for @match, or else its scenario's title. */
const char *sortie_match_get_title (const SortieMatch *match);

/* What the player is told wherever a save that was read as `restarted` is played or written. */
const char *sortie_saves_get_restart_notice (void);

/* The save to go back to at the next start, or NULL for none. It is on disk at once, so that it
 * outlasts a crash. */
void sortie_saves_set_open (const char *path);
char *sortie_saves_get_open (void);

G_END_DECLS
