#include "app/mustangs/impulse-chart.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/mustangs/unit-tags.h"
#include "app/widgets.h"
#include "report/report.h"
#include "report/review.h"

struct _SortieImpulseChart
{
  SortieColumn parent_instance;

  GtkLabel *moment;
  GtkLabel *phase;
  GtkGrid *grid;
  AdwBin *next;
  GtkLabel *marker;

  SortieSession *session;
  GtkWidget *cells[MUSTANGS_N_IMPULSES][MUSTANGS_MAX_SPEED + 1]; /* the heading, then by speed */
  AdwBin *units[MUSTANGS_MAX_SPEED];
};

G_DEFINE_FINAL_TYPE (SortieImpulseChart, sortie_impulse_chart, SORTIE_TYPE_COLUMN)

static int
find_units_at (const MustangsFight *fight, int speed)
{
  int units = 0;

  MUSTANGS_EACH_FLYING (unit, fight)
    if (unit->speed == speed)
      units |= mustangs_fight_get_bit (fight, unit);

  return units;
}

/* Those that move in the first impulse from now in which any does. */
static int
find_next_to_move (const MustangsFight *fight)
{
  int units = 0;

  for (int i = 0; i < MUSTANGS_N_IMPULSES && units == 0; i++)
    for (int speed = 1; speed <= MUSTANGS_MAX_SPEED; speed++)
      if (mustangs_charts_moves (fight->charts, (fight->impulse + i) % MUSTANGS_N_IMPULSES + 1,
                                 speed))
        units |= find_units_at (fight, speed);

  return units;
}

static void
show_units (AdwBin *place, const MustangsFight *fight, int units)
{
  if (adw_bin_get_child (place) == NULL)
    adw_bin_set_child (place, sortie_unit_tags_new (fight, units));
  else
    sortie_unit_tags_show (adw_bin_get_child (place), fight, units);
}

static void
refresh (gpointer widget)
{
  SortieImpulseChart *self = widget;
  const MustangsFight *fight = mustangs_fight_of (sortie_session_get_game (self->session));
  int now = fight->phase < MUSTANGS_PHASE_CHANGE ? fight->impulse : 0;
  int next = find_next_to_move (fight);

  sortie_label_take_text (self->moment,
                          sortie_report_moment (sortie_session_get_game (self->session)));
  gtk_label_set_text (self->phase, fight->turn > 0 && fight->impulse == 0
                                       ? _ ("Start of the turn")
                                       : sortie_report_name (MUSTANGS_WORD (phases, fight->phase)));
  gtk_label_set_text (self->marker, sortie_report_name (MUSTANGS_WORD (sides, fight->holder)));
  show_units (self->next, fight, next);

  for (int row = 0; row <= MUSTANGS_MAX_SPEED; row++)
    {
      int units = find_units_at (fight, row);

      for (int impulse = 1; impulse <= MUSTANGS_N_IMPULSES; impulse++)
        {
          sortie_widget_set_class (self->cells[impulse - 1][row], "now", impulse == now);
          sortie_widget_set_class (self->cells[impulse - 1][row], "idle", row > 0 && units == 0);
        }

      if (row > 0)
        show_units (self->units[row - 1], fight, units);
    }
}

static GtkWidget *
attach (GtkGrid *grid, char *text, const char *css_class, int column, int row)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (grid, label, column, row, 1, 1);
  g_free (text);

  return label;
}

static void
build_grid (SortieImpulseChart *self, const MustangsCharts *charts)
{
  for (int impulse = 1; impulse <= MUSTANGS_N_IMPULSES; impulse++)
    self->cells[impulse - 1][0] =
        attach (self->grid, g_strdup_printf ("%d", impulse), "head", impulse, 0);

  for (int speed = 1; speed <= MUSTANGS_MAX_SPEED; speed++)
    {
      int row = MUSTANGS_MAX_SPEED + 1 - speed;
      GtkWidget *title =
          attach (self->grid, g_strdup_printf (_ ("Speed %d"), speed), "axis-title", 0, row);

      gtk_label_set_xalign (GTK_LABEL (title), 0);

      for (int impulse = 1; impulse <= MUSTANGS_N_IMPULSES; impulse++)
        self->cells[impulse - 1][speed] = attach (
            self->grid, g_strdup (mustangs_charts_moves (charts, impulse, speed) ? "●" : ""),
            "cell", impulse, row);

      self->units[speed - 1] =
          g_object_new (ADW_TYPE_BIN, "margin-start", 4, "hexpand", TRUE, NULL);
      gtk_grid_attach (self->grid, GTK_WIDGET (self->units[speed - 1]), MUSTANGS_N_IMPULSES + 1,
                       row, 1, 1);
    }
}

static void
sortie_impulse_chart_class_init (SortieImpulseChartClass *chart_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (chart_class);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("mustangs/impulse-chart.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieImpulseChart, moment);
  gtk_widget_class_bind_template_child (widget_class, SortieImpulseChart, phase);
  gtk_widget_class_bind_template_child (widget_class, SortieImpulseChart, grid);
  gtk_widget_class_bind_template_child (widget_class, SortieImpulseChart, next);
  gtk_widget_class_bind_template_child (widget_class, SortieImpulseChart, marker);
}

static void
sortie_impulse_chart_init (SortieImpulseChart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_impulse_chart_new (SortieSession *session)
{
  SortieImpulseChart *self = g_object_new (SORTIE_TYPE_IMPULSE_CHART, NULL);

  self->session = session;
  build_grid (self, mustangs_fight_of (sortie_session_get_game (session))->charts);
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
