/* What the player sees of work that cannot be saved: a campaign, a pack or a squadron. */
#pragma once

#include <adwaita.h>

#include "app/autosave.h"

G_BEGIN_DECLS

/* Shows itself while its autosave fails, with the cause and a button to save a copy elsewhere. */
GtkWidget *sortie_unsaved_banner_new (void);

/* In place of the one before. @autosave may be NULL. */
void sortie_unsaved_banner_follow (GtkWidget *banner, SortieAutosave *autosave);

/* Asks whether to leave although @autosave has failed. If so, @leave is called with @widget. */
void sortie_unsaved_ask (GtkWidget *widget, SortieAutosave *autosave, GCallback leave);

G_END_DECLS
