#pragma once

#include <gtk/gtk.h>

#include "core/term.h"

G_BEGIN_DECLS

/* Opens any card or counter at full size, over the window of @widget. */
void sortie_card_dialog_show (GtkWidget *widget, const SortieCard *card);

G_END_DECLS
