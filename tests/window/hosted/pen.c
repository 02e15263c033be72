#include "pen.h"

/* GTK opens every address with this. The linker prefers it to GIO's. */
void
g_app_info_launch_default_for_uri_async (const char *uri,
                                         GAppLaunchContext *context,
                                         GCancellable *cancellable,
                                         GAsyncReadyCallback callback,
                                         gpointer user_data)
{
  g_print ("refused\tlink\n");
  g_task_report_new_error (NULL, callback, user_data, NULL, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           "Nothing opens %s", uri);
}

static gboolean
swallow (GtkEventController *controller, GdkEvent *event)
{
  return gdk_event_get_event_type (event) != GDK_FOCUS_CHANGE;
}

static void
deafen (GtkWidget *dialog)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (swallow), NULL);
  gtk_widget_add_controller (dialog, controller);
}

static void
cancel (gpointer data)
{
  g_autoptr (GtkWindow) dialog = data;

  gtk_window_close (dialog);
}

/* GTK's choosers and print dialogs are the only GtkDialogs. */
static gboolean
widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_DIALOG (widget))
    {
      g_print ("refused\t%s\n", GTK_IS_FILE_CHOOSER (widget) ? "file chooser" : "print dialog");
      deafen (widget);
      g_idle_add_once (cancel, g_object_ref (widget));
    }

  return TRUE;
}

void
pen_close (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  /* The other back ends look for printers. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, widget_mapped, NULL,
                              NULL);
}
