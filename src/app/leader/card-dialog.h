#pragma once

#include <gtk/gtk.h>

#include "core/term.h"

G_BEGIN_DECLS

/* Opens any card or counter at full size, over the window of @widget. */
void sortie_card_dialog_show (GtkWidget *widget, const SortieCard *card);

/* What that dialog holds, for a narrow column. */
GtkWidget *sortie_card_sheet_new (const SortieCard *card);

typedef gconstpointer (*SortieGetCardFunc) (gpointer widget);

/* Lets a secondary click, a long press or the Menu key on @widget open its card, if it has one. */
void sortie_card_dialog_attach (gpointer widget, SortieGetCardFunc get_card);

G_END_DECLS
