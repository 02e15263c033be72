#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Spares all labels, boxes and grids the measurements that break a text into lines over and over,
 * for answers that change nothing. Call it once, at start-up. */
void sortie_measuring_cut_short (void);

G_END_DECLS
