#include "app/advice/dock.h"

#include "app/advice/advice-panel.h"
#include "app/advice/forecast-bar.h"
#include "app/advice/relief-bar.h"
#include "app/advice/tutor-bar.h"
#include "app/column.h"

static void
add_shortcut (GtkEventController *shortcuts, guint key, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (key, GDK_CONTROL_MASK),
                        gtk_named_action_new (action)));
}

GtkWidget *
sortie_advice_dock_new (SortieSession *session, GtkWidget *frame)
{
  GtkBox *dock = GTK_BOX (sortie_column_new (0));
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  g_autoptr (SortieCounsel) counsel = sortie_counsel_new (session);

  gtk_box_append (dock, sortie_forecast_bar_new (session));
  gtk_box_append (dock, sortie_advice_panel_new (counsel, frame));
  gtk_box_append (dock, sortie_tutor_bar_new (counsel, frame));
  gtk_box_append (dock, sortie_relief_bar_new (session, frame));

  add_shortcut (shortcuts, GDK_KEY_i, "advice.visit");
  add_shortcut (shortcuts, GDK_KEY_t, "relief.turn");
  add_shortcut (shortcuts, GDK_KEY_m, "relief.mission");
  gtk_widget_add_controller (frame, shortcuts);

  return GTK_WIDGET (dock);
}
