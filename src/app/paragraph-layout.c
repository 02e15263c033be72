#include "app/paragraph-layout.h"

#include "app/column.h"
#include "app/wrap-layout.h"

#define PARAGRAPH_KEY "sortie-paragraph"

struct _SortieParagraphLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (SortieParagraphLayout, sortie_paragraph_layout, GTK_TYPE_LAYOUT_MANAGER)

/* The size of a wrapping label's text at its natural width. */
typedef struct
{
  /* What it holds for. A label with another text has another layout. */
  guint serial; /* of the context */
  PangoAttrList *attributes;
  int min_chars;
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

/* Whether nothing but its text and `max-width-chars` decide its size. */
static gboolean
is_plain (GtkLabel *label)
{
  return gtk_label_get_wrap (label) && gtk_label_get_width_chars (label) < 0
         && gtk_label_get_ellipsize (label) == PANGO_ELLIPSIZE_NONE;
}

static gboolean
has_fixed_width (GtkLabel *label)
{
  return gtk_label_get_wrap (label) && gtk_label_get_wrap_mode (label) != PANGO_WRAP_WORD
         && gtk_label_get_width_chars (label) > 0
         && gtk_label_get_width_chars (label) == gtk_label_get_max_width_chars (label);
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
                    pango_layout_get_attributes (layout), gtk_label_get_width_chars (label),
                    gtk_label_get_max_width_chars (label) };

  if (known != NULL && known->serial == now.serial && known->attributes == now.attributes
      && known->min_chars == now.min_chars && known->max_chars == now.max_chars)
    return known;

  pango_attr_list_ref (now.attributes);

  if (has_fixed_width (label))
    now.least_width = now.width =
        PANGO_PIXELS_CEIL (measure_chars (pango_layout_get_context (layout), now.min_chars));
  else if (is_plain (label))
    measure_paragraph (label, &now);
  else
    GTK_WIDGET_GET_CLASS (label)->measure (GTK_WIDGET (label), GTK_ORIENTATION_HORIZONTAL, -1,
                                           &now.least_width, &now.width, &now.baseline,
                                           &now.baseline);

  known = g_memdup2 (&now, sizeof now);
  g_object_set_data_full (G_OBJECT (layout), PARAGRAPH_KEY, known, free_paragraph);

  return known;
}

static gboolean
fits (GtkWidget *label, int width, int height)
{
  int least;
  int unused;

  GTK_WIDGET_GET_CLASS (label)->measure (label, GTK_ORIENTATION_VERTICAL, width, &least, &unused,
                                         &unused, &unused);

  return least <= height;
}

static void
sortie_paragraph_layout_measure (GtkLayoutManager *layout,
                                 GtkWidget *widget,
                                 GtkOrientation orientation,
                                 int for_size,
                                 int *minimum,
                                 int *natural,
                                 int *minimum_baseline,
                                 int *natural_baseline)
{
  const Paragraph *text = get_paragraph (GTK_LABEL (widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL && for_size >= 0
      && (has_fixed_width (GTK_LABEL (widget)) || !sortie_widget_may_shrink (widget)))
    for_size = -1;

  if (orientation == GTK_ORIENTATION_HORIZONTAL
      && (for_size < 0 || fits (widget, text->least_width, for_size)))
    {
      *minimum = text->least_width;
      *natural = text->width;
    }
  else if (orientation == GTK_ORIENTATION_VERTICAL && is_plain (GTK_LABEL (widget))
           && text->max_chars < 0 && (for_size < 0 || for_size >= text->width))
    {
      *minimum = *natural = text->height;
      *minimum_baseline = *natural_baseline = text->baseline;
    }
  else
    GTK_WIDGET_GET_CLASS (widget)->measure (widget, orientation, for_size, minimum, natural,
                                            minimum_baseline, natural_baseline);
}

static void
sortie_paragraph_layout_allocate (
    GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_GET_CLASS (widget)->size_allocate (widget, width, height, baseline);
}

static GtkSizeRequestMode
sortie_paragraph_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_WIDGET_GET_CLASS (widget)->get_request_mode (widget);
}

static void
sortie_paragraph_layout_class_init (SortieParagraphLayoutClass *paragraph_class)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (paragraph_class);

  layout_class->measure = sortie_paragraph_layout_measure;
  layout_class->allocate = sortie_paragraph_layout_allocate;
  layout_class->get_request_mode = sortie_paragraph_layout_get_request_mode;
}

static void
sortie_paragraph_layout_init (SortieParagraphLayout *self)
{
}
