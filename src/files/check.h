#pragma once

#include "files/faults.h"

G_BEGIN_DECLS

/* The faults of the packs and saves at @paths, which end with NULL, as an array of GError. The
 * packs are laid over the built-in ones in order, as for play. */
GPtrArray *sortie_check_files (const char *const *paths);

G_END_DECLS
