#include "app/mustangs/radio-panel.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "mustangs/fight.h"
#include "report/report.h"

#define ENEMIES_PER_ROW 4
#define CALLS_PER_ROW 2

struct _SortieRadioPanel
{
  SortieColumn parent_instance;

  GtkDropDown *addressee;
  GtkStringList *addressees;
  GtkBox *calls;

  SortieSession *session;
  SortieRef seats[MUSTANGS_N_SEATS]; /* of the addressees */
  guint n_seats;
};

G_DEFINE_FINAL_TYPE (SortieRadioPanel, sortie_radio_panel, SORTIE_TYPE_COLUMN)

/* Adds a button for each message of @call to @seat, after the @count that @grid has. Returns how
 * many it has then. */
static int
add_buttons (SortieRadioPanel *self, GtkGrid *grid, int count, SortieRef seat, MustangsCall call)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (!sortie_ref_equal (action->subject, seat)
          || sortie_ref_get_value (action->object) != (int)call)
        continue;

      gboolean names_enemy = action->detail.term != NULL;
      int width = names_enemy ? ENEMIES_PER_ROW : CALLS_PER_ROW;
      g_autofree char *face = names_enemy ? g_strdup_printf ("%d", action->detail.number)
                                          : g_strdup (sortie_report_name (action->object));
      GtkWidget *button = sortie_action_button_with_face_new (self->session, action, face);

      gtk_widget_set_hexpand (button, !names_enemy);
      sortie_widget_set_class (button, "suggested",
                               action == sortie_session_get_suggestion (self->session));
      gtk_grid_attach (grid, button, count % width, count / width, 1, 1);
      count++;
    }

  return count;
}

static GtkGrid *
new_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, "column-homogeneous",
                       TRUE, NULL);
}

static void
add_enemy_call (SortieRadioPanel *self, SortieRef seat, MustangsCall call, const char *title)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  GtkWidget *label = sortie_paragraph_new (title, NULL);
  GtkGrid *enemies = new_grid ();

  add_buttons (self, enemies, 0, seat, call);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (row, label);
  gtk_box_append (row, GTK_WIDGET (enemies));
  gtk_box_append (self->calls, GTK_WIDGET (row));
}

static void
show_calls (SortieRadioPanel *self)
{
  guint chosen = gtk_drop_down_get_selected (self->addressee);

  sortie_box_clear (self->calls);

  if (chosen >= self->n_seats)
    return;

  GtkGrid *others = new_grid ();
  int count = 0;

  /* Translators: a radio message, followed by a button with the number of each enemy. */
  add_enemy_call (self, self->seats[chosen], MUSTANGS_CALL_ATTACK, _ ("Attack no."));
  /* Translators: a radio message, followed by a button with the number of each enemy. */
  add_enemy_call (self, self->seats[chosen], MUSTANGS_CALL_BEWARE, _ ("Beware of no."));

  for (MustangsCall call = MUSTANGS_CALL_COVER_ME; call < MUSTANGS_N_CALLS; call++)
    count = add_buttons (self, others, count, self->seats[chosen], call);

  gtk_box_append (self->calls, GTK_WIDGET (others));
}

static void
refresh (SortieRadioPanel *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  gboolean is_due = question != NULL && question->kind == MUSTANGS_ASK_RADIO;
  guint n_before = self->n_seats;

  self->n_seats = 0;
  gtk_string_list_splice (self->addressees, 0, n_before, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), is_due);

  /* The messages to one seat come together. */
  for (int i = 0; is_due && i < question->n_actions; i++)
    {
      SortieRef seat = sortie_question_get_action (question, i)->subject;

      if (seat.term == NULL
          || (self->n_seats > 0 && sortie_ref_equal (seat, self->seats[self->n_seats - 1])))
        continue;

      self->seats[self->n_seats++] = seat;
      gtk_string_list_append (self->addressees, sortie_report_name (seat));
    }

  show_calls (self);
}

static void
sortie_radio_panel_class_init (SortieRadioPanelClass *panel_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (panel_class);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("mustangs/radio-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieRadioPanel, addressee);
  gtk_widget_class_bind_template_child (widget_class, SortieRadioPanel, addressees);
  gtk_widget_class_bind_template_child (widget_class, SortieRadioPanel, calls);
}

static void
sortie_radio_panel_init (SortieRadioPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_radio_panel_new (SortieSession *session)
{
  SortieRadioPanel *self = g_object_new (SORTIE_TYPE_RADIO_PANEL, NULL);

  self->session = session;
  g_signal_connect_object (self->addressee, "notify::selected", G_CALLBACK (show_calls), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
