/* The ways into a tutorial from the start page. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"

G_BEGIN_DECLS

/* Offers the tutorial of the game whose shelf is open, until one is started or it is declined. */
GtkWidget *sortie_invitation_new (void);

GtkWidget *sortie_tutorial_button_new (const SortieRules *rules);

G_END_DECLS
