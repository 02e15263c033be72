#pragma once

#include "files/faults.h"
#include "files/form.h"

G_BEGIN_DECLS

/* The faults of the packs and saves at @paths, which end with NULL, as an array of GError. The
 * packs are laid over the built-in ones in order, as for play. */
GPtrArray *sortie_check_files (const char *const *paths);

/* Whether the file begins as one of that @type, whatever its name and its faults further on. */
gboolean sortie_file_has_type (const char *path, SortieFileType type);

G_END_DECLS
