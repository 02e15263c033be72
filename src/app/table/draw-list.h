#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_DRAW_LIST (sortie_draw_list_get_type ())

/**
 * SortieDrawList:
 *
 * A button for each card or counter that the player may have drawn. Those that cannot be drawn come
 * last, dimmed, and tell why.
 */
G_DECLARE_FINAL_TYPE (SortieDrawList, sortie_draw_list, SORTIE, DRAW_LIST, AdwBin)

GtkWidget *sortie_draw_list_new (SortieSession *session);

/* Lists what fits @search, by name or number, for the session's call. */
void sortie_draw_list_fill (SortieDrawList *list, const char *search);

/* As a click on the first button, if there is one. */
void sortie_draw_list_take_first (SortieDrawList *list);

G_END_DECLS
