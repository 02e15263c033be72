/* What the pages of records are made of. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A scrolling page, whose contents go into @column. */
GtkWidget *sortie_leaf_new (GtkBox **column);

void sortie_leaf_add_heading (GtkBox *column, const char *title);

/* Takes over @text, and does nothing for NULL. */
void sortie_leaf_add_text (GtkBox *column, char *text, const char *css_classes);

/* Puts @child on a card. */
GtkWidget *sortie_leaf_card_new (GtkWidget *child);

/* A page that says why it is empty. */
GtkWidget *sortie_leaf_blank_new (const char *title, const char *description);

G_END_DECLS
