#include "app/advice/advice-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets.h"
#include "report/advice.h"
#include "report/report.h"

#define LATE_CLICK (G_TIME_SPAN_MILLISECOND * 300)

/* In victory points. Choices that never differ still have an error, which is below the second after
 * some twenty playouts. */
#define ROUNDED_OFF 0.005
#define SLIGHT_ERROR 0.05

struct _SortieAdviceRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *choice;
  GtkWidget *advised;
  GtkWidget *usual;
  GtkWidget *own;
  GtkLabel *value;
  GtkLabel *reason;

  guint moment;
  int action;
  gint64 replaced; /* when the action last changed within a question */
};

G_DEFINE_FINAL_TYPE (SortieAdviceRow, sortie_advice_row, GTK_TYPE_LIST_BOX_ROW)

/* Playouts share their dice, so a difference is known far better than either value. */
static char *
describe_value (const SortieAdvice *advice, gboolean is_advised)
{
  double mean = is_advised ? advice->value : advice->over_best.mean;
  double error = is_advised ? advice->error : advice->over_best.error;

  if (!is_advised && fabs (mean) < ROUNDED_OFF && error < SLIGHT_ERROR)
    /* Translators: Short, in place of “+0.00 VP”: it is worth as much as the advised choice. */
    return g_strdup (_ ("Comes to the same"));

  const char *sign = mean <= -ROUNDED_OFF ? "−" : is_advised ? "" : "+";
  g_autofree char *figure = g_strdup_printf ("%s%.2f", sign, fabs (mean));

  /* Translators: victory points and their standard error, as in “−0.42 ± 0.05 VP”. */
  return g_strdup_printf (_ ("%1$s ± %2$.2f VP"), figure, error);
}

static void
describe_accessibly (SortieAdviceRow *self)
{
  g_autoptr (GString) details = g_string_new (NULL);
  GtkWidget *const parts[] = { self->advised, self->usual, self->own, GTK_WIDGET (self->value),
                               GTK_WIDGET (self->reason) };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (gtk_widget_get_visible (parts[i]))
      g_string_append_printf (details, "%s\n", gtk_label_get_text (GTK_LABEL (parts[i])));

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text (self->choice),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, g_strchomp (details->str), -1);
}

/* The name of a whole force needs the whole width. */
static void
put_reason_below (SortieAdviceRow *self)
{
  GtkWidget *reason = GTK_WIDGET (self->reason);
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (gtk_widget_get_parent (reason));

  g_object_set (gtk_layout_manager_get_layout_child (grid, reason), "column", 0, "row", 1, NULL);
}

void
sortie_advice_row_show (SortieAdviceRow *row, const SortieFindings *findings, guint place)
{
  const SortieGame *game = findings->game;
  const SortieQuestion *question = findings->question;
  const GArray *ranking = findings->ranking;
  const SortieAdvice *advice = &g_array_index (ranking, SortieAdvice, place);
  gboolean has_figures = advice->playouts > 0;

  if (row->moment == findings->moment && row->action != advice->index)
    row->replaced = g_get_monotonic_time ();

  if (findings->names != NULL)
    put_reason_below (row);

  row->moment = findings->moment;
  row->action = advice->index;
  sortie_label_take_text (row->choice, findings->names != NULL
                                           ? g_strdup (findings->names->pdata[advice->index])
                                           : sortie_report_action (game, question, advice->action));
  sortie_widget_set_class (GTK_WIDGET (row), "advised", place == 0);
  gtk_widget_set_visible (row->advised, place == 0 && has_figures);
  gtk_widget_set_visible (row->usual, advice->is_autopilots && !findings->is_own);
  gtk_widget_set_visible (row->own, advice->is_autopilots && findings->is_own);
  sortie_label_take_text (row->value, has_figures ? describe_value (advice, place == 0) : NULL);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (row->value),
      place == 0 ? _ ("What the advised choice is worth in victory points, with its standard error")
                 : _ ("The difference from the advised choice, with its standard error"));
  sortie_label_take_text (row->reason,
                          has_figures ? sortie_report_ranked_reason (game, question, ranking, place)
                                      : NULL);
  describe_accessibly (row);
}

int
sortie_advice_row_get_action (SortieAdviceRow *row)
{
  return row->action;
}

gboolean
sortie_advice_row_is_fresh (SortieAdviceRow *row)
{
  return g_get_monotonic_time () < row->replaced + LATE_CLICK;
}

static void
sortie_advice_row_class_init (SortieAdviceRowClass *row_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (row_class);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("advice/advice-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceRow, choice);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceRow, advised);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceRow, usual);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceRow, own);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceRow, value);
  gtk_widget_class_bind_template_child (widget_class, SortieAdviceRow, reason);
}

static void
sortie_advice_row_init (SortieAdviceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
