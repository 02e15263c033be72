#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_POST_BAR (sortie_post_bar_get_type ())

/**
 * SortiePostBar:
 *
 * Offers to save the file for a friend. It is visible only while there is one to send.
 */
G_DECLARE_FINAL_TYPE (SortiePostBar, sortie_post_bar, SORTIE, POST_BAR, GtkBox)

GtkWidget *sortie_post_bar_new (SortieSession *session);

G_END_DECLS
