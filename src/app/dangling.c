#include "app/dangling.h"

#include <gtk/gtk.h>

#define SPRING_TIMER "[gtk] start_scroll_deceleration_cb"

/* With `destroy-with-parent` GTK keeps the parent, and uses it when the dialog is freed. That is
 * later if an event or a task still holds the dialog. */
static void
parent_destroyed (GtkWindow *parent, GtkWindow *dialog)
{
  if (gtk_window_get_transient_for (dialog) == parent)
    gtk_window_set_transient_for (dialog, NULL);
}

static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWindow *parent =
      GTK_IS_WINDOW (widget) ? gtk_window_get_transient_for (GTK_WINDOW (widget)) : NULL;

  if (parent != NULL)
    g_signal_connect_object (parent, "destroy", G_CALLBACK (parent_destroyed), widget,
                             G_CONNECT_AFTER);

  return TRUE;
}

static gboolean
widget_unrealized (GSignalInvocationHint *hint,
                   guint n_values,
                   const GValue *values,
                   gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_SCROLLED_WINDOW (widget))
    return TRUE;

  /* It connects one function to `gtk-overlay-scrolling`, and disconnects another. */
  g_signal_handlers_disconnect_by_data (gtk_widget_get_settings (widget), widget);

  /* Its timer for springing back from an edge needs a frame clock. GTK removes the timer itself. */
  GSource *timer = g_main_context_find_source_by_user_data (NULL, widget);

  if (timer != NULL && g_strcmp0 (g_source_get_name (timer), SPRING_TIMER) == 0)
    g_source_set_ready_time (timer, -1);

  return TRUE;
}

void
sortie_dangling_mend (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, widget_unrealized,
                              NULL, NULL);
}
