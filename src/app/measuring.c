/* GTK asks a widget for its least width at a given height whenever it aligns or scrolls it. Labels
 * and boxes answer by bisection, each step of which lays out all their text. That would be most of
 * a click's work. GtkLabel and the layouts are final, so their classes are amended in place. */
#include "app/measuring.h"

#include <gtk/gtk.h>

#include "app/wrap-layout.h"

#define PARAGRAPH_KEY "sortie-paragraph"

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

/* The size of a wrapping label's text at its natural width. */
typedef struct
{
  /* What it holds for. A label with another text has another layout. */
  guint serial; /* of the context */
  PangoAttrList *attributes;
  int max_chars;

  int least_width;
  int width;
  int height;
  int baseline;
} Paragraph;

static void
free_paragraph (gpointer data)
{
  pango_attr_list_unref (((Paragraph *)data)->attributes);
  g_free (data);
}

static gboolean
is_paragraph (GtkLabel *label)
{
  return gtk_label_get_wrap (label) && gtk_label_get_width_chars (label) < 0
         && gtk_label_get_ellipsize (label) == PANGO_ELLIPSIZE_NONE;
}

/* In Pango's units, as GtkLabel counts it. */
static int
measure_chars (PangoContext *context, int n_chars)
{
  PangoFontMetrics *metrics = pango_context_get_metrics (context, NULL, NULL);
  int width = MAX (pango_font_metrics_get_approximate_char_width (metrics),
                   pango_font_metrics_get_approximate_digit_width (metrics));

  pango_font_metrics_unref (metrics);

  return n_chars * width;
}

static void
measure_paragraph (GtkLabel *label, Paragraph *paragraph)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (label));
  int width;
  int height;

  pango_layout_set_width (
      layout, paragraph->max_chars < 0
                  ? -1
                  : measure_chars (pango_layout_get_context (layout), paragraph->max_chars));
  pango_layout_get_size (layout, &width, &height);
  paragraph->width = PANGO_PIXELS_CEIL (width);
  paragraph->height = PANGO_PIXELS_CEIL (height);
  paragraph->baseline = PANGO_PIXELS_CEIL (pango_layout_get_baseline (layout));

  /* GTK would set each letter on a line of its own to find the widest. */
  if (gtk_label_get_wrap_mode (label) != PANGO_WRAP_WORD)
    {
      paragraph->least_width = MIN (paragraph->width, sortie_ems_to_pixels (GTK_WIDGET (label), 1));
      return;
    }

  pango_layout_set_width (layout, 0);
  pango_layout_get_size (layout, &width, NULL);
  paragraph->least_width = MIN (paragraph->width, PANGO_PIXELS_CEIL (width));
}

static const Paragraph *
get_paragraph (GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout (label);
  Paragraph *known = g_object_get_data (G_OBJECT (layout), PARAGRAPH_KEY);
  Paragraph now = { pango_context_get_serial (pango_layout_get_context (layout)),
                    pango_layout_get_attributes (layout), gtk_label_get_max_width_chars (label) };

  if (known != NULL && known->serial == now.serial && known->attributes == now.attributes
      && known->max_chars == now.max_chars)
    return known;

  pango_attr_list_ref (now.attributes);
  measure_paragraph (label, &now);
  known = g_memdup2 (&now, sizeof now);
  g_object_set_data_full (G_OBJECT (layout), PARAGRAPH_KEY, known, free_paragraph);

  return known;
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
  const Paragraph *text =
      is_paragraph (GTK_LABEL (widget)) ? get_paragraph (GTK_LABEL (widget)) : NULL;

  for_size = keep_size_if_needed (widget, orientation, for_size);

  if (text != NULL && orientation == GTK_ORIENTATION_HORIZONTAL
      && (for_size < 0 || fits (widget, text->least_width, for_size)))
    {
      *minimum = text->least_width;
      *natural = text->width;
    }
  else if (text != NULL && orientation == GTK_ORIENTATION_VERTICAL && text->max_chars < 0
           && (for_size < 0 || for_size >= text->width))
    {
      *minimum = *natural = text->height;
      *minimum_baseline = *natural_baseline = text->baseline;
    }
  else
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
