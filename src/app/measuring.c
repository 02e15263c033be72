/* GTK asks a widget for its least width at a given height whenever it aligns or scrolls it. Labels
 * and boxes answer by bisection, each step of which lays out all their text. That would be most of
 * a click's work. GtkLabel and the layouts are final, so their classes are amended in place. */
#include "app/measuring.h"

#include <gtk/gtk.h>

#include "app/wrap-layout.h"

static GtkWidgetClass plain_label;
static GtkLayoutManagerClass plain_box;
static GtkLayoutManagerClass plain_grid;

/* Only a widget that shrinks to its natural width could end up too narrow for its height. Any other
 * has the width for which that height was measured. */
static int
keep_size_if_needed (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  if (orientation == GTK_ORIENTATION_VERTICAL || for_size < 0)
    return for_size;

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (gtk_widget_get_halign (widget) != GTK_ALIGN_FILL)
      return for_size;

  return -1;
}

static gboolean
breaks_anywhere (GtkLabel *label)
{
  return gtk_label_get_wrap (label) && gtk_label_get_wrap_mode (label) == PANGO_WRAP_WORD_CHAR
         && gtk_label_get_width_chars (label) < 0;
}

/* GTK would find the least width by setting each letter on a line of its own. */
static void
measure_paragraph_width (GtkLabel *label, int *minimum, int *natural)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (label));
  int max_chars = gtk_label_get_max_width_chars (label);
  int width = -1;

  if (max_chars >= 0)
    {
      PangoFontMetrics *metrics =
          pango_context_get_metrics (pango_layout_get_context (layout), NULL, NULL);

      width = max_chars
              * MAX (pango_font_metrics_get_approximate_char_width (metrics),
                     pango_font_metrics_get_approximate_digit_width (metrics));
      pango_font_metrics_unref (metrics);
    }

  pango_layout_set_width (layout, width);
  pango_layout_get_size (layout, &width, NULL);
  *natural = PANGO_PIXELS_CEIL (width);
  *minimum = MIN (*natural, sortie_ems_to_pixels (GTK_WIDGET (label), 1));
}

static gboolean
fits (GtkWidget *label, int width, int height)
{
  int least;
  int unused;

  plain_label.measure (label, GTK_ORIENTATION_VERTICAL, width, &least, &unused, &unused, &unused);

  return least <= height;
}

static void
measure_label (GtkWidget *widget,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline,
               int *natural_baseline)
{
  for_size = keep_size_if_needed (widget, orientation, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL && breaks_anywhere (GTK_LABEL (widget)))
    {
      measure_paragraph_width (GTK_LABEL (widget), minimum, natural);
      if (for_size < 0 || fits (widget, *minimum, for_size))
        return;
    }

  plain_label.measure (widget, orientation, for_size, minimum, natural, minimum_baseline,
                       natural_baseline);
}

static void
measure_layout (GtkLayoutManager *layout,
                GtkWidget *widget,
                GtkOrientation orientation,
                int for_size,
                int *minimum,
                int *natural,
                int *minimum_baseline,
                int *natural_baseline)
{
  (GTK_IS_BOX_LAYOUT (layout) ? &plain_box : &plain_grid)
      ->measure (layout, widget, orientation, keep_size_if_needed (widget, orientation, for_size),
                 minimum, natural, minimum_baseline, natural_baseline);
}

void
sortie_measuring_cut_short (void)
{
  GtkWidgetClass *label = g_type_class_ref (GTK_TYPE_LABEL);
  GtkLayoutManagerClass *box = g_type_class_ref (GTK_TYPE_BOX_LAYOUT);
  GtkLayoutManagerClass *grid = g_type_class_ref (GTK_TYPE_GRID_LAYOUT);

  plain_label = *label;
  plain_box = *box;
  plain_grid = *grid;
  label->measure = measure_label;
  box->measure = grid->measure = measure_layout;
}
