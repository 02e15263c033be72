/* The squadrons in the user's data folder, one file each. */
#pragma once

#include "files/lineup-file.h"

G_BEGIN_DECLS

typedef struct
{
  char *path;
  SortieLineup lineup;
  GError *error; /* if the file cannot be read; then there is no lineup */
} SortieShelved;

/* Of SortieShelved, by name; the unreadable ones last. */
GPtrArray *sortie_shelf_list (void);

/* Writes a new file, under a name that no other squadron has, and returns its path. */
char *sortie_shelf_add (const SortieLineup *lineup, GError **error);

/* The same for the squadron in the file at @path, unless the shelf has that very file already. */
char *sortie_shelf_add_file (const char *path, GError **error);

G_END_DECLS
