#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_COLUMN (sortie_column_get_type ())

/**
 * SortieColumn:
 *
 * A vertical box whose width does not depend on its height.
 *
 * Stacks, viewports, horizontal boxes and alignment all ask a widget for its least width at a given
 * height. A GtkBox answers by bisection, each step of which lays out all the text in it.
 *
 * Its properties are set by name: gtk_box_set_spacing() and the like need GTK's own layout.
 */
G_DECLARE_DERIVABLE_TYPE (SortieColumn, sortie_column, SORTIE, COLUMN, GtkBox)

struct _SortieColumnClass
{
  GtkBoxClass parent_class;
};

GtkWidget *sortie_column_new (int spacing);

/* Whether it or an ancestor shrinks to its natural width, and so could end up too narrow for its
 * height. Any other widget has the width for which that height was measured. */
gboolean sortie_widget_may_shrink (GtkWidget *widget);

G_END_DECLS
