#include "app/mustangs/change-chart.h"

#include <glib/gi18n.h>

#include "app/mustangs/unit-tags.h"
#include "app/widgets.h"
#include "mustangs/flight.h"
#include "report/report.h"

#define CAPTION_KEY "caption"

/* One altitude. Each speed has a button, and a gap for when it is out of reach. */
typedef struct
{
  GtkWidget *altitude;
  GtkWidget *buttons[MUSTANGS_MAX_SPEED];
  GtkWidget *gaps[MUSTANGS_MAX_SPEED];
  GtkWidget *others;
} Row;

struct _SortieChangeChart
{
  SortieColumn parent_instance;

  GtkLabel *title;
  GtkLabel *limits;
  GtkGrid *table;
  GtkLabel *caption;

  SortieSession *session;
  Row rows[MUSTANGS_MAX_ALTITUDE + 1];
  int n_rows;           /* that have been built */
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

/* Its caption is shown while it has the pointer or the focus. */
static GtkWidget *
attach_cell (SortieChangeChart *self, GtkWidget *cell, int speed)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (motion, "enter", G_CALLBACK (pointer_entered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (focus_entered), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (cell, motion);
  gtk_widget_add_controller (cell, focus);
  gtk_widget_set_visible (cell, FALSE);
  gtk_grid_attach (self->table, cell, speed, self->n_rows, 1, 1);

  return cell;
}

static void
add_row (SortieChangeChart *self, const MustangsFight *fight)
{
  Row *row = &self->rows[self->n_rows++];

  row->altitude = sortie_label_new (NULL, "altitude numeric");
  gtk_grid_attach (self->table, row->altitude, 0, self->n_rows, 1, 1);

  for (int i = 0; i < MUSTANGS_MAX_SPEED; i++)
    {
      GtkWidget *gap = g_object_new (GTK_TYPE_LABEL, "label", "·", "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_widget_add_css_class (gap, "gap");
      row->gaps[i] = attach_cell (self, gap, i + 1);
      row->buttons[i] = attach_cell (self, gtk_button_new (), i + 1);
    }

  row->others = sortie_unit_tags_new (fight, 0);
  gtk_widget_set_hexpand (row->others, TRUE);
  gtk_grid_attach (self->table, row->others, MUSTANGS_MAX_SPEED + 1, self->n_rows, 1, 1);
}

/* Takes over @caption. */
static void
explain (GtkWidget *cell, char *caption)
{
  g_object_set_data_full (G_OBJECT (cell), CAPTION_KEY, caption, g_free);
}

static void
show_cell (
    SortieChangeChart *self, const Row *row, const MustangsUnit *unit, int altitude, int speed)
{
  const SortieGame *game = sortie_session_get_game (self->session);
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const SortieAction *action = find_action (question, altitude, speed);
  GtkWidget *cell = row->buttons[speed - 1];

  gtk_widget_set_visible (row->gaps[speed - 1], action == NULL);

  if (action == NULL)
    {
      gtk_widget_set_visible (cell, FALSE);
      explain (row->gaps[speed - 1],
               g_strdup_printf (_ ("At altitude %1$d, speed %2$d is beyond the aircraft’s reach."),
                                altitude, speed));
      return;
    }

  gboolean refused = action->refusal != SORTIE_ALLOWED;
  gboolean suggested = action == sortie_session_get_suggestion (self->session);
  g_autofree char *name = sortie_report_action_briefly (game, question, action);
  g_autofree char *face = refused ? g_strdup ("×") : g_strdup_printf ("%d", speed);

  sortie_action_button_set (cell, self->session, action, face);
  sortie_widget_set_class (cell, "suggested-action", suggested);
  sortie_widget_set_class (cell, "present",
                           question->kind == MUSTANGS_ASK_CHANGE && altitude == unit->altitude
                               && speed == unit->speed);
  gtk_widget_set_visible (cell, TRUE);

  if (suggested)
    {
      self->suggested = cell;
      /* Translators: %s is such as “Dive to altitude 2, at speed 5”. */
      explain (cell, g_strdup_printf (_ ("Suggested: %s"), name));
    }
  else
    explain (cell,
             refused ? sortie_report_refusal (game, question, action) : g_steal_pointer (&name));
}

static void
show_row (SortieChangeChart *self,
          const Row *row,
          const MustangsFight *fight,
          const MustangsUnit *unit,
          int altitude)
{
  const char *way = altitude > unit->altitude ? "▲" : altitude < unit->altitude ? "▼" : "▶";
  int others = 0;

  sortie_label_take_text (GTK_LABEL (row->altitude),
                          sortie_session_get_question (self->session)->kind == MUSTANGS_ASK_CHANGE
                              ? g_strdup_printf ("%s %d", way, altitude)
                              : g_strdup_printf ("%d", altitude));

  for (int speed = 1; speed <= MUSTANGS_MAX_SPEED; speed++)
    show_cell (self, row, unit, altitude, speed);

  MUSTANGS_EACH_FLYING (other, fight)
    if (other != unit && other->altitude == altitude)
      others |= mustangs_fight_get_bit (fight, other);

  sortie_unit_tags_show (row->others, fight, others);
  gtk_widget_set_visible (row->altitude, TRUE);
  gtk_widget_set_visible (row->others, TRUE);
}

static void
hide_row (const Row *row)
{
  gtk_widget_set_visible (row->altitude, FALSE);
  gtk_widget_set_visible (row->others, FALSE);

  for (int i = 0; i < MUSTANGS_MAX_SPEED; i++)
    {
      gtk_widget_set_visible (row->buttons[i], FALSE);
      gtk_widget_set_visible (row->gaps[i], FALSE);
    }
}

static void
show_table (SortieChangeChart *self, const MustangsFight *fight, const MustangsUnit *unit)
{
  int n_shown = 0;

  for (int altitude = MUSTANGS_MAX_ALTITUDE; altitude >= 0; altitude--)
    {
      if (!has_altitude (sortie_session_get_question (self->session), altitude))
        continue;

      if (n_shown == self->n_rows)
        add_row (self, fight);

      show_row (self, &self->rows[n_shown++], fight, unit, altitude);
    }

  while (n_shown < self->n_rows)
    hide_row (&self->rows[n_shown++]);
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
  show_table (self, fight, unit);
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
  GtkWidget *speeds = sortie_label_new (_ ("Speed"), "axis-title small");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_xalign (GTK_LABEL (speeds), 0.5F);
  gtk_grid_attach (self->table, sortie_label_new (_ ("Altitude"), "axis-title small"), 0, 0, 3, 1);
  gtk_grid_attach (self->table, speeds, 3, 0, 2, 1);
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
