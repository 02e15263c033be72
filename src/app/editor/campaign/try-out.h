/* Ways to try a draft. While it has a fault, each tells of that instead. */
#pragma once

#include <gtk/gtk.h>

#include "files/draft.h"

G_BEGIN_DECLS

/* Starts @campaign, or a Mustangs scenario for the Allies against the computer. */
void sortie_try_out_campaign (GtkWidget *parent, SortieDraftCard *campaign, int length);

void sortie_try_out_balance (GtkWidget *parent, SortieDraftCard *campaign, int length);

/* Offers a single mission against the target with that id. @theater may be NULL. */
void sortie_try_out_target (GtkWidget *parent,
                            SortieDraft *draft,
                            const char *target,
                            SortieDraftCard *theater);

G_END_DECLS
