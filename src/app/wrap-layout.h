#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_WRAP_LAYOUT (sortie_wrap_layout_get_type ())

/**
 * SortieWrapLayout:
 *
 * Lays children out in lines that wrap, `spacing` pixels apart. With a `column-width`, in ems, they
 * fill equal columns of at least that width; otherwise each is as wide as it likes.
 *
 * While it `stretches`, as it does at first, a line's spare width goes to the children that expand.
 * A row then looks like a GtkBox for as long as it fits, and folds under long or large text.
 */
G_DECLARE_FINAL_TYPE (SortieWrapLayout, sortie_wrap_layout, SORTIE, WRAP_LAYOUT, GtkLayoutManager)

/* Gives @row this layout in place of its own, and returns it. */
gpointer sortie_row_let_wrap (gpointer row, int spacing);

/* By the size of @widget's font, which follows the desktop's text scale. */
int sortie_ems_to_pixels (GtkWidget *widget, int ems);

G_END_DECLS
