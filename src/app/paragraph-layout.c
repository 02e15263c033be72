#include "app/paragraph-layout.h"

#include "app/column.h"
#include "app/galley.h"
#include "app/wrap-layout.h"

/* GTK asks for the height at no width, at the least and at the real one. */
#define N_KEPT_HEIGHTS 4

struct _SortieParagraphLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (SortieParagraphLayout, sortie_paragraph_layout, GTK_TYPE_LAYOUT_MANAGER)

/* The label's properties that decide the size of its text. */
typedef struct
{
  gboolean wraps;
  PangoWrapMode wrap_mode;
  PangoEllipsizeMode ellipsize;
  int n_lines;
  int min_chars;
  int max_chars;
} Form;

typedef struct
{
  int for_width;
  int minimum;
  int natural;
  int minimum_baseline;
  int natural_baseline;
} Height;

typedef struct
{
  /* What it holds for. */
  char *text;
  PangoFontDescription *font;
  PangoAttrList *attributes;
  Form form;

  int least_width;
  int width; /* the natural one, at which it has this height and baseline */
  int height;
  int baseline;
  Height heights[N_KEPT_HEIGHTS];
  guint n_heights; /* that it has had */
} Paragraph;

static guint
hash_paragraph (gconstpointer paragraph)
{
  return g_str_hash (((const Paragraph *)paragraph)->text);
}

static gboolean
is_same_paragraph (gconstpointer first, gconstpointer second)
{
  const Paragraph *a = first;
  const Paragraph *b = second;

  return memcmp (&a->form, &b->form, sizeof (Form)) == 0 && g_str_equal (a->text, b->text)
         && pango_font_description_equal (a->font, b->font)
         && pango_attr_list_equal (a->attributes, b->attributes);
}

static void
free_paragraph (gpointer data)
{
  Paragraph *paragraph = data;

  g_free (paragraph->text);
  pango_font_description_free (paragraph->font);
  pango_attr_list_unref (paragraph->attributes);
  g_free (paragraph);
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
      layout, paragraph->form.max_chars < 0
                  ? -1
                  : measure_chars (pango_layout_get_context (layout), paragraph->form.max_chars));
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

static Paragraph *
new_paragraph (GtkLabel *label, const Paragraph *wanted)
{
  Paragraph *paragraph = g_memdup2 (wanted, sizeof *wanted);
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (label));

  paragraph->text = g_strdup (wanted->text);
  paragraph->font = pango_font_description_copy (wanted->font);
  paragraph->attributes = pango_attr_list_copy (wanted->attributes);

  if (has_fixed_width (label))
    paragraph->least_width = paragraph->width =
        PANGO_PIXELS_CEIL (measure_chars (context, wanted->form.min_chars));
  else if (is_plain (label))
    measure_paragraph (label, paragraph);
  else
    GTK_WIDGET_GET_CLASS (label)->measure (GTK_WIDGET (label), GTK_ORIENTATION_HORIZONTAL, -1,
                                           &paragraph->least_width, &paragraph->width,
                                           &paragraph->baseline, &paragraph->baseline);

  return paragraph;
}

static Paragraph *
get_paragraph (GtkLabel *label)
{
  static const SortieGalleyKind paragraphs = { "sortie-paragraphs", hash_paragraph,
                                               is_same_paragraph, free_paragraph };
  PangoLayout *layout = gtk_label_get_layout (label);
  Paragraph wanted = { (char *)pango_layout_get_text (layout),
                       pango_context_get_font_description (pango_layout_get_context (layout)),
                       pango_layout_get_attributes (layout),
                       { gtk_label_get_wrap (label), gtk_label_get_wrap_mode (label),
                         gtk_label_get_ellipsize (label), gtk_label_get_lines (label),
                         gtk_label_get_width_chars (label),
                         gtk_label_get_max_width_chars (label) } };
  Paragraph *known = sortie_galley_find (&paragraphs, GTK_WIDGET (label), &wanted);

  return known != NULL
             ? known
             : sortie_galley_keep (&paragraphs, GTK_WIDGET (label), new_paragraph (label, &wanted));
}

static Height
get_height (GtkWidget *label, Paragraph *text, int width)
{
  if (is_plain (GTK_LABEL (label)) && text->form.max_chars < 0
      && (width < 0 || width >= text->width))
    return (Height){ width, text->height, text->height, text->baseline, text->baseline };

  for (guint i = 0; i < MIN (text->n_heights, N_KEPT_HEIGHTS); i++)
    if (text->heights[i].for_width == width)
      return text->heights[i];

  Height height = { width, .minimum_baseline = -1, .natural_baseline = -1 };

  GTK_WIDGET_GET_CLASS (label)->measure (label, GTK_ORIENTATION_VERTICAL, width, &height.minimum,
                                         &height.natural, &height.minimum_baseline,
                                         &height.natural_baseline);

  return text->heights[text->n_heights++ % N_KEPT_HEIGHTS] = height;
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
  Paragraph *text = get_paragraph (GTK_LABEL (widget));

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      Height height = get_height (widget, text, for_size);

      *minimum = height.minimum;
      *natural = height.natural;
      *minimum_baseline = height.minimum_baseline;
      *natural_baseline = height.natural_baseline;
    }
  else if (for_size < 0 || has_fixed_width (GTK_LABEL (widget))
           || !sortie_widget_may_shrink (widget)
           || get_height (widget, text, text->least_width).minimum <= for_size)
    {
      *minimum = text->least_width;
      *natural = text->width;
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
