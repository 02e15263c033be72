/* The dialogs of this folder: a scrolling column, with Cancel and one other button. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef void (*SortieAcceptFunc) (gpointer user_data);

/* Returns the column to fill. The dialog closes after @accept, and frees @user_data with g_free()
 * when it goes. */
GtkBox *sortie_form_window_new (GtkWidget *parent,
                                const char *title,
                                const char *verb,
                                SortieAcceptFunc accept,
                                gpointer user_data);

void sortie_form_window_present (GtkBox *column);

/* A row with a plain title; @subtitle and @suffix may be NULL. */
AdwActionRow *sortie_plain_row_new (const char *title, const char *subtitle, GtkWidget *suffix);

GtkWidget *sortie_boxed_list_new (void);

G_END_DECLS
