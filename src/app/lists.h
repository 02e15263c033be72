/* Lists of rows. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A boxed list in which nothing can be selected. */
GtkListBox *sortie_list_new (void);
void sortie_list_clear (GtkListBox *list);

/* The texts are plain, and @subtitle may be NULL. */
AdwActionRow *sortie_row_new (const char *title, const char *subtitle);
void sortie_row_set_text (AdwActionRow *row, const char *title, const char *subtitle);

/* As sortie_widget_set_name(), and for the button within, which is what takes the focus. */
void sortie_drop_down_set_name (GtkWidget *drop_down, const char *name);

/* Lets a drop-down of strings be narrower than its chosen one. */
void sortie_drop_down_ellipsize (GtkDropDown *drop_down);

/* Scrolls @child up and down, to wherever the focus goes. */
GtkWidget *sortie_scroller_new (GtkWidget *child);

G_END_DECLS
