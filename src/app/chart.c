#include "app/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/paint.h"
#include "app/widgets.h"

#define LINE 18.0F /* the height of a row of small text */
#define FONT 12.0F
#define SCALE_WIDTH 36.0F
#define MAX_TICKS 5

typedef struct
{
  char *name;
  SortieChartStyle style;
  double *values;
} Series;

typedef struct
{
  char *name;
  int column;
} Mark;

struct _SortieChart
{
  GtkWidget parent_instance;

  char *title;
  char *axis;
  GPtrArray *columns; /* their labels */
  GArray *series;
  GArray *marks;
};

/* Where columns and values are drawn. */
typedef struct
{
  graphene_rect_t area;
  float column_width;
  double low;
  double high;
  double tick;
} Plot;

G_DEFINE_FINAL_TYPE (SortieChart, sortie_chart, GTK_TYPE_WIDGET)

static const Series *
get_series (const SortieChart *self, guint index)
{
  return &g_array_index (self->series, Series, index);
}

static char *
format_value (double value)
{
  return g_strdup_printf ("%s%.*f", value < 0 ? "−" : "", value != round (value), fabs (value));
}

static Plot
lay_out (SortieChart *self)
{
  float width = (float)gtk_widget_get_width (GTK_WIDGET (self));
  float height = (float)gtk_widget_get_height (GTK_WIDGET (self));
  float top = LINE * (self->marks->len > 0 ? 4.5F : 2.8F);
  Plot plot = { { { SCALE_WIDTH, top }, { width - SCALE_WIDTH, height - top - 2 * LINE } } };

  for (guint i = 0; i < self->series->len; i++)
    for (guint column = 0; column < self->columns->len; column++)
      {
        plot.low = fmin (plot.low, get_series (self, i)->values[column]);
        plot.high = fmax (plot.high, get_series (self, i)->values[column]);
      }

  /* 1, 2, 5, 10, 20 and so on. */
  plot.tick = 1;
  for (int i = 0; plot.tick * MAX_TICKS < plot.high - plot.low; i++)
    plot.tick *= i % 3 == 1 ? 2.5 : 2;

  plot.low = floor (plot.low / plot.tick) * plot.tick;
  plot.high = fmax (ceil (plot.high / plot.tick), 1) * plot.tick;
  plot.column_width = plot.area.size.width / (float)MAX (self->columns->len, 1);

  return plot;
}

static float
get_x (const Plot *plot, double column)
{
  return plot->area.origin.x + (float)column * plot->column_width;
}

static float
get_y (const Plot *plot, double value)
{
  return plot->area.origin.y
         + plot->area.size.height * (float)((plot->high - value) / (plot->high - plot->low));
}

/* Draws @text at @xalign of the line that starts at @x and @y, and returns its width. */
static float
draw_text (const SortiePainter *painter, const char *text, float x, float y, float xalign)
{
  g_autoptr (PangoLayout) layout = sortie_painter_lay_out (painter, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int)FONT * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot,
                          &GRAPHENE_POINT_INIT (roundf (x - (float)width * xalign),
                                                roundf (y + (LINE - (float)height) / 2)));
  gtk_snapshot_append_layout (painter->snapshot, layout, &painter->ink);
  gtk_snapshot_restore (painter->snapshot);

  return (float)width;
}

static void
draw_axes (SortieChart *self, const SortiePainter *painter, const Plot *plot)
{
  float bottom = get_y (plot, plot->low);
  glong longest = 1;

  for (int i = 0; plot->low + i * plot->tick <= plot->high; i++)
    {
      double value = plot->low + i * plot->tick;
      g_autofree char *label = format_value (value);
      float y = roundf (get_y (plot, value));

      sortie_paint_fill (painter, GRAPHENE_RECT_INIT (SCALE_WIDTH, y, plot->area.size.width, 1), 0,
                         sortie_color_fade (painter->ink, value == 0 ? 0.5F : 0.12F));
      draw_text (painter, label, SCALE_WIDTH - 6, y - LINE / 2, 1);
    }

  for (guint i = 0; i < self->columns->len; i++)
    longest = MAX (longest, g_utf8_strlen (self->columns->pdata[i], -1));

  guint stride = (guint)ceilf ((float)(longest + 1) * FONT * 0.6F / plot->column_width);

  for (guint i = 0; i < self->columns->len; i += stride)
    draw_text (painter, self->columns->pdata[i], get_x (plot, i + 0.5), bottom + 2, 0.5F);

  draw_text (painter, self->axis, get_x (plot, self->columns->len / 2.0), bottom + LINE, 0.5F);
}

/* Each line has a shape of its own, since color must not be the only signal. */
static void
draw_point (cairo_t *cr, guint index, double x, double y)
{
  static const int corners[] = { 16, 4, 3 };
  int n_corners = corners[index % G_N_ELEMENTS (corners)];
  double radius = n_corners > 4 ? 3.5 : 5;

  for (int i = 0; i < n_corners; i++)
    cairo_line_to (cr, x + radius * sin (2 * G_PI * i / n_corners),
                   y - radius * cos (2 * G_PI * i / n_corners));
  cairo_fill (cr);
}

static void
choose_pen (SortieChart *self, const SortiePainter *painter, cairo_t *cr, guint index)
{
  static const char *const colors[] = { "accent_color", "sortie_aim", "sortie_friendly",
                                        "sortie_special" };
  gboolean is_guide = get_series (self, index)->style == SORTIE_CHART_GUIDE;
  const char *color = colors[index % G_N_ELEMENTS (colors)];

  sortie_cairo_set_color (cr, is_guide ? painter->ink : sortie_painter_get_color (painter, color),
                          0.85);
  cairo_set_line_width (cr, is_guide ? 1.5 : 2);
  cairo_set_dash (cr, (double[]){ 5, 3 }, is_guide ? 2 : 0, 0);
}

/* Every other series of bars is hollow, since color must not be the only signal. */
static void
finish_bars (cairo_t *cr, guint index)
{
  if (index % 2 == 0)
    {
      cairo_fill (cr);
      return;
    }

  cairo_save (cr);
  cairo_clip_preserve (cr);
  cairo_paint_with_alpha (cr, 0.3);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_bars (SortieChart *self, cairo_t *cr, const Plot *plot, guint index)
{
  const double *values = get_series (self, index)->values;
  int place = 0, n_places = 0;

  for (guint i = 0; i < self->series->len; i++)
    if (get_series (self, i)->style == SORTIE_CHART_BARS)
      {
        place += i < index;
        n_places++;
      }

  for (guint i = 0; i < self->columns->len; i++)
    if (!isnan (values[i]))
      cairo_rectangle (cr, get_x (plot, i + 0.15 + 0.7 * place / n_places), get_y (plot, 0),
                       plot->column_width * 0.7 / n_places,
                       get_y (plot, values[i]) - get_y (plot, 0));
  finish_bars (cr, index);
}

static void
draw_line (SortieChart *self, cairo_t *cr, const Plot *plot, guint index)
{
  const Series *series = get_series (self, index);

  for (guint i = 0; i < self->columns->len; i++)
    if (isnan (series->values[i]))
      cairo_new_sub_path (cr);
    else if (series->style == SORTIE_CHART_LINE)
      cairo_line_to (cr, get_x (plot, i + 0.5), get_y (plot, series->values[i]));
    else
      {
        cairo_line_to (cr, get_x (plot, i), get_y (plot, series->values[i]));
        cairo_line_to (cr, get_x (plot, i + 1), get_y (plot, series->values[i]));
      }
  cairo_stroke (cr);

  for (guint i = 0; series->style == SORTIE_CHART_LINE && i < self->columns->len; i++)
    if (!isnan (series->values[i]))
      draw_point (cr, index, get_x (plot, i + 0.5), get_y (plot, series->values[i]));
}

static void
draw_legend (SortieChart *self, const SortiePainter *painter, cairo_t *cr)
{
  float x = 0, top = LINE * 1.2F, middle = top + LINE / 2;

  for (guint i = 0; i < self->series->len; i++)
    {
      const Series *series = get_series (self, i);

      choose_pen (self, painter, cr, i);

      if (series->style == SORTIE_CHART_BARS)
        {
          cairo_rectangle (cr, x, middle - 5, 20, 10);
          finish_bars (cr, i);
        }
      else
        {
          cairo_move_to (cr, x, middle);
          cairo_line_to (cr, x + 20, middle);
          cairo_stroke (cr);
        }

      if (series->style == SORTIE_CHART_LINE)
        draw_point (cr, i, x + 10, middle);

      x += 40 + draw_text (painter, series->name, x + 26, top, 0);
    }
}

static void
draw_marks (SortieChart *self, const SortiePainter *painter, const Plot *plot)
{
  for (guint i = 0; i < self->marks->len; i++)
    {
      const Mark *mark = &g_array_index (self->marks, Mark, i);
      float x = roundf (get_x (plot, mark->column));
      float top = plot->area.origin.y - LINE * (float)(1 + i % 2); /* so that neighbors fit */

      sortie_paint_fill (painter, GRAPHENE_RECT_INIT (x, top, 1, get_y (plot, plot->low) - top), 0,
                         sortie_color_fade (painter->ink, 0.7F));
      if (x < plot->area.size.width * 0.9F)
        draw_text (painter, mark->name, x + 4, top, 0);
      else
        draw_text (painter, mark->name, x - 4, top, 1);
    }
}

static void
sortie_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieChart *self = SORTIE_CHART (widget);
  SortiePainter painter = sortie_painter_begin (widget, snapshot);
  Plot plot = lay_out (self);
  g_autoptr (PangoLayout) title = gtk_widget_create_pango_layout (widget, self->title);
  g_autoptr (PangoAttrList) bold = pango_attr_list_new ();

  pango_attr_list_insert (bold, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (title, bold);
  pango_layout_set_width (title, gtk_widget_get_width (widget) * PANGO_SCALE);
  pango_layout_set_ellipsize (title, PANGO_ELLIPSIZE_END);
  gtk_snapshot_append_layout (snapshot, title, &painter.ink);
  draw_axes (self, &painter, &plot);

  cairo_t *cr = sortie_painter_draw (&painter,
                                     GRAPHENE_RECT_INIT (0, 0, (float)gtk_widget_get_width (widget),
                                                         (float)gtk_widget_get_height (widget)),
                                     0);

  for (guint i = 0; i < self->series->len; i++)
    {
      choose_pen (self, &painter, cr, i);
      if (get_series (self, i)->style == SORTIE_CHART_BARS)
        draw_bars (self, cr, &plot, i);
      else
        draw_line (self, cr, &plot, i);
    }

  draw_legend (self, &painter, cr);
  cairo_destroy (cr);
  draw_marks (self, &painter, &plot);
}

static void
describe_column (SortieChart *self, guint column, GString *text)
{
  /* Translators: what a chart's columns are, and one of them: “Day 3”. */
  g_string_append_printf (text, C_ ("chart column", "%1$s %2$s"), self->axis,
                          (char *)self->columns->pdata[column]);

  for (guint i = 0; i < self->series->len; i++)
    if (!isnan (get_series (self, i)->values[column]))
      {
        g_autofree char *value = format_value (get_series (self, i)->values[column]);

        g_string_append_c (text, '\n');
        /* Translators: the name of a chart's line or bars, and a value. */
        g_string_append_printf (text, C_ ("chart value", "%1$s: %2$s"), get_series (self, i)->name,
                                value);
      }

  for (guint i = 0; i < self->marks->len; i++)
    if (g_array_index (self->marks, Mark, i).column == (int)column)
      g_string_append_printf (text, "\n%s", g_array_index (self->marks, Mark, i).name);
}

static gboolean
sortie_chart_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  SortieChart *self = SORTIE_CHART (widget);
  float column = ((float)x - SCALE_WIDTH) / lay_out (self).column_width;

  if (column < 0 || column >= (float)self->columns->len)
    return FALSE;

  g_autoptr (GString) text = g_string_new (NULL);

  describe_column (self, (guint)column, text);
  gtk_tooltip_set_text (tooltip, text->str);

  return TRUE;
}

static void
update (SortieChart *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->columns->len; i++)
    {
      describe_column (self, i, text);
      g_string_append_c (text, '\n');
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sortie_chart_finalize (GObject *object)
{
  SortieChart *self = SORTIE_CHART (object);

  g_free (self->title);
  g_free (self->axis);
  g_ptr_array_unref (self->columns);
  g_array_unref (self->series);
  g_array_unref (self->marks);

  G_OBJECT_CLASS (sortie_chart_parent_class)->finalize (object);
}

static void
sortie_chart_class_init (SortieChartClass *chart_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (chart_class);

  G_OBJECT_CLASS (chart_class)->finalize = sortie_chart_finalize;
  widget_class->snapshot = sortie_chart_snapshot;
  widget_class->query_tooltip = sortie_chart_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
clear_series (gpointer data)
{
  g_free (((Series *)data)->name);
  g_free (((Series *)data)->values);
}

static void
clear_mark (gpointer data)
{
  g_free (((Mark *)data)->name);
}

static void
sortie_chart_init (SortieChart *self)
{
  self->columns = g_ptr_array_new_with_free_func (g_free);
  self->series = g_array_new (FALSE, FALSE, sizeof (Series));
  g_array_set_clear_func (self->series, clear_series);
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  g_array_set_clear_func (self->marks, clear_mark);

  gtk_widget_set_size_request (GTK_WIDGET (self), 280, 230);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
sortie_chart_new (const char *title, const char *axis)
{
  SortieChart *self = g_object_new (SORTIE_TYPE_CHART, NULL);

  self->title = g_strdup (title);
  self->axis = g_strdup (axis);
  update (self);

  return GTK_WIDGET (self);
}

void
sortie_chart_add_column (SortieChart *chart, const char *label)
{
  g_return_if_fail (chart->series->len == 0);

  g_ptr_array_add (chart->columns, g_strdup (label));
}

void
sortie_chart_add_series (SortieChart *chart,
                         const char *name,
                         SortieChartStyle style,
                         const double *values)
{
  Series series = { g_strdup (name), style,
                    g_memdup2 (values, chart->columns->len * sizeof *values) };

  g_array_append_val (chart->series, series);
  update (chart);
}

void
sortie_chart_add_mark (SortieChart *chart, const char *name, int column)
{
  Mark mark = { g_strdup (name), column };

  g_array_append_val (chart->marks, mark);
  update (chart);
}
