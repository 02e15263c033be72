#include "app/mustangs/change-chart.h"

#include <glib/gi18n.h>

#include "app/mustangs/unit-tags.h"
#include "app/widgets.h"
#include "mustangs/flight.h"
#include "report/report.h"

#define CAPTION_KEY "caption"

struct _SortieChangeChart
{
  SortieColumn parent_instance;

  GtkLabel *title;
  GtkLabel *limits;
  AdwBin *table;
  GtkLabel *caption;

  SortieSession *session;
  GtkWidget *suggested; /* a cell, while the chart is shown */
};

G_DEFINE_FINAL_TYPE (SortieChangeChart, sortie_change_chart, SORTIE_TYPE_COLUMN)

static const SortieAction *
find_action (const SortieQuestion *question, int altitude, int speed)
{
  SortieAction action = { .verb = MUSTANGS_VERB_FLY,
                          .subject = mustangs_ref_number (&mustangs_altitudes, altitude),
                          .object = mustangs_ref_number (&mustangs_speeds, speed) };

  return sortie_question_find (question, sortie_question_get_action_id (question, &action).text);
}

static gboolean
has_altitude (const SortieQuestion *question, int altitude)
{
  for (int speed = 1; speed <= MUSTANGS_MAX_SPEED; speed++)
    if (find_action (question, altitude, speed) != NULL)
      return TRUE;

  return FALSE;
}

static void
show_caption (SortieChangeChart *self, GtkWidget *cell)
{
  gtk_label_set_text (self->caption, g_object_get_data (G_OBJECT (cell), CAPTION_KEY));
}

static void
pointer_entered (SortieChangeChart *self, double x, double y, GtkEventController *motion)
{
  show_caption (self, gtk_event_controller_get_widget (motion));
}

static void
focus_entered (SortieChangeChart *self, GtkEventController *focus)
{
  show_caption (self, gtk_event_controller_get_widget (focus));
}

/* Takes over @caption, which is shown while @cell has the pointer or the focus. */
static void
explain (SortieChangeChart *self, GtkWidget *cell, char *caption)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set_data_full (G_OBJECT (cell), CAPTION_KEY, caption, g_free);
  g_signal_connect_object (motion, "enter", G_CALLBACK (pointer_entered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (focus_entered), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (cell, motion);
  gtk_widget_add_controller (cell, focus);
}

static GtkWidget *
new_gap (SortieChangeChart *self, int altitude, int speed)
{
  GtkWidget *gap = g_object_new (GTK_TYPE_LABEL, "label", "·", "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (gap, "gap");
  explain (self, gap,
           g_strdup_printf (_ ("At altitude %1$d, speed %2$d is beyond the aircraft’s reach."),
                            altitude, speed));

  return gap;
}

static GtkWidget *
new_cell (SortieChangeChart *self, const MustangsUnit *unit, int altitude, int speed)
{
  const SortieGame *game = sortie_session_get_game (self->session);
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const SortieAction *action = find_action (question, altitude, speed);

  if (action == NULL)
    return new_gap (self, altitude, speed);

  gboolean refused = action->refusal != SORTIE_ALLOWED;
  g_autofree char *name = sortie_report_action_briefly (game, question, action);
  g_autofree char *face = refused ? g_strdup ("×") : g_strdup_printf ("%d", speed);
  GtkWidget *cell = sortie_action_button_with_face_new (self->session, action, face);

  sortie_widget_set_class (cell, "present",
                           question->kind == MUSTANGS_ASK_CHANGE && altitude == unit->altitude
                               && speed == unit->speed);

  if (action == sortie_session_get_suggestion (self->session))
    {
      self->suggested = cell;
      gtk_widget_add_css_class (cell, "suggested-action");
      /* Translators: %s is such as “Dive to altitude 2, at speed 5”. */
      explain (self, cell, g_strdup_printf (_ ("Suggested: %s"), name));
    }
  else
    explain (self, cell,
             refused ? sortie_report_refusal (game, question, action) : g_steal_pointer (&name));

  return cell;
}

static GtkWidget *
new_altitude (const SortieQuestion *question, const MustangsUnit *unit, int altitude)
{
  const char *way = altitude > unit->altitude ? "▲" : altitude < unit->altitude ? "▼" : "▶";
  g_autofree char *text = question->kind == MUSTANGS_ASK_CHANGE
                              ? g_strdup_printf ("%s %d", way, altitude)
                              : g_strdup_printf ("%d", altitude);

  return sortie_label_new (text, "altitude numeric");
}

static GtkWidget *
new_others (const MustangsFight *fight, const MustangsUnit *unit, int altitude)
{
  int units = 0;

  MUSTANGS_EACH_FLYING (other, fight)
    if (other != unit && other->altitude == altitude)
      units |= mustangs_fight_get_bit (fight, other);

  return g_object_new (ADW_TYPE_BIN, "child", sortie_unit_tags_new (fight, units), "hexpand", TRUE,
                       NULL);
}

static GtkWidget *
new_table (SortieChangeChart *self, const MustangsFight *fight, const MustangsUnit *unit)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 1, NULL);
  GtkWidget *speeds = sortie_label_new (_ ("Speed"), "axis-title small");
  int row = 0;

  gtk_label_set_xalign (GTK_LABEL (speeds), 0.5F);
  gtk_grid_attach (grid, sortie_label_new (_ ("Altitude"), "axis-title small"), 0, 0, 3, 1);
  gtk_grid_attach (grid, speeds, 3, 0, 2, 1);

  for (int altitude = MUSTANGS_MAX_ALTITUDE; altitude >= 0; altitude--)
    {
      if (!has_altitude (question, altitude))
        continue;

      gtk_grid_attach (grid, new_altitude (question, unit, altitude), 0, ++row, 1, 1);
      for (int speed = 1; speed <= MUSTANGS_MAX_SPEED; speed++)
        gtk_grid_attach (grid, new_cell (self, unit, altitude, speed), speed, row, 1, 1);
      gtk_grid_attach (grid, new_others (fight, unit, altitude), MUSTANGS_MAX_SPEED + 1, row, 1, 1);
    }

  return GTK_WIDGET (grid);
}

static void
refresh (SortieChangeChart *self)
{
  const MustangsFight *fight = mustangs_fight_of (sortie_session_get_game (self->session));
  const SortieQuestion *question = sortie_session_get_question (self->session);
  gboolean is_due =
      question != NULL && sortie_question_find_verb (question, MUSTANGS_VERB_FLY) != NULL;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  self->suggested = NULL;
  adw_bin_set_child (self->table, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), is_due);

  if (!is_due)
    return;

  const MustangsUnit *unit = mustangs_fight_find_unit (fight, question->subject.number);

  sortie_label_take_text (self->title, sortie_report_numbered_name (question->subject));
  /* Translators: %1$s is such as “High power”. The speeds are the aircraft's highest. */
  sortie_label_take_text (self->limits,
                          g_strdup_printf (_ ("%1$s · top speed %2$d, diving %3$d"),
                                           sortie_report_name (MUSTANGS_WORD (
                                               powers, mustangs_unit_get_power (fight, unit))),
                                           unit->fighter->level_speed, unit->fighter->dive_speed));
  adw_bin_set_child (self->table, new_table (self, fight, unit));
  show_caption (self, self->suggested);

  if (had_focus)
    gtk_widget_grab_focus (self->suggested);
}

static gboolean
sortie_change_chart_grab_focus (GtkWidget *widget)
{
  GtkWidget *suggested = SORTIE_CHANGE_CHART (widget)->suggested;

  return suggested != NULL && gtk_widget_grab_focus (suggested);
}

static void
sortie_change_chart_class_init (SortieChangeChartClass *chart_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (chart_class);

  widget_class->grab_focus = sortie_change_chart_grab_focus;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("mustangs/change-chart.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieChangeChart, title);
  gtk_widget_class_bind_template_child (widget_class, SortieChangeChart, limits);
  gtk_widget_class_bind_template_child (widget_class, SortieChangeChart, table);
  gtk_widget_class_bind_template_child (widget_class, SortieChangeChart, caption);
}

static void
sortie_change_chart_init (SortieChangeChart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_change_chart_new (SortieSession *session)
{
  SortieChangeChart *self = g_object_new (SORTIE_TYPE_CHANGE_CHART, NULL);

  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
