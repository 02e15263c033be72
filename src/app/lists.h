/* Lists of rows. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A boxed list in which nothing can be selected. */
GtkListBox *sortie_list_new (void);
void sortie_list_clear (GtkListBox *list);

/* The texts are plain, and @subtitle may be NULL. */
AdwActionRow *sortie_row_new (const char *title, const char *subtitle);

/* Scrolls @child up and down, to wherever the focus goes. */
GtkWidget *sortie_scroller_new (GtkWidget *child);

G_END_DECLS
