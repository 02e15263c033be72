/* Two pointers that GTK 4.8 leaves dangling. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From now on a dialog forgets a parent that has gone, and nothing calls on a scrolled window that
 * has left the screen. */
void sortie_dangling_mend (void);

G_END_DECLS
