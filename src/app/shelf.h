/* The squadrons in the user's data folder, one file each. */
#pragma once

#include "app/autosave.h"
#include "files/lineup-file.h"

G_BEGIN_DECLS

typedef struct
{
  char *path;
  SortieLineup lineup;
  GError *error;            /* if the file cannot be read; then there is no lineup */
  SortieAutosave *autosave; /* NULL after such an error */
} SortieShelved;

/* Of SortieShelved, by name; the unreadable ones last. Edits that cannot be saved are in it. */
GPtrArray *sortie_shelf_list (void);

/* Changes the squadron and saves it, and keeps trying even after its list has gone. */
void sortie_shelved_edit (SortieShelved *shelved, const SortieLineup *lineup);

/* Deletes its file, and returns what it held, with any edits that were not saved; or NULL. */
GBytes *sortie_shelved_delete (SortieShelved *shelved, GError **error);

/* Writes a new file, under a name that no other squadron has, and returns its path. */
char *sortie_shelf_add (const SortieLineup *lineup, GError **error);

/* The same for the squadron in the file at @path, unless the shelf has that very file already. */
char *sortie_shelf_add_file (const char *path, GError **error);

G_END_DECLS
