/* The language that the player has chosen over the desktop's. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Call it before any text is translated. Until then, nothing differs from the desktop. */
void sortie_language_apply (void);

/* A row for Preferences, which offers to restart once the choice has changed. */
GtkWidget *sortie_language_row_new (void);

/* Does not return if the player asked for a restart. Call it once the application has ended. */
void sortie_language_restart_if_asked (void);

G_END_DECLS
