#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_PARAGRAPH_LAYOUT (sortie_paragraph_layout_get_type ())

/**
 * SortieParagraphLayout:
 *
 * The layout manager for a GtkLabel that wraps or is cut off. It measures a text once in a window,
 * and once for all the widths at which it needs no wrapping. Like a SortieColumn it searches for no
 * width at a given height. The rest it leaves to the label.
 */
G_DECLARE_FINAL_TYPE (
    SortieParagraphLayout, sortie_paragraph_layout, SORTIE, PARAGRAPH_LAYOUT, GtkLayoutManager)

G_END_DECLS
