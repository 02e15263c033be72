/* The toast that follows a deletion. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef void (*SortieRestoreFunc) (AdwToastOverlay *overlay, gpointer deleted);

/* Shows plain @text with Undo, for @seconds, or with 0 until it is dismissed. Undo calls @restore,
 * once at the most. The toast owns @deleted. */
void sortie_toast_offer_undo (AdwToastOverlay *overlay,
                              const char *text,
                              guint seconds,
                              SortieRestoreFunc restore,
                              gpointer deleted,
                              GDestroyNotify free_deleted);

G_END_DECLS
