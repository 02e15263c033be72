/* The saves in the user's data folder. Every path that is returned is the caller's to free. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Of GFileInfo with a name and a modification time, the last played first. */
GPtrArray *sortie_saves_list (GError **error);

char *sortie_saves_get_path (const char *name);

/* A path that is not in use, for a campaign of the card @scenario_id. */
char *sortie_saves_make_path (const char *scenario_id);

/* The save to go back to at the next start, or NULL for none. It is on disk at once, so that it
 * outlasts a crash. */
void sortie_saves_set_open (const char *path);
char *sortie_saves_get_open (void);

G_END_DECLS
